import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { runGate } from '../src/gate/index.ts';
import { citetrail, folder } from './cli.ts';
import {
  atChars,
  atPages,
  exchange,
  LEASE,
  pdfDoc,
  quoting,
  says,
  searchResult,
  textDoc,
} from './exchanges.ts';
import { makePdf } from './pdfs.ts';
import { simulate } from './simulator.ts';

const RENT = { text: 'Rent is 900.', quote: 'Rent is 900.' };
const HARMLESS = ' Rent is usually paid by bank transfer.';
const CASES = ['rent', 'rent-again'].map((id) => ({ id, question: `What is the ${id}?` }));

function suite(cases = CASES.slice(0, 1)) {
  const cwd = folder({ 'suite.json': { documents: { lease: { text: LEASE } }, cases } });
  const path = join(cwd, 'suite.json');
  return {
    cwd,
    gate: (...args) => citetrail(['gate', 'suite.json', ...args], { cwd }),
    async record(...reply) {
      const { client } = await simulate({ script: () => reply });
      return runGate(path, { mode: 'record', refresh: true, client });
    },
    accept: () => runGate(path, { accept: { cases: ['rent'], reason: 'Harmless.', by: 'A' } }),
  };
}

test('a gate with one accepted sentence passes, and fails again when it changes or another appears', async () => {
  const { cwd, gate, record, accept } = suite();
  expect((await record(RENT, HARMLESS)).ok).toBe(false);
  const accepted = await gate('--accept', 'rent', '--reason', 'General advice.', '--by', 'A');
  expect(accepted).toMatchObject({ code: 0, stderr: `Accepted in rent (uncited): "${HARMLESS.trim()}"\n` });
  expect(accepted.stdout).toMatch(/OK +1 case · 1 claim accepted/);
  // Both runs of the case have the sentence, and one line settles them.
  expect(JSON.parse(readFileSync(join(cwd, 'suite.decisions.jsonl'), 'utf8'))).toMatchObject({
    action: 'accept',
    by: 'A',
    reason: 'General advice.',
    scope: 'rent',
  });
  expect(await record(RENT, HARMLESS)).toMatchObject({ outcome: 'passed', cases: [{ backed: true }] });
  expect((await gate('--strict')).code).toBe(0);

  const another = await record(RENT, HARMLESS, ' The landlord was convicted of fraud.');
  expect(another).toMatchObject({ ok: false, decisions: { accepted: 1, lapsed: [] } });

  const changed = await record(RENT, ' Rent is never paid by bank transfer.');
  expect(changed).toMatchObject({
    ok: false,
    decisions: { accepted: 0, lapsed: [{ text: HARMLESS.trim() }] },
  });
  for (const format of ['text', 'markdown', 'junit', 'html'])
    expect((await gate('--format', format)).stdout).toMatch(/A accepted .*usually paid.*lapsed/s);
  expect(await accept()).toMatchObject({
    outcome: 'passed',
    findings: [],
    decisions: { accepted: 1, lapsed: [] },
  });
});

test('an acceptance holds for its own case and its own quotes only', async () => {
  const { record, accept } = suite(CASES);
  const paraphrase = { text: 'The tenant pays for the flat.', quote: 'Rent is 900.' };
  await record(paraphrase);
  expect((await accept()).cases.map(({ ok }) => ok)).toEqual([true, false]);
  const requoted = await record({ ...paraphrase, quote: 'Notice is 30 days.' });
  expect(requoted).toMatchObject({ cases: [{ ok: false }, { ok: false }], decisions: { lapsed: [{}] } });
});

test('a quote that is out of place is not accepted, and a mistaken --accept changes nothing', async () => {
  const { cwd, gate } = suite();
  const moved = exchange([textDoc(LEASE)], [says('Rent is 950.', atChars('Rent is 900.', 13, 25))]);
  writeFileSync(join(cwd, 'app.mjs'), `export default () => (${JSON.stringify(moved)});`);
  writeFileSync(
    join(cwd, 'suite.json'),
    JSON.stringify({ target: 'app.mjs', modes: 'unstreamed', cases: CASES }),
  );
  await gate('--record');
  for (const [args, code, message] of [
    ['--accept rent --reason Fine', 1, /Not accepted, since its quote is out of place/],
    ['--accept rnt --reason Fine', 2, /No case has the id "rnt".*rent/s],
    ['--accept rent', 2, /needs a reason/],
    ['--accept rent --reason Fine --live', 2, /Only recorded answers/],
    ['--reason Fine', 2, /need --accept/],
  ]) {
    expect(await gate(...args.split(' '))).toMatchObject({ code, stderr: expect.stringMatching(message) });
  }
  expect(existsSync(join(cwd, 'suite.decisions.jsonl'))).toBe(false);
});

