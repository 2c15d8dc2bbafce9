import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runGate } from '../src/gate/index.ts';
import { folder } from './cli.ts';
import { makePdf } from './pdfs.ts';
import { simulate } from './simulator.ts';

const FILES = {
  'kb/a/lease.pdf': makePdf([['Preface.'], ['The rent is $900.', 'The deposit is $1,800.']]),
  'kb/pets.txt': 'Cats are welcome.',
};
const RENT = { id: 'rent', question: 'What is the rent?' };

async function setUp(suite, files = FILES, simulated = {}) {
  const root = folder({ 'suite.json': suite, ...files });
  vi.stubEnv('XDG_CACHE_HOME', join(root, '.cache'));
  onTestFinished(() => void vi.unstubAllEnvs());
  const { client, requests } = await simulate(simulated);
  return { root, requests, gate: (more) => runGate(join(root, 'suite.json'), { client, ...more }) };
}
const messages = ({ cases }) => cases[0].runs[0].findings.map(({ message }) => message).join('\n');

test('a suite searches a folder, and a recording is stale only when its results change', async () => {
  const cites = [{ document: 'a/lease.pdf', page: 2, quote: 'The rent is $900.' }];
  const { root, gate, requests } = await setUp({
    search: 'kb',
    cache: true,
    cases: [{ ...RENT, expect: { cites } }],
  });
  expect(await gate({ mode: 'record', batch: true })).toMatchObject({ outcome: 'passed', calls: 2 });
  writeFileSync(join(root, 'kb/pets.txt'), 'Dogs are welcome.');
  expect([(await gate()).outcome, requests.length]).toEqual(['passed', 4]);
  writeFileSync(join(root, 'kb/new.txt'), 'The rent rises in May.');
  expect(messages(await gate())).toContain('the results of the search for "What is the rent?" have changed');
  expect(messages(await gate({ model: 'claude-opus-5-6' }))).toContain('the model has changed');
});

test.each([
  [{ cites: [{ quote: 'The deposit is $1,800.' }] }, 'retrieved, and not cited'],
  [{ cites: [{ document: 'pets.txt' }] }, 'never retrieved'],
  [{ cites: [{ document: 'a/lease.pdf', page: 1 }] }, 'never retrieved'],
  [{ answer: '1800' }, 'retrieved, and not cited'],
  [{ answer: '2500' }, 'never retrieved'],
])('a case that expects %j says that it was %s', async (wanted, words) => {
  const suite = { search: 'kb', modes: 'unstreamed', cases: [{ ...RENT, expect: wanted }] };
  expect(messages(await (await setUp(suite)).gate({ mode: 'live' }))).toContain(words);
  const declining = await setUp(suite, FILES, {
    script: (_, call) => (call ? 'The documents do not say.' : undefined),
  });
  expect(messages(await declining.gate({ mode: 'live' }))).toMatch(new RegExp(`declines.*${words}`));
});

test.each([
  [false, {}, {}],
  [true, { search: true }, {}],
  [true, {}, { search: true }],
  [true, { model: 'claude-haiku-4-5' }, {}],
  [false, { model: 'claude-haiku-4-5', search: false }, {}],
])('its own documents are searched (%s) with %j and %j', async (searched, more, options) => {
  const documents = {
    lease: { text: 'The rent is $900.' },
    long: { text: `${'租'.repeat(999)}。\n`.repeat(130) },
  };
  const cases = [{ ...RENT, expect: { cites: [{ document: 'lease' }] } }];
  const { gate, requests } = await setUp({ documents, modes: 'unstreamed', cases, ...more }, {});
  expect((await gate({ mode: 'record', ...options })).outcome).toBe('passed');
  expect([(await gate(options)).outcome, 'tools' in requests[0].body]).toEqual(['passed', searched]);
});

test('a case with earlier turns searches, and is stale when one of them changes', async () => {
  const suiteWith = (answer) => ({
    search: 'kb',
    cases: [{ ...RENT, history: [{ question: 'Cats?', answer }] }],
  });
  const { root, gate } = await setUp(suiteWith('Yes.'));
  await gate({ mode: 'record' });
  expect((await gate()).outcome).toBe('passed');
  writeFileSync(join(root, 'suite.json'), JSON.stringify(suiteWith('No.')));
  expect(messages(await gate())).toContain('Since it was recorded');
});
