import type { Context, Hono } from 'hono';
import type { Client } from '../claude/client.ts';
import { suiteFrom } from '../gate/suite/from-answers.ts';
import { defaultLimits } from '../model/limits.ts';
import type { Language } from '../model/messages/phrase.ts';
import { languageOf } from '../render/words/index.ts';
import { DEFAULT_MODEL } from '../request/models.ts';
import type { VerifyOptions } from '../verify/verify.ts';
import { explainForPage } from './advice.ts';
import { script, styles } from './assets.bundle.ts';
import type { WorkbenchSettings } from './protocol.ts';
import { threadReport } from './session/download.ts';
import type { GivenFile } from './session/saved.ts';
import { createSession } from './session/session.ts';
import type { Shelf } from './session/shelf.ts';
import { attachment, createSite, jsonBody } from './site.ts';

export interface WorkbenchOptions {
  client: Client;
  shelf: Shelf;
  model?: string;
  offline: boolean;
  /** How answers are checked. */
  checks?: VerifyOptions;
  /** The page's language, until the user picks the other. The default is the browser's. */
  language?: Language;
}

/** A file can be as large as one request. */
const UPLOAD_BYTES = defaultLimits.requestBytes;
/** Room for the names of the files in a form. */
const FORM_BYTES = 2 ** 22;

/** It answers only under `/SECRET/`. A page reads `api/session`, and every other call only starts or changes something. */
export function createApp(options: WorkbenchOptions, secret: string): Hono {
  const { client, shelf, model, offline, checks, language } = options;
  const settings: WorkbenchSettings = {
    offline,
    model: model ?? DEFAULT_MODEL,
    uploadBytes: UPLOAD_BYTES,
    language,
  };
  const { root, app } = createSite(secret, {
    script,
    styles,
    settings,
    explain: explainForPage,
    bodyBytes: UPLOAD_BYTES + FORM_BYTES,
  });
  const session = createSession(shelf, { ...checks, client, model, context: true });
  const { thread, intake } = session;

  const action = (method: 'POST' | 'DELETE', path: string, act: (context: Context) => unknown): void => {
    app.on(method, `/api/${path}`, async (context) => {
      await act(context);
      return context.json({});
    });
  };
  const textOf = async (context: Context): Promise<string> => String((await jsonBody(context)).text ?? '');
  const idOf = ({ req }: Context): string => req.param('id') ?? '';

  action('POST', 'answers', async (context) => session.ask(await textOf(context)));
  action('POST', 'grids', async (context) => session.extract(await textOf(context)));
  action('POST', 'stop', () => thread.stop());
  action('POST', 'files', async (context) => {
    const [files, earlier] = [await uploadsOf(context), intake.settled()];
    intake.take(files, context.req.query('saved') === 'true');
    // The page sends no more until this is answered, so unread files cannot pile up in memory.
    await earlier;
  });
  action('DELETE', 'documents/:id', (context) => session.remove(idOf(context)));
  action('DELETE', 'notices/:id', (context) => intake.dismiss(idOf(context)));
  action('DELETE', 'entries/:id', (context) => thread.dismiss(idOf(context)));
  action('DELETE', 'session', () => session.startOver());

  app.get('/api/session', async (context) =>
    context.json(await session.snapshot(Number(context.req.query('after')) || 0)),
  );
  app.get('/api/report', async (context) => {
    const tag = context.req.query('language');
    const page = await threadReport(thread.entries, tag ? languageOf(tag) : language);
    return attachment(context, 'citetrail-report.html', 'text/html', page);
  });
  app.get('/api/cases/:id', async (context) => {
    const entry = thread.entries.find(({ id }) => id === idOf(context));
    const answer = entry && thread.answers.get(entry);
    if (!answer) return context.notFound();
    return attachment(context, 'case.yaml', 'application/yaml', await suiteFrom(answer));
  });
  return root;
}

async function uploadsOf({ req }: Context): Promise<GivenFile[]> {
  const files = (await req.raw.formData()).getAll('files').filter((each) => typeof each !== 'string');
  return Promise.all(
    files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
}
