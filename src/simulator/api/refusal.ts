const TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

/** Thrown inside the simulator, and answered as the API's error body. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }

  body(): { type: 'error'; error: { type: string; message: string }; request_id: null } {
    const error = { type: TYPES[this.status] ?? 'api_error', message: this.message };
    return { type: 'error', error, request_id: null };
  }

  response(): Response {
    // The SDK waits as long as it is told, so tests of retries stay quick.
    const headers = this.status === 429 || this.status >= 500 ? { 'retry-after-ms': '1' } : undefined;
    return Response.json(this.body(), { status: this.status, headers });
  }
}

/** A 400 that names the member, as in "messages.0.content". */
export function invalid(path: string, problem: string): Refusal {
  return new Refusal(400, path ? `${path}: ${problem}` : problem);
}

export function newId(prefix: string): string {
  return `${prefix}_sim${crypto.randomUUID().replaceAll('-', '').slice(0, 21)}`;
}
