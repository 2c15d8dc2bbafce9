import { CitetrailError, messageOf } from '../model/error.ts';
import type { ErrorCode } from '../model/error-codes.ts';
import { excerpt } from '../text/excerpt.ts';
import { withoutKeys } from '../text/keys.ts';
import { type Client, keysOf } from './client.ts';

const OFFLINE = 'or pass --offline to answer by passage search, with no key';

const BY_STATUS: Record<number, { code: ErrorCode; next: string }> = {
  400: {
    code: 'api-bad-request',
    next: 'Change what the message names. `citetrail lint` finds most such faults in a request.',
  },
  401: { code: 'api-unauthorized', next: `Check the key in ANTHROPIC_API_KEY, ${OFFLINE}.` },
  402: { code: 'api-billing', next: 'Check the account’s credit and billing details.' },
  403: { code: 'api-forbidden', next: 'Use a key that may call this model, or choose another with --model.' },
  404: {
    code: 'api-not-found',
    next: 'Check the model’s name, ANTHROPIC_BASE_URL, and that any uploaded file still exists: --upload sends it again.',
  },
  413: {
    code: 'api-too-large',
    next: 'Send fewer or smaller documents, or send them through the Files API with --upload.',
  },
  429: {
    code: 'api-rate-limited',
    next: 'Wait and try again, or send fewer calls at once. If it goes on, check the account’s spend limit.',
  },
};

const UNAVAILABLE = { code: 'api-unavailable', next: 'Try again shortly, or choose another model.' } as const;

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

/** The SDK's errors are told by their members, since the client may come from another copy of it. */
function explain(cause: unknown, client?: Client): CitetrailError {
  if (cause instanceof CitetrailError) return cause;
  const { status, error, name, requestID, headers } = Object(cause);
  const said = excerpt(withoutKeys(String(error?.error?.message ?? messageOf(cause)), keysOf(client)), 600);
  if (typeof status === 'number') {
    const { code, next } = BY_STATUS[status] ?? (status >= 500 ? UNAVAILABLE : BY_STATUS[400]) ?? UNAVAILABLE;
    const wait = Number(headers?.get?.('retry-after'));
    const details = [wait > 0 && `retry after ${wait} s`, requestID && `request ${requestID}`].filter(
      Boolean,
    );
    const message = `The API answered ${status}: ${said}${details.length ? ` (${details.join(', ')})` : ''}`;
    const tooLong = status === 400 && /too long|context window/i.test(said);
    return new CitetrailError(code, message, {
      next: tooLong ? 'Send fewer documents, or have Claude search them with --search, or `search`.' : next,
      cause,
    });
  }
  if (name === 'CredentialsError') return noKey(cause);
  if (/^APIConnection/.test(name)) {
    const next = 'Check the network, and ANTHROPIC_BASE_URL if it is set.';
    return new CitetrailError('api-unreachable', `The API could not be reached: ${said}`, { next, cause });
  }
  const next = /^Streaming is required/.test(said)
    ? 'Stream the answer, with "stream": true or without --no-stream, or lower max_tokens.'
    : 'Check the client and the request parameters.';
  return new CitetrailError('api-failed', `The call failed: ${said}`, { next, cause });
}

function noKey(cause: unknown): CitetrailError {
  return new CitetrailError('no-api-key', 'There is no API key.', {
    next: `Set ANTHROPIC_API_KEY, ${OFFLINE}.`,
    cause,
  });
}

/** Every later call would fail in the same way, so a run of many should stop. */
export function isFatal(error: unknown): boolean {
  const codes = ['no-api-key', 'api-unauthorized', 'api-billing', 'api-forbidden'];
  return error instanceof CitetrailError && codes.includes(error.code);
}
