import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Client } from '../claude/client.ts';
import { tooLarge } from '../disk/read.ts';
import { CitetrailError, messageOf } from '../model/error.ts';
import { defaultLimits } from '../model/limits.ts';
import { createRelay } from '../relay/relay.ts';
import { shell } from '../render/page/shell.ts';
import { languageOf } from '../render/words/index.ts';
import { DEFAULT_MODEL } from '../request/models.ts';
import { parseJson } from '../text/json.ts';
import type { VerifyOptions } from '../verify/verify.ts';
import { script, styles } from './assets.bundle.ts';
import { sessionReport } from './download.ts';
import { gateCase } from './gate-case.ts';
import { ownPageOnly, secretOnly } from './guard.ts';
import type { Settings, Snapshot } from './protocol.ts';
import { createSession } from './session.ts';
import type { Shelf } from './shelf.ts';

export interface WorkbenchOptions {
  client: Client;
  shelf: Shelf;
  model?: string;
  offline: boolean;
  /** How answers are checked. */
  checks?: VerifyOptions;
  /** Kept out of every message, in case a gateway's error quotes one. */
  secrets?: string[];
  /** The largest file. The default is what one request can hold. */
  uploadBytes?: number;
}

/** It answers only under `/SECRET/`. */
export function createApp(options: WorkbenchOptions, secret: string): Hono {
  const {
    client,
    shelf,
    model,
    offline,
    checks,
    secrets = [],
    uploadBytes = defaultLimits.requestBytes,
  } = options;
  const settings: Settings = { offline, model: model ?? DEFAULT_MODEL, uploadBytes };
  const explain = (error: unknown): string =>
    secrets.reduce(
      (text, secret) => text.replaceAll(secret, '[key]'),
      error instanceof CitetrailError ? `${error.message} ${error.next}` : messageOf(error),
    );
  const relay = createRelay({ maxAnswers: 8, onError: explain });
  let session = createSession(shelf, { ...checks, client, model });

  const upload = async ({ req }: Context): Promise<[string, Uint8Array]> => [
    req.query('name') || 'file',
    new Uint8Array(await req.arrayBuffer()),
  ];
  const form = async ({ req }: Context): Promise<Record<string, unknown>> =>
    Object(parseJson(await req.text()));
  const file = (context: Context, name: string, type: string, content: string): Response =>
    context.body(content, 200, {
      'Content-Type': `${type}; charset=utf-8`,
      'Content-Disposition': `attachment; filename="${name}"`,
    });

  const root = new Hono();
  root.use(ownPageOnly, secretOnly(secret));
  root.use(
    bodyLimit({
      maxSize: uploadBytes,
      onError: (context) => context.json({ message: explain(tooLarge(uploadBytes)) }, 413),
    }),
  );
  root.onError((error, context) =>
    context.json({ message: explain(error) }, error instanceof CitetrailError ? 400 : 500),
  );
  root.notFound((context) => context.json({ message: 'There is no such thing here.' }, 404));

  // The page's own addresses are relative, so it needs its closing slash.
  root.get(`/${secret}`, (context) => context.redirect(`/${secret}/`));
  const app = root.basePath(`/${secret}`);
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
  app.get('/api/session', (context) =>
    context.json({ documents: shelf.list(), entries: session.entries } satisfies Snapshot),
  );
  app.delete('/api/session', (context) => {
    session = createSession(shelf, { ...checks, client, model });
    return context.json({});
  });
  app.post('/api/documents', async (context) => {
    await shelf.add(...(await upload(context)));
    return context.json(shelf.list());
  });
  app.delete('/api/documents/:id', (context) => {
    shelf.remove(context.req.param('id'));
    return context.json(shelf.list());
  });
  app.post('/api/ask', async (context) => {
    const { id = crypto.randomUUID(), question = '' } = await form(context);
    return relay(context.req.raw, (signal) => session.ask(String(id), String(question), signal));
  });
  app.post('/api/extract', async (context) =>
    context.json(await session.extract(String((await form(context)).fields ?? ''), context.req.raw.signal)),
  );
  app.post('/api/exchanges', async (context) => context.json(await session.open(...(await upload(context)))));
  app.get('/api/report', async (context) => {
    const tag = context.req.query('language');
    return file(
      context,
      'citetrail-report.html',
      'text/html',
      await sessionReport(session.entries, tag ? languageOf(tag) : undefined),
    );
  });
  app.get('/api/cases/:id', (context) => {
    const report = session.entries.find((entry) => entry.id === context.req.param('id'))?.reports[0];
    return report ? file(context, 'case.yaml', 'application/yaml', gateCase(report)) : context.notFound();
  });
  return root;
}
