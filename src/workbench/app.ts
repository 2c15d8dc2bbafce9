import type { Context, Hono } from 'hono';
import type { Client } from '../claude/client.ts';
import { suiteFrom } from '../gate/suite/from-answers.ts';
import { defaultLimits } from '../model/limits.ts';
import { createRelay } from '../relay/relay.ts';
import { languageOf } from '../render/words/index.ts';
import { DEFAULT_MODEL } from '../request/models.ts';
import type { VerifyOptions } from '../verify/verify.ts';
import { script, styles } from './assets.bundle.ts';
import { sessionReport } from './download.ts';
import type { Settings, Snapshot } from './protocol.ts';
import { createSession } from './session.ts';
import type { Shelf } from './shelf.ts';
import { attachment, createSite, jsonBody } from './site.ts';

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
  const { root, app, explain } = createSite(secret, {
    script,
    styles,
    settings,
    secrets,
    bodyBytes: uploadBytes,
  });
  const relay = createRelay({ maxAnswers: 8, onError: explain });
  let session = createSession(shelf, { ...checks, client, model });

  const upload = async ({ req }: Context): Promise<[string, Uint8Array]> => [
    req.query('name') || 'file',
    new Uint8Array(await req.arrayBuffer()),
  ];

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
    const { id = crypto.randomUUID(), question = '' } = await jsonBody(context);
    return relay(context.req.raw, (signal) => session.ask(String(id), String(question), signal));
  });
  app.post('/api/extract', async (context) =>
    context.json(
      await session.extract(String((await jsonBody(context)).fields ?? ''), context.req.raw.signal),
    ),
  );
  app.post('/api/exchanges', async (context) => context.json(await session.open(...(await upload(context)))));
  app.get('/api/report', async (context) => {
    const tag = context.req.query('language');
    return attachment(
      context,
      'citetrail-report.html',
      'text/html',
      await sessionReport(session.entries, tag ? languageOf(tag) : undefined),
    );
  });
  app.get('/api/cases/:id', async (context) => {
    const answer = session.answers.get(context.req.param('id'));
    if (!answer) return context.notFound();
    return attachment(context, 'case.yaml', 'application/yaml', await suiteFrom(answer));
  });
  return root;
}
