import type { MiddlewareHandler } from 'hono';

const LOOPBACK = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;

/** Other sites can reach loopback through the user's browser: by a name that resolves to it, or by a plain request. */
export const ownPageOnly: MiddlewareHandler = async (context, next) => {
  const { host = '', origin = `http://${host}`, 'sec-fetch-site': site = 'none' } = context.req.header();
  const isForeign =
    origin !== `http://${host}` || (context.req.path !== '/' && site !== 'same-origin' && site !== 'none');
  if (!LOOPBACK.test(host) || isForeign)
    return context.json({ message: 'The workbench answers only its own page.' }, 403);
  await next();
  context.header('Content-Security-Policy', "frame-ancestors 'none'");
  context.header('Cross-Origin-Resource-Policy', 'same-origin');
  context.header('X-Content-Type-Options', 'nosniff');
  context.header('Referrer-Policy', 'same-origin');
  context.header('Cache-Control', 'no-store');
};
