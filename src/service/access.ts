import { hash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { failure, type Reply } from './protocol.ts';

export const isLoopback = (host: string): boolean =>
  /^(?:localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

/** The refusal that a request has earned, if any. */
export function accessRefusal(headers: IncomingHttpHeaders, token?: string): Reply | undefined {
  const { authorization = '', host = '', origin } = headers;
  if (token) {
    // Digests have one length, so the comparison takes one time.
    const digest = (text: string): Buffer => hash('sha256', text, 'buffer');
    if (timingSafeEqual(digest(/^Bearer +(.*)/i.exec(authorization)?.[1] ?? ''), digest(token)))
      return undefined;
    const next = 'Send it as "Authorization: Bearer TOKEN".';
    return failure(401, { code: 'unauthorized', message: 'The token is missing or wrong.', next });
  }
  // Other sites can reach loopback through the user's browser: by a name that resolves to it, or by a plain request.
  if (origin === undefined && isLoopback(host.replace(/:\d+$/, ''))) return undefined;
  return failure(403, {
    code: 'forbidden',
    message: 'Without a token, the service answers only programs on this machine.',
    next: 'Behind a proxy, start it with CITETRAIL_TOKEN set.',
  });
}
