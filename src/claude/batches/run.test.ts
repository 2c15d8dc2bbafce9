import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { simulate } from '../../../test/simulator.ts';
import { textDocument } from '../../documents/builders.ts';
import { buildRequest } from '../../request/build.ts';
import { runBatches } from './run.ts';
import { openRunState } from './state.ts';

const requestsFor = (rents) =>
  rents.map((rent, index) => ({
    key: `lease ${index}`,
    prepared: buildRequest({
      question: 'What is the rent?',
      documents: [textDocument(`The rent is ${rent}.`)],
    }),
  }));

async function setUp(options = {}) {
  const sizes = [];
  const onRequest = ({ body }) => body?.requests && sizes.push(body.requests.length);
  const { client } = await simulate({ ...options, onRequest }, { maxRetries: 0 });
  const folder = mkdtempSync(join(tmpdir(), 'state-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  async function run(rents, more = {}, through = client) {
    const state = await openRunState(folder);
    const results = [];
    try {
      const settings = { state, pollMs: 1, graceMs: 5, ...more };
      for await (const each of runBatches(through, requestsFor(rents), settings))
        results.push('error' in each ? each.error.code : each.exchange.response.content.at(-1).text);
    } finally {
      state.close();
    }
    return results;
  }
  /** The client, with some of its batch calls replaced. */
  const patched = (calls) => ({
    baseURL: client.baseURL,
    messages: { batches: Object.assign(Object.create(client.messages.batches), calls) },
  });
  return { client, sizes, folder, run, patched, journal: join(folder, 'citetrail-state.jsonl') };
}

const answers = (...rents) => rents.map((rent) => `The rent is ${rent}.`);

test('splits at the limits, and matches results that come in any order', async () => {
  const { run, sizes } = await setUp({ batchPolls: 2 });
  expect(await run([1, 2, 3, 4, 5], { limits: { batchRequests: 2 } })).toEqual(answers(1, 2, 3, 4, 5));
  expect(await run([6, 7, 8], { limits: { batchBytes: 2000 } })).toEqual(answers(6, 7, 8));
  expect(sizes).toEqual([2, 2, 1, 2, 1]);
});

test('sends betas in the header, never in a request', async () => {
  const { client, folder, patched } = await setUp();
  const create = vi.fn((...given) => client.messages.batches.create(...given));
  const [{ key, prepared }] = requestsFor([1]);
  const requests = [{ key, prepared: { request: { ...prepared.request, betas: ['files-api-2025-04-14'] } } }];
  const state = await openRunState(folder);
  await runBatches(patched({ create }), requests, { state, pollMs: 1 }).next();
  state.close();
  const [[body, { headers }]] = create.mock.calls;
  expect([body.requests[0].params.betas, headers]).toEqual([
    undefined,
    { 'anthropic-beta': 'files-api-2025-04-14' },
  ]);
});

test('reports each failed item, and then submits only those and what changed', async () => {
  const faults = [{ type: 'batch-expired', first: 1 }];
  const { run, sizes } = await setUp({ faults });
  expect(await run([1, 2, 3])).toEqual(['batch-expired', ...answers(2, 3)]);
  expect(await run([1, 2, 4])).toEqual(answers(1, 2, 4));
  expect(sizes).toEqual([3, 2]);
  const errored = await setUp({ faults: [{ type: 529, first: 1 }] });
  expect(await errored.run([1, 2])).toEqual(['batch-errored', ...answers(2)]);
});

test('reports the items of a batch that was canceled', async () => {
  const { run, client } = await setUp({ batchPolls: 3 });
  const onNote = (note) => client.messages.batches.cancel(/msgbatch\w+/.exec(note)[0]).then(() => {});
  expect(await run([1, 2], { onNote, pollMs: 20 })).toEqual([...answers(1), 'batch-canceled']);
});

test('resumes a batch under way, past a torn last line', async () => {
  const { run, sizes, journal } = await setUp({ batchPolls: 2 });
  const stop = new AbortController();
  await expect(run([1, 2], { signal: stop.signal, onNote: () => stop.abort() })).rejects.toThrow();
  appendFileSync(journal, '{"id":"abc","mess');
  expect(await run([1, 2])).toEqual(answers(1, 2));
  expect(await run([1, 2])).toEqual(answers(1, 2));
  expect(sizes).toEqual([2]);
  for (const line of readFileSync(journal, 'utf8').trim().split('\n')) JSON.parse(line);
});

test.each(['deleted', 'archived'])('submits again what was in a batch that is now %s', async (fate) => {
  const { run, sizes, client, patched } = await setUp();
  const { batches } = client.messages;
  const stop = new AbortController();
  await expect(run([1, 2], { signal: stop.signal, onNote: () => stop.abort() })).rejects.toThrow();
  const [{ id: gone }] = (await batches.list()).data;
  await batches.retrieve(gone);
  if (fate === 'deleted') await batches.delete(gone);
  const retrieve = async (id) => ({
    ...(await batches.retrieve(id)),
    ...(id === gone && { archived_at: '2027-02-01' }),
  });
  const notes = [];
  expect(await run([1, 2], { onNote: (note) => notes.push(note) }, patched({ retrieve }))).toEqual(
    answers(1, 2),
  );
  expect([sizes, notes[0]]).toEqual([[2, 2], expect.stringContaining('deleted or archived')]);
});

test('finds the batch whose reply was lost, and not an earlier run’s twin of it', async () => {
  const { run, sizes, folder, client, patched } = await setUp({ faults: ['batch-reply-lost'] });
  expect(await run([1, 2])).toEqual(answers(1, 2));
  expect(sizes).toEqual([2]);
  (await openRunState(folder)).remove();
  expect(existsSync(folder)).toBe(false);

  let calls = 0;
  const create = (...given) =>
    calls++ ? client.messages.batches.create(...given) : Promise.reject(new Error('socket hang up'));
  expect(await run([1, 2], {}, patched({ create }))).toEqual(answers(1, 2));
  expect(sizes).toEqual([2, 2]);
});

test('says so when it cannot find out, and submits nothing', async () => {
  const { run, sizes, patched } = await setUp({ faults: ['batch-reply-lost'] });
  const blind = patched({
    list() {
      throw Object.assign(new Error('no'), { status: 403 });
    },
  });
  await expect(run([1], {}, blind)).rejects.toMatchObject({ code: 'batch-unknown' });
  await expect(run([1], {}, blind)).rejects.toMatchObject({ code: 'batch-unknown' });
  expect(await run([1])).toEqual(answers(1));
  expect(sizes).toEqual([1]);
});

test('refuses a state that is in use, or of a later version', async () => {
  const { run, folder, journal } = await setUp();
  writeFileSync(journal, '{"formatVersion":2}\n');
  await expect(run([1])).rejects.toThrow('format version 2');
  rmSync(journal);
  const state = await openRunState(folder);
  await expect(run([1])).rejects.toMatchObject({ code: 'state-in-use' });
  state.close();
});
