import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import type { Platform } from '../request/models.ts';

export interface CallOptions {
  signal?: AbortSignal;
}

export interface RequestOptions extends CallOptions {
  headers?: Record<string, string>;
}

export interface StoredFile {
  id: string;
  filename: string;
  size_bytes: number;
  expires_at?: string | null;
}

/**
 * What we use of an SDK client. Anthropic, Bedrock and Vertex clients all fit, whichever copy of the SDK they come
 * from. Bodies are `never` so that any SDK's own parameter types are accepted.
 */
export interface Client {
  messages: {
    create(body: never, options?: RequestOptions): PromiseLike<unknown> & { asResponse(): Promise<Response> };
    countTokens?(body: never, options?: RequestOptions): PromiseLike<{ input_tokens: number }>;
  };
  files?: {
    list(query: { limit: number }, options?: CallOptions): AsyncIterable<StoredFile>;
    upload(body: { file: File }, options?: CallOptions): PromiseLike<StoredFile>;
  };
  streamIdleTimeout?: number | null;
}

/** The SDK's arguments for a request. Its `betas` become the header, since the API refuses them in the body. */
export function argumentsOf(request: object, signal?: AbortSignal): [body: never, options: RequestOptions] {
  const { betas, ...body } = request as { betas?: string[] };
  return [
    body as never,
    { signal, ...(betas?.length && { headers: { 'anthropic-beta': betas.join(',') } }) },
  ];
}

/** For hiding them in what an endpoint says back. */
export function keysOf(client?: Client): unknown[] {
  const { apiKey, authToken } = Object(client);
  return [apiKey, authToken];
}

export function assertClient(client: Client): void {
  if (typeof client?.messages?.create === 'function') return;
  throw new CitetrailError('invalid-option', phrase('claude.not-a-client'), {
    next: phrase('claude.not-a-client.next'),
  });
}

/** Undefined leaves it to the model's name, as behind a gateway. */
export function platformOfClient(client: Client): Platform | undefined {
  if ('awsRegion' in client && !client.files) return 'bedrock';
  return 'projectId' in client && !client.files ? 'vertex' : undefined;
}
