import { createHash, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';

const LOOPBACK = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;

/** Other sites can reach loopback through the user's browser: by a name that resolves to it, or by a plain request. */
export const ownPageOnly: MiddlewareHandler = async (context, next) => {
  const { host = '', origin = `http://${host}`, 'sec-fetch-site': site = 'none' } = context.req.header();
  const isForeign =
    origin !== `http://${host}` ||
    (context.req.path.includes('/api/') && site !== 'same-origin' && site !== 'none');
  if (!LOOPBACK.test(host) || isForeign)
    return context.json({ message: 'The workbench answers only its own page.' }, 403);
  await next();
  context.header('Content-Security-Policy', "frame-ancestors 'none'");
  context.header('Cross-Origin-Resource-Policy', 'same-origin');
  context.header('X-Content-Type-Options', 'nosniff');
  context.header('Referrer-Policy', 'same-origin');
  context.header('Cache-Control', 'no-store');
};

const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

/**
 * Every account on the computer can reach loopback, so each path starts with a secret. A cookie would not do: the
 * browser sends it to every port of the host.
 */
export function secretOnly(secret: string): MiddlewareHandler {
  return async (context, next) => {
    if (timingSafeEqual(digestOf(context.req.path.split('/')[1] ?? ''), digestOf(secret))) return next();
    return context.json({ message: 'Open the whole address that citetrail printed.' }, 403);
  };
}
