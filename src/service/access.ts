import { hash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { phrase } from '../model/messages/phrase.ts';
import { failure, type ServiceReply } from './protocol.ts';

export const isLoopback = (host: string): boolean =>
  /^(?:localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

/** The reply to a request that may not use the service, or undefined if it may. */
export function accessRefusal(headers: IncomingHttpHeaders, token?: string): ServiceReply | undefined {
  const { authorization = '', host = '', origin } = headers;
  if (token) {
    // Digests are all of one length, so the time that the comparison takes gives nothing away.
    const digest = (text: string): Buffer => hash('sha256', text, 'buffer');
    if (timingSafeEqual(digest(/^Bearer +(.*)/i.exec(authorization)?.[1] ?? ''), digest(token)))
      return undefined;
    return failure(401, 'unauthorized', phrase('service.unauthorized'), phrase('service.unauthorized.next'));
  }
  // Other sites can reach loopback through the user's browser: by a name that resolves to it, or by a plain request.
  if (origin === undefined && isLoopback(host.replace(/:\d+$/, ''))) return undefined;
  return failure(403, 'forbidden', phrase('service.forbidden'), phrase('service.forbidden.next'));
}
