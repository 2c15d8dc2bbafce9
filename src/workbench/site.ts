import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { tooLarge } from '../disk/read.ts';
import { CitetrailError, messageOf } from '../model/error.ts';
import { shell } from '../render/page/shell.ts';
import { parseJson } from '../text/json.ts';
import { ownPageOnly, secretOnly } from './guard.ts';

interface SiteOptions {
  script: string;
  styles: string;
  /** JSON for the page. */
  settings: object;
  bodyBytes: number;
  /** Kept out of every message. */
  secrets?: string[];
}

/** One page and its guards. It answers only under `/SECRET/`, which is where the routes of `app` go. */
export function createSite(
  secret: string,
  { script, styles, settings, bodyBytes, secrets = [] }: SiteOptions,
): { root: Hono; app: Hono; explain(error: unknown): string } {
  const explain = (error: unknown): string =>
    secrets.reduce(
      (text, key) => text.replaceAll(key, '[key]'),
      error instanceof CitetrailError ? `${error.message} ${error.next}` : messageOf(error),
    );
  const root = new Hono();
  root.use(ownPageOnly, secretOnly(secret));
  root.use(
    bodyLimit({
      maxSize: bodyBytes,
      onError: (context) => context.json({ message: explain(tooLarge(bodyBytes)) }, 413),
    }),
  );
  root.onError((error, context) =>
    context.json({ message: explain(error) }, error instanceof CitetrailError ? 400 : 500),
  );
  root.notFound((context) => context.json({ message: 'There is no such thing here.' }, 404));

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
  return { root, app: root.basePath(`/${secret}`), explain };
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
