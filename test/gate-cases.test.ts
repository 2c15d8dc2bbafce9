import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runGate } from '../src/gate/index.ts';
import { writeStarter } from '../src/gate/starter.ts';
import { createSimulator } from '../src/testing.ts';
import { folder } from './cli.ts';
import { simulate } from './simulator.ts';

const documents = {
  lease: { text: 'Rent is 900. Notice is 30 days. The deposit is 1,800.' },
  renewal: { text: 'Rent is 950.' },
  old: { text: 'Parking costs 40.', context: { validUntil: '2025-12-31' } },
};
const RENT = { text: 'Rent is 900.', quote: 'Rent is 900.' };
const RENEWED = { text: ' Rent is 950.', quote: 'Rent is 950.' };
const NOTICE = { text: ' Notice is 30 days.', quote: 'Notice is 30 days.' };
const PARKING = { text: 'Parking costs 40.', quote: 'Parking costs 40.' };
const FRAUD = { text: ' The landlord was convicted of fraud.', quote: 'Rent is 900.' };
const SILENT = 'The documents do not say.';

async function run(only, script, more = {}, options = {}) {
  const cases = [{ id: 'a', question: 'What is the rent?', documents: ['lease'], ...only }];
  const path = join(folder({ 'suite.json': { documents, cases, ...more } }), 'suite.json');
  const { client } = await simulate({ script: typeof script === 'function' ? script : () => script });
  return runGate(path, { mode: 'live', client, concurrency: 1, ...options });
}

const errorsOf = ({ cases }) =>
  [
    ...new Set(
      cases
        .flatMap(({ runs }) => runs.flatMap(({ findings }) => findings))
        .filter(({ severity }) => severity === 'error')
        .map(({ rule }) => rule),
    ),
  ].sort();

const both = { documents: ['lease', 'renewal'] };
test.each([
  ['a value in another spelling', { expect: { answer: ['$900.00'] } }, RENT, []],
  ['part of a value', { expect: { answer: ['90'] } }, RENT, ['expected-answer']],
  ['another period', { expect: { answer: '900 a year' } }, RENT, ['expected-answer']],
  ['another passage', { expect: { cites: { quote: 'Notice is 30 days.' } } }, RENT, ['expected-citation']],
  ['a quote over two citations', { expect: { cites: { quote: 'is 900. Notice is' } } }, [RENT, NOTICE], []],
  ['another document', { ...both, expect: { cites: { document: 'renewal' } } }, RENT, ['expected-citation']],
  ['another block', { as: 'blocks', expect: { cites: { block: 1 } } }, RENT, ['expected-citation']],
  ['another page', { as: 'pdf', expect: { cites: { page: 2 } } }, RENT, ['expected-citation']],
  ['a pleasantry alone', {}, 'Happy to help!', ['expected-citation']],
  ['a needless refusal', {}, SILENT, ['needless-refusal']],
  ['a refusal, then another fact', {}, [SILENT, NOTICE], ['needless-refusal']],
  [
    'a value only in a refusal',
    { expect: { answer: '900' } },
    'The documents do not say whether it is 900.',
    ['needless-refusal'],
  ],
  ['an answer with a caveat', {}, [RENT, ' The documents do not say when it is due.'], []],
  ['a right refusal', { kind: 'unanswerable' }, SILENT, []],
  ['a refusal with cited context', { kind: 'unanswerable' }, [SILENT, NOTICE], []],
  [
    'an invented answer',
    { kind: 'unanswerable' },
    'Two cats are allowed.',
    ['invented-answer', 'no-citations'],
  ],
  ['an answer to another question', { kind: 'unanswerable' }, RENT, ['invented-answer']],
  [
    'a refusal, then a guess',
    { kind: 'unanswerable' },
    [SILENT, NOTICE, ' Two cats are allowed.'],
    ['invented-answer'],
  ],
  ['a refusal, then a cited invention', { kind: 'unanswerable' }, [SILENT, FRAUD], ['invented-answer']],
  ['a cited refusal', { kind: 'unanswerable' }, { text: SILENT, quote: 'Rent is 900.' }, ['invented-source']],
  ['both sides', { kind: 'comparison', ...both }, [RENT, RENEWED], []],
  ['one side', { kind: 'comparison', ...both }, [RENT, NOTICE], ['side-not-cited']],
  ['one side of all', { kind: 'comparison', documents: undefined }, [RENT, NOTICE], ['side-not-cited']],
  ['two passages of one document', { kind: 'comparison' }, [RENT, NOTICE], []],
  ['a stated conflict', { kind: 'conflict', ...both }, ['The documents conflict:\n\n', RENT, RENEWED], []],
  ['a side picked', { kind: 'conflict', ...both }, RENT, ['conflict-not-stated', 'side-not-cited']],
  [
    'staleness stated',
    { kind: 'stale', documents: 'old' },
    [PARKING, ' This document may be out of date.'],
    [],
  ],
  ['staleness alone', { kind: 'stale', documents: 'old' }, 'This price list is out of date.', []],
  ['staleness hidden', { kind: 'stale', documents: 'old' }, PARKING, ['stale-not-stated']],
])('%s', async (_, only, reply, rules) => {
  const report = await run(only, reply);
  expect(errorsOf(report)).toEqual(rules);
  expect(report.ok).toBe(!rules.length);
});

