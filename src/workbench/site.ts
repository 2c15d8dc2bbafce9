import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { tooLarge } from '../disk/read.ts';
import { CitetrailError } from '../model/error.ts';
import { phrase, type Wording } from '../model/messages/phrase.ts';
import { shell } from '../render/page/shell.ts';
import { parseJson } from '../text/json.ts';
import { explainError } from './advice.ts';
import { ownPageOnly, refuse, secretOnly } from './guard.ts';

interface SiteOptions {
  script: string;
  styles: string;
  /** JSON for the page. */
  settings: object;
  bodyBytes: number;
  /** What the page is told of an error. By default, its message and its next step. */
  explain?: (error: unknown) => Wording;
}

/** One page and its guards. It answers only under `/SECRET/`, which is where the routes of `app` go. */
export function createSite(
  secret: string,
  { script, styles, settings, bodyBytes, explain = explainError }: SiteOptions,
): { root: Hono; app: Hono } {
  const root = new Hono();
  root.use(ownPageOnly, secretOnly(secret));
  root.use(
    bodyLimit({
      maxSize: bodyBytes,
      onError: (context) => refuse(context, 413, explain(tooLarge(bodyBytes))),
    }),
  );
  root.onError((error, context) =>
    refuse(context, error instanceof CitetrailError ? 400 : 500, explain(error)),
  );
  root.notFound((context) => refuse(context, 404, phrase('workbench.not-found')));

  // The page's own addresses are relative, so it needs its closing slash.
  root.get(`/${secret}`, (context) => context.redirect(`/${secret}/`));
  root.get(`/${secret}/`, async (context) =>
    context.html(
      await shell({
        language: 'en',
        title: 'citetrail',
        styles,
        script,
        body: '',
        data: [['settings', settings]],
        allow: ["connect-src 'self'"],
      }),
    ),
  );
  return { root, app: root.basePath(`/${secret}`) };
}

export async function jsonBody({ req }: Context): Promise<Record<string, unknown>> {
  return Object(parseJson(await req.text()));
}

export function attachment(context: Context, name: string, type: string, content: string): Response {
  return context.body(content, 200, {
    'Content-Type': `${type}; charset=utf-8`,
    'Content-Disposition': `attachment; filename="${name}"`,
  });
}
