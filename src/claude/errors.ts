import { CitetrailError, messageOf } from '../model/error.ts';
import type { ErrorCode } from '../model/error-codes.ts';
import { type Phrase, phrase } from '../model/messages/phrase.ts';
import { excerpt } from '../text/excerpt.ts';
import { withoutKeys } from '../text/keys.ts';
import { type Client, keysOf } from './client.ts';

/** Each status has a code, and advice on what to do next. */
const BY_STATUS: Record<number, [ErrorCode, Phrase]> = {
  401: ['api-unauthorized', phrase('claude.unauthorized.next')],
  402: ['api-billing', phrase('claude.billing.next')],
  403: ['api-forbidden', phrase('claude.forbidden.next')],
  404: ['api-not-found', phrase('claude.not-found.next')],
  413: ['api-too-large', phrase('claude.too-large.next')],
  429: ['api-rate-limited', phrase('claude.rate-limited.next')],
};

function diagnose(status: number, said: string): [ErrorCode, Phrase] {
  if (status >= 500) return ['api-unavailable', phrase('claude.unavailable.next')];
  const tooLong = status === 400 && /too long|context window/i.test(said);
  return (
    BY_STATUS[status] ?? [
      'api-bad-request',
      phrase(tooLong ? 'claude.too-long.next' : 'claude.bad-request.next'),
    ]
  );
}

/** Runs a call to the SDK, which has done its own retries by the time that it throws. */
export async function callApi<T>(
  call: () => PromiseLike<T>,
  signal?: AbortSignal,
  client?: Client,
): Promise<T> {
  signal?.throwIfAborted();
  try {
    return await call();
  } catch (error) {
    signal?.throwIfAborted();
    throw explain(error, client);
  }
}

/** The SDK's errors are recognised by their properties, not by their class, since the client may come from another copy of it. */
function explain(cause: unknown, client?: Client): CitetrailError {
  if (cause instanceof CitetrailError) return cause;
  const { status, error, name, requestID, headers } = Object(cause);
  const said = excerpt(withoutKeys(String(error?.error?.message ?? messageOf(cause)), keysOf(client)), 600);
  const failure = (code: ErrorCode, message: Phrase, next: Phrase): CitetrailError =>
    new CitetrailError(code, message, { next, cause });
  if (typeof status === 'number') {
    const [code, next] = diagnose(status, said);
    const seconds = Number(headers?.get?.('retry-after'));
    const details = [
      ...(seconds > 0 ? [phrase('claude.retry-after', { seconds })] : []),
      ...(requestID ? [phrase('claude.request-id', { id: String(requestID) })] : []),
    ];
    const problem = phrase('claude.answered', { status, said });
    return failure(
      code,
      details.length ? phrase('claude.with-details', { problem, details }) : problem,
      next,
    );
  }
  if (name === 'CredentialsError')
    return failure('no-api-key', phrase('claude.no-key'), phrase('claude.no-key.next'));
  if (/^APIConnection/.test(name))
    return failure(
      'api-unreachable',
      phrase('claude.unreachable', { said }),
      phrase('claude.unreachable.next'),
    );
  const next = phrase(
    /^Streaming is required/.test(said) ? 'claude.must-stream.next' : 'claude.call-failed.next',
  );
  return failure('api-failed', phrase('claude.call-failed', { said }), next);
}

/** Every later call would fail in the same way, so a run of many should stop. */
export function isFatal(error: unknown): boolean {
  const codes = ['no-api-key', 'api-unauthorized', 'api-billing', 'api-forbidden'];
  return error instanceof CitetrailError && codes.includes(error.code);
}