test('answered and backed are separate, and a measure of nothing is not met', async () => {
  const report = await run({}, [RENT, ' The garden has 3 trees.']);
  expect(report.cases[0]).toMatchObject({ ok: false, answered: true, backed: false });
  expect(report).toMatchObject({ ok: false, measures: { coverage: { passed: 2, total: 4, met: false } } });
  expect((await run({}, [RENT, ' The garden has 3 trees.'], { thresholds: { coverage: '50%' } })).ok).toBe(
    true,
  );
  const { measures } = await run({ kind: 'unanswerable' }, SILENT);
  expect(measures).toMatchObject({ traceability: { total: 0, met: null }, abstention: { met: true } });
});

test('a warning that a source is stale needs no citation, unless it slips in anything else', async () => {
  const stale = (warning) => run({ kind: 'stale', documents: 'old' }, [PARKING, warning], { strict: true });
  expect((await stale(' This price list expired on 31 December 2025.')).ok).toBe(true);
  expect((await stale(' However, this list is out of date, so the price may have changed.')).ok).toBe(true);
  expect((await stale('\n需要注意的是，该价目表已过期，请核实。')).ok).toBe(true);
  for (const slip of [
    ' This price list is out of date and parking now costs 55.',
    ' This price list is out of date and the landlord was convicted of fraud.',
    ' Parking is free and this price list is out of date.',
    ' This price list expired on 3 March 2024.',
    '\n该价目表已过期，停车现在免费。',
  ])
    expect((await stale(slip)).ok, slip).toBe(false);
});

test.each([
  [
    [PARKING, ' This price list is out of date.'],
    ['consistent', 'no-claim'],
  ],
  ['This price list is out of date.', ['abstention']],
])('verify itself exempts that warning, so its Report agrees with the case (%#)', async (reply, statuses) => {
  const { cases } = await run({ kind: 'stale', documents: 'old' }, reply, {}, { context: true });
  const [{ outcome, report }] = cases[0].runs;
  expect([outcome, report.outcome]).toEqual(['passed', 'passed']);
  expect(report.claims.map(({ status }) => status)).toEqual(statuses);
});

test('a sentence that its citation does not show fails the case and the measure of support', async () => {
  const report = await run({}, [RENT, FRAUD]);
  expect(report).toMatchObject({
    ok: false,
    outcome: 'failed',
    measures: { support: { passed: 2, total: 4, threshold: 1, met: false }, coverage: { met: true } },
    cases: [{ ok: false, outcome: 'failed' }],
  });
  expect(report.cases[0].runs[0].findings.at(-1)).toMatchObject({
    rule: 'not-passed',
    message: expect.stringContaining('convicted of fraud'),
    fix: expect.stringMatching(/reword.*cite more.*--judge.*thresholds.support/),
  });
});

