import { createHash, timingSafeEqual } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import { phrase, type Wording } from '../model/messages/phrase.ts';
import { sayIn } from '../model/messages/translate.ts';
import { languageOf } from '../render/words/index.ts';

const LOOPBACK = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;

/** An error, in the language that the page or the browser asks for. */
export function refuse(context: Context, status: 400 | 403 | 404 | 413 | 500, why: Wording): Response {
  const language = languageOf(context.req.header('accept-language'));
  return context.json({ message: sayIn(language)(why) }, status);
}

/** Other sites can reach loopback through the user's browser: by a name that resolves to it, or by a plain request. */
export const ownPageOnly: MiddlewareHandler = async (context, next) => {
  const { host = '', origin = `http://${host}`, 'sec-fetch-site': site = 'none' } = context.req.header();
  const isForeign =
    origin !== `http://${host}` ||
    (context.req.path.includes('/api/') && site !== 'same-origin' && site !== 'none');
  if (!LOOPBACK.test(host) || isForeign) return refuse(context, 403, phrase('workbench.foreign-page'));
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
    return refuse(context, 403, phrase('workbench.wrong-address'));
  };
}
