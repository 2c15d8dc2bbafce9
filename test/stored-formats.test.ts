// What users stored with one release must open in every later one. Never regenerate these fixtures: migrate.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openRunState } from '../src/claude/batches/state.ts';
import { citetrail, folder } from './cli.ts';

function stored() {
  const cwd = folder();
  cpSync('test/fixtures/format-1', cwd, { recursive: true });
  return {
    cwd,
    json: async (command) =>
      JSON.parse((await citetrail([...command.split(' '), '-f', 'json'], { cwd })).stdout),
  };
}

it('opens an exchange with its map of places', async () => {
  const report = await stored().json('verify exchange.json');
  expect(report).toMatchObject({
    ok: true,
    origin: { offline: true },
    citations: [{ passage: { place: 'clause 1' } }],
  });
});

it('merges reports', async () => {
  expect(await stored().json('summarize reports.jsonl')).toMatchObject({
    ok: false,
    exchanges: 2,
    unreadable: 0,
  });
});

it('replays a suite from its recordings, against a saved baseline', async () => {
  const report = await stored().json('gate suite.yaml --offline --baseline gate-report.json');
  expect(report).toMatchObject({ ok: true, measures: { traceability: { passed: 4, total: 4 } } });
});

it('resumes a run with its answers and its open batch', async () => {
  const state = await openRunState(join(stored().cwd, 'state'));
  const id = await state.idOf({ baseURL: 'http://127.0.0.1:9' }, 'lease.txt', { messages: [] });
  expect(state.answer(id).content[0].text).toBe('rent: not stated');
  expect(state.submissions).toMatchObject([{ ids: ['pending'], batch: 'msgbatch_1' }]);
  state.close();
});
