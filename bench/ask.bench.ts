import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Anthropic from '@anthropic-ai/sdk';
import {
  ask,
  askStream,
  buildRequest,
  chunkDocuments,
  citationMiddleware,
  type Exchange,
  lint,
  textDocument,
  toHistory,
} from '../dist/index.js';
import { createSimulator } from '../dist/testing.js';
import { CLI, node, type Row, race } from './measure.ts';
import { prose } from './prose.ts';

const TENFOLD = { atMost: 12 };
const question = 'When is the deposit returned? 押金何时退还？';

async function row(
  work: string,
  against: string,
  tasks: (() => unknown)[],
  target?: Row['target'],
): Promise<Row> {
  const [ours, theirs] = await race(tasks, 3);
  return { work, against, ours, theirs, target };
}

/** Replays one recorded stream in chunks of a network's size, so that the simulator's own work is not timed. */
async function recorded(sentences: string[], cited: number) {
  const documents = [textDocument(sentences.join(''))];
  const { request } = buildRequest({ question, documents, params: { max_tokens: 128_000 } });
  const script = [sentences.slice(0, cited).map((text) => ({ text, quote: text }))];
  const live = new Anthropic({ fetch: createSimulator({ script }).fetch });
  const bytes = await (await live.messages.create({ ...request, stream: true }).asResponse()).arrayBuffer();
  const fetch = async () => {
    const body = new ReadableStream({
      start(controller) {
        for (let at = 0; at < bytes.byteLength; at += 16_384)
          controller.enqueue(new Uint8Array(bytes.slice(at, at + 16_384)));
        controller.close();
      },
    });
    return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
  };
  const client = new Anthropic({ fetch });
  const middleware = citationMiddleware({ onReport() {} });
  const watched = new Anthropic({ fetch, middleware: [middleware] });
  return {
    async ours() {
      for await (const event of askStream({ client, question, documents }))
        if (event.type === 'done' && event.report.citations.length !== cited)
          throw new Error('Citations were lost.');
    },
    sdk: () => client.messages.stream(request).finalMessage(),
    async watched() {
      await watched.messages.stream(request).finalMessage();
      await middleware.settled();
    },
  };
}

/** A conversation of `count` turns, each with a document of its own and a citation of it. */
function conversation(count: number) {
  return prose(count * 200)
    .slice(0, count)
    .flatMap((text, document_index) => {
      const range = { start_char_index: 0, end_char_index: text.length };
      const citations = [
        { type: 'char_location', cited_text: text, document_index, document_title: null, ...range },
      ];
      return [
        { role: 'user', content: [textDocument(text).block] },
        { role: 'assistant', content: [{ type: 'text', text, citations }] },
      ];
    });
}

/** The exchange after `turns` questions, each of which brought in 10 KB of new text. */
async function chat(turns: number, kind: 'a document' | 'a search') {
  const client = new Anthropic({ fetch: createSimulator({ keep: 0, thinking: false }).fetch });
  let exchange: Exchange | undefined;
  for (let turn = 1; turn <= turns; turn++) {
    const text = (bytes: number, seed: number) =>
      prose(bytes, turn % 2 ? 'English' : 'Chinese', seed).join('');
    const results = Array.from({ length: 8 }, (_, at) => ({
      title: `${turn}.${at}`,
      text: text(1250, turn * 8 + at),
    }));
    const sources =
      kind === 'a search' ? { search: () => results } : { documents: [textDocument(text(10e3, turn))] };
    ({ exchange } = await ask({
      client,
      question,
      history: exchange && (await toHistory(exchange)),
      ...sources,
    }));
  }
  return exchange;
}

export default async function* (): AsyncGenerator<Row> {
  for (const language of ['English', 'Chinese'] as const) {
    const [small, large] = [
      await recorded(prose(20e3, language), 50),
      await recorded(prose(200e3, language), 500),
    ];
    const work = `askStream with all checks, 500 citations, ${language}`;
    yield await row(work, 'the SDK’s finalMessage(), no checks', [large.ours, large.sdk]);
    yield await row(work, 'a tenth of it', [large.ours, small.ours], TENFOLD);
    yield await row(`A call and the middleware’s checks, ${language}`, 'the call alone', [
      small.watched,
      small.sdk,
    ]);

    const client = new Anthropic({ fetch: createSimulator({ keep: 0 }).fetch });
    const searches = [1e6, 1e5].map((size) => {
      const { request } = buildRequest({
        question,
        documents: [textDocument(prose(size, language).join(''))],
      });
      return () => client.messages.create(request);
    });
    yield await row(`Passage search in 1 MB, ${language}`, 'a tenth of it', searches, TENFOLD);
  }

  const lints = [5000, 500].map((count) => {
    const { request } = buildRequest({
      question,
      documents: chunkDocuments(prose(count * 200).slice(0, count)),
    });
    // As from a file: what is known of a frozen Document is remembered.
    const plain = structuredClone(request);
    return () => lint(plain);
  });
  yield await row('lint 5,000 documents', 'a tenth of it', lints, TENFOLD);
  const chats = [2000, 200].map((count) => structuredClone(conversation(count)));
  yield await row(
    'toHistory of 2,000 turns',
    'a tenth of it',
    chats.map((turns) => () => toHistory(turns)),
    TENFOLD,
  );
  const repairs = chats.map((turns) => () => toHistory(turns.slice(2)));
  yield await row('toHistory of 2,000 turns, every citation renumbered', 'a tenth of it', repairs, TENFOLD);

  const cwd = mkdtempSync(join(tmpdir(), 'citetrail-bench-'));
  try {
    const text = prose(20e3).join('');
    writeFileSync(join(cwd, 'a.txt'), text);
    writeFileSync(
      join(cwd, 'a.json'),
      JSON.stringify(buildRequest({ question, documents: [textDocument(text)] }).request),
    );
    const command =
      (...args: string[]) =>
      () =>
        node([CLI, ...args], { cwd });
    yield await row('citetrail lint, 20 KB', 'node -e 0', [
      command('lint', 'a.json'),
      () => node(['-e', '0']),
    ]);
    const sdk = () => node(['--input-type=module', '-e', 'import "@anthropic-ai/sdk"']);
    const offline = command('ask', 'When is the deposit returned?', 'a.txt', '--offline');
    yield await row('citetrail ask --offline, 20 KB', 'importing the SDK', [offline, sdk]);

    for (const kind of ['a document', 'a search'] as const) {
      writeFileSync(join(cwd, 'chat.json'), JSON.stringify(await chat(100, kind)));
      const files = kind === 'a search' ? ['a.txt'] : [];
      const [ours] = await race(
        [command('ask', question, ...files, '--continue', 'chat.json', '--offline')],
        3,
      );
      const work = `citetrail ask --continue --offline, 100 turns with ${kind} in each`;
      yield { work, against: 'one second', ours, theirs: 1000, target: { atMost: 1 } };
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
