import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder } from '../../../test/cli.ts';
import { loadSuite } from './load.ts';

const HEAD = 'documents:\n  lease: lease.txt\ncases:\n  - id: rent\n    question: What is the rent?\n';

const load = (text, files = {}, filter = []) =>
  loadSuite(
    join(folder({ 'suite.yaml': text, 'lease.txt': 'Rent is 900.\n', ...files }), 'suite.yaml'),
    filter,
  );

test.each([
  ['', 1, 'The suite is empty', '--init'],
  ['documents: {a: lease.txt}\ncases: []', 2, '"cases" is empty', 'Add a case'],
  ['documents: {a: lease.txt}\ncases:\n', 2, '"cases" is empty', 'a list'],
  [`${HEAD}    kind: Unanswerble`, 6, '"kind" cannot be "Unanswerble"', 'Did you mean "unanswerable"'],
  [`${HEAD}  - id: b\n    qestion: Why?`, 7, '"qestion" is not a key', 'Did you mean "question"'],
  [`${HEAD}  - id: b`, 6, '"question" is missing', 'Add "question"'],
  [`${HEAD}    answer: [900]`, 6, '"answer" is not a key', 'under "expect"'],
  [`${HEAD}    expect:\n      answer: []`, 7, '"answer" is empty', 'at least one'],
  [
    `${HEAD}    expect:\n      answer:\n        - 1\n        - rent: 9`,
    9,
    'cannot be keys with values',
    'in quotes',
  ],
  [`${HEAD}    expect:\n      cites:\n        - qoute: Rent`, 8, '"qoute" is not a key', '"quote"'],
  [
    `${HEAD}    expect:\n      cites: [{ document: leese }]`,
    7,
    'no document "leese"',
    'Did you mean "lease"',
  ],
  [`${HEAD}    expect:\n      cites: [{ page: 0 }]`, 7, '"page" cannot be "0"', 'from 1'],
  [`${HEAD}    expect:\n      cites: [{ page: 1 }]`, 7, 'never sent as pdf', 'as: [text, pdf]'],
  [`${HEAD}    expect: { answer: [1,200] }`, 6, 'ends after "1"', 'in quotes'],
  [`${HEAD}    expect:\n      answer: Unit #4`, 7, 'ends after "Unit"', 'in quotes'],
  [`${HEAD}    expect: [900]`, 6, '"expect"', ''],
  [`${HEAD}    expect: []`, 6, 'expects nothing', '"answer"'],
  [`${HEAD}  - id: rent\n    question: Again?`, 6, 'Two cases have the id', 'Rename'],
  [`\`\`\`yaml\n${HEAD}\`\`\``, 1, 'cannot be read', 'Remove the ```'],
  [`${HEAD}    kind：direct\n    as: pdf`, 7, 'cannot be read', 'wide colon'],
  [`${HEAD}    question: Again?`, 6, 'duplicated', 'each key once'],
  [`${HEAD}  - id: b\n    question: Note: why?`, 7, 'cannot be read', 'in quotes'],
  [`${HEAD}    as: [text, html]`, 6, '"as" cannot be "html"', 'text, pdf, blocks'],
  [`${HEAD}thresholds:\n  coverage: 90`, 7, '"coverage" cannot be "90"', '95%'],
  [`${HEAD}rules: { weak-suport: error }`, 6, 'no rule', '"weak-support"'],
  [`${HEAD}formatVersion: 2\nnewKey: 1`, 6, 'format version 2', 'Upgrade'],
  [`${HEAD}target: app.mjs`, 6, 'no such file', 'relative to the suite'],
  [`${HEAD}params: &a { self: *a }`, 1, 'alias', ''],
  [HEAD.replace('lease.txt', 'gone.txt'), 2, 'no such file', 'relative to the suite'],
  [HEAD.replace('lease: ', '- '), 1, 'cannot be a list', 'name: value'],
  [
    '{\n\t"documents": {"a": "lease.txt"},\n\t"cases": [\n\t\t{"id": "a", "question": "Q", "knd": 1}]\n}',
    4,
    '"knd"',
    '"kind"',
  ],
])('a mistake gets its line and a fix: %#', async (text, line, message, fix) => {
  for (const saved of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`]) {
    const error = await load(saved).catch((error) => error);
    expect(error.message).toContain(`suite.yaml:${line}: `);
    expect(error.message).toContain(message);
    expect(error.next).toContain(fix);
  }
});

test('values stay as they were written, and parameters keep their types', async () => {
  const { suite, cases } = await load(`now: 2026-03-01
params: { max_tokens: 900, top_p: 0.90, on: true }
documents: { 007: lease.txt, input: { text: 1.50, title: 2.0 } }
cases:
  - id: 1.10
    question: 2026
    documents: [007, input]
    expect: { answer: [900, 8.10, 2026-03-01, 007, 1e3, 0x1F, True, no, 12345678901234567890] }`);
  expect(suite.params).toEqual({ max_tokens: 900, top_p: 0.9, on: true });
  expect(cases[0]).toMatchObject({ id: '1.10', question: '2026', sides: ['007', 'input'] });
  expect(cases[0].forms[0].documents[1].block).toMatchObject({ title: '2.0', source: { data: '1.50' } });
  expect(cases[0].expect.answer.join(' ')).toBe(
    '900 8.10 2026-03-01 007 1e3 0x1F True no 12345678901234567890',
  );
});

test('cases can share keys through an anchor, and a bomb of aliases is refused', async () => {
  const shared = await load(`${HEAD.replace('- id', '- &base\n    id')}  - <<: *base\n    id: again`);
  expect(shared.cases[1]).toMatchObject({ id: 'again', question: 'What is the rent?' });
  const levels = Array.from({ length: 30 }, (_, n) => `  k${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`);
  await expect(load(`${HEAD}params:\n  k0: &a0 x\n${levels.join('\n')}`)).rejects.toThrow('aliases');
});

test('a filter takes a kind, part of an id or a pattern, and one that matches nothing is an error', async () => {
  const text = `${HEAD}  - { id: Rent-late, question: Q }\n  - { id: pets, question: Q, kind: unanswerable }`;
  const ids = async (...filter) => (await load(text, {}, filter)).cases.map(({ id }) => id);
  expect(await ids('rent')).toEqual(['rent', 'Rent-late']);
  expect(await ids('*late', 'unanswerable')).toEqual(['Rent-late', 'pets']);
  await expect(ids('rent', 'p.ts')).rejects.toMatchObject({ code: 'no-cases', next: 'Did you mean "pets"?' });
});