test('a case’s own rules hold for it alone', async () => {
  const rules = { 'expected-answer': 'warning' };
  const { record, gate } = suite(
    CASES.map((each, at) => ({ ...each, expect: { answer: '950' }, ...(at && { rules }) })),
  );
  expect((await record(RENT)).cases.map(({ outcome }) => outcome)).toEqual(['failed', 'review']);
  expect((await gate('--filter', 'again', '--rule', 'expected-answer=error')).code).toBe(1);
  const misspelt = suite([{ ...CASES[0], rules: { 'weak-suport': 'note' } }]);
  expect((await misspelt.gate()).stderr).toMatch(/no rule "weak-suport".*weak-support/s);
});

test('the failing answers of a log become a suite that runs alone, with their documents and earlier turns', async () => {
  const pdf = pdfDoc(makePdf([['Parking costs 40.']]), { title: 'parking.pdf' });
  const followUp = exchange(
    [textDoc(LEASE, { title: 'Lease', context: 'Signed, 2025' })],
    [says('Notice is 60 days.', quoting(LEASE, 'Notice is 30 days.'))],
  );
  followUp.request.system = 'Be brief.';
  followUp.request.messages.push(
    { role: 'assistant', content: [says('Rent is 900.')] },
    { role: 'user', content: 'And the notice?' },
  );
  const log = [
    exchange([textDoc(LEASE)], [says('Rent is 900.', quoting(LEASE, 'Rent is 900.'))]),
    followUp,
    followUp,
    exchange(
      [pdf, searchResult(['Pets are welcome.', '900'])],
      [says('Parking costs 50.', atPages('Parking costs 40.', 1, 2))],
    ),
  ];
  const logs = folder({ 'calls.jsonl': log.map((each) => JSON.stringify(each)).join('\n') });
  const from = ['gate', 'new.yaml', '--from', join(logs, 'calls.jsonl')];
  const cwd = folder();
  expect(await citetrail(from, { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('2 cases'),
  });
  expect(load(readFileSync(join(cwd, 'new.yaml'), 'utf8')).cases[0].id).toBe('and-the-notice');
  expect((await citetrail(from, { cwd })).stderr).toContain('already exists');

  const script = ({ messages }) => ({
    quote: messages.length > 1 ? 'Notice is 30 days.' : 'Parking costs 40.',
  });
  const { env, requests } = await simulate({
    script: (request) => ({ ...script(request), text: script(request).quote }),
  });
  expect(await citetrail(['gate', 'new.yaml', '--record', '--concurrency', '1'], { cwd, env })).toMatchObject(
    { code: 0 },
  );
  expect((await citetrail(['gate', 'new.yaml'], { cwd })).code).toBe(0);
  const [first, last] = [requests[0].body, requests.at(-1).body];
  expect(first).toMatchObject({
    system: 'Be brief.',
    max_tokens: 1024,
    messages: [
      { role: 'user', content: 'What does it say?' },
      { role: 'assistant', content: 'Rent is 900.' },
      {
        content: [
          { source: { data: LEASE }, title: 'Lease', context: 'Signed, 2025' },
          { text: 'And the notice?' },
        ],
      },
    ],
  });
  expect(last.messages[0].content).toMatchObject([
    { source: pdf.source },
    { source: { content: [{}, { text: '900' }] } },
    {},
  ]);
});

// Never regenerate this fixture: migrate.
test('decisions of format 1 open whole', async () => {
  const cwd = folder();
  for (const name of ['format-1', 'decisions-1']) cpSync(`test/fixtures/${name}`, cwd, { recursive: true });
  expect(await runGate(join(cwd, 'suite.yaml'), { offline: true })).toMatchObject({
    outcome: 'passed',
    decisions: { accepted: 1, rejected: 0, lapsed: [{ correction: { passage: { place: 'line 1' } } }] },
  });
});