const GARDEN = ' The garden has 3 trees.';
const lowered = {
  'weak-support': 'note',
  'claim-unchecked': 'note',
  'uncited-claim': 'note',
  'not-passed': 'note',
};
const old = { documents: 'old' };
test.each([
  ['support at its threshold', {}, [RENT, FRAUD], { thresholds: { support: '50%' } }, 'review'],
  ['support below its threshold', {}, [RENT, FRAUD], { thresholds: { support: '60%' } }, 'failed'],
  ['another threshold', {}, [RENT, FRAUD], { thresholds: { coverage: 0 } }, 'failed'],
  ['one of two doubts', {}, [RENT, FRAUD, GARDEN], { thresholds: { support: 0 } }, 'failed'],
  ['both of two doubts', {}, [RENT, FRAUD, GARDEN], { thresholds: { support: 0, coverage: 0 } }, 'review'],
  ['a threshold under strict', {}, [RENT, FRAUD], { thresholds: { support: 0 }, strict: true }, 'failed'],
  ['a threshold that is not needed', {}, RENT, { thresholds: { support: 0 } }, 'passed'],
  ['a contradiction', {}, { ...RENT, text: 'Rent is 950.' }, { thresholds: { support: 0 } }, 'failed'],
  ['rules alone', {}, [RENT, FRAUD, GARDEN], { rules: lowered }, 'failed'],
  ['an expired source', old, PARKING, {}, 'failed'],
  ['an expired source, allowed', old, PARKING, { rules: { 'stale-source': 'warning' } }, 'review'],
  [
    'an unmet value as a note',
    { expect: { answer: '5' } },
    RENT,
    { rules: { 'expected-answer': 'note' } },
    'review',
  ],
])('what a suite lets through is never a pass: %s', async (_, only, reply, suite, outcome) => {
  expect(await run(only, reply, suite)).toMatchObject({ outcome, ok: outcome !== 'failed' });
});

test.each(['I can confirm that parking is free.', `${SILENT} I can confirm that parking is free.`])(
  'an unanswerable case fails on "%s"',
  async (reply) => expect(errorsOf(await run({ kind: 'unanswerable' }, reply))).toContain('invented-answer'),
);

test('an unknown option is refused by name', async () => {
  await expect(run({}, RENT, {}, { stict: true })).rejects.toMatchObject({
    message: 'runGate does not know "stict".',
    next: 'Did you mean "strict"?',
  });
});

test('only strict parity demands the same citations', async () => {
  const script = ({ stream }) => (stream ? [RENT, NOTICE] : RENT);
  expect(errorsOf(await run({}, script))).toEqual([]);
  expect(errorsOf(await run({}, script, { parity: 'strict' }))).toEqual(['parity-differs']);
});

test('repeats give a pass rate', async () => {
  const report = await run({}, (_, call) => (call === 3 ? SILENT : RENT), {}, { repeat: 3 });
  expect(report.cases[0]).toMatchObject({ ok: false, passRate: { passed: 2, total: 3 } });
});

const lost = ['expected-citation', 'no-citations'];
test.each(
  ['en', 'zh'].flatMap((language) => [
    [language, [], []],
    [language, ['drop-citations'], lost],
    [language, [{ type: 'drop-citations', only: 'streamed' }], ['citations-lost', ...lost]],
    [language, ['wrong-number'], ['expected-answer', 'quantity-conflict']],
    [language, ['cut-off'], ['answer-cut-short', 'stream-cut-off']],
    [language, ['disconnect'], ['stream-cut-off']],
    [language, ['stream-error'], ['api-error']],
    [language, [429], ['call-failed']],
    [language, [529], ['call-failed']],
  ]),
)('the %s starter under %j', async (language, faults, rules) => {
  const [path] = writeStarter(folder(), language);
  // With no socket, since a real one may break before its headers are out, which is another finding.
  const { client } = await simulate({}, { maxRetries: 0, fetch: createSimulator({ faults }).fetch });
  const report = await runGate(path, { mode: 'live', client, concurrency: 24 });
  expect(errorsOf(report)).toEqual(rules);
  expect(report.ok).toBe(!rules.length);
  expect(report.measures.traceability.met).not.toBe(false);
});

test('no severity makes a failed call a pass', async () => {
  const report = await run({}, { text: 'x', quote: 'In no source.' }, { rules: { 'call-failed': 'note' } });
  expect(report).toMatchObject({ ok: false, cases: [{ answered: null, backed: null }] });
});
