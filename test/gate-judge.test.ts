import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { runGate } from '../src/gate/index.ts';
import { citetrail, folder } from './cli.ts';
import { simulate } from './simulator.ts';

const PARAPHRASE = { text: 'You must look after the lawn yourself.', quote: 'The tenant keeps the garden.' };
const approves = async (items) => items.map(() => ({ verdict: 'supported' }));

async function setUp(count = 1) {
  const cases = Array.from({ length: count }, (_, index) => ({ id: `case-${index}`, question: 'Who mows?' }));
  const cwd = folder({ 'suite.yaml': { documents: { lease: { text: PARAPHRASE.quote } }, cases } });
  const rulings = JSON.stringify({ rulings: [{ id: 0, reason: 'It follows.', verdict: 'supported' }] });
  const { client, env, requests } = await simulate({
    script: ({ output_config }) => (output_config ? rulings : PARAPHRASE),
  });
  const gate = (options = {}) => runGate(join(cwd, 'suite.yaml'), { client, ...options });
  return { cwd, env, requests, gate };
}

test('--judge stores its rulings, and a replay gives the same result with no flag and no key', async () => {
  const { cwd, env, requests } = await setUp();
  expect((await citetrail(['gate', '--record'], { cwd, env })).code).toBe(1);
  const judged = await citetrail(['gate', '--judge', '-f', 'json', '--exchanges', 'all.jsonl'], { cwd, env });
  expect([judged.code, requests.length]).toEqual([0, 3]);
  const noKey = { cwd, env: { ANTHROPIC_API_KEY: '' } };
  for (const flags of [[], ['--judge']])
    expect((await citetrail(['gate', '-f', 'json', ...flags], noKey)).stdout).toBe(judged.stdout);
  for (const path of ['all.jsonl', 'suite.recordings'])
    expect((await citetrail(['verify', path, '--strict'], noKey)).code).toBe(0);
});

test('rulings made while recording are kept, whatever their verdict', async () => {
  const { gate } = await setUp();
  const judge = vi.fn(async (items) => items.map(() => ({ verdict: 'contradicted' })));
  const recorded = await gate({ mode: 'record', judge });
  expect(recorded.cases[0].runs[0].findings[0].rule).toBe('judged-conflict');
  judge.mockClear();
  expect((await gate()).cases).toEqual(recorded.cases);
  expect((await gate({ judge })).cases).toEqual(recorded.cases);
  expect(judge).not.toHaveBeenCalled();
});

test('a judge that cannot run is an error, and loses no answer', async () => {
  const { gate, cwd } = await setUp();
  const report = await gate({ mode: 'record', judge: () => Promise.reject(new Error('It is down.')) });
  expect(report.outcome).toBe('failed');
  expect(report.cases[0].runs[0].findings).toContainEqual(
    expect.objectContaining({ rule: 'judge-failed', severity: 'error' }),
  );
  expect(readFileSync(join(cwd, 'suite.recordings/case-0.streamed.json'), 'utf8')).not.toContain('rulings');
  expect(await gate({ mode: 'record', judge: approves })).toMatchObject({ outcome: 'passed', calls: 0 });
});

test('cases are checked side by side, and the judge keeps to the limit on calls', async () => {
  const { gate } = await setUp(8);
  await gate({ mode: 'record' });
  let [running, most] = [0, 0];
  const judge = async (items) => {
    most = Math.max(most, ++running);
    await setTimeout(50);
    running--;
    return approves(items);
  };
  expect((await gate({ judge, concurrency: 3 })).outcome).toBe('passed');
  expect(most).toBe(3);
});
