import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { extractFiles } from '../src/extract/run/files.ts';
import { checkCorrection, openRun, valuesOf } from '../src/extract/saved/index.ts';
import { findProgram } from './browser.ts';
import { citetrail, folder } from './cli.ts';
import { libreOffice } from './programs.ts';
import { simulate } from './simulator.ts';

const LINES = {
  rent: 'The rent is $900.',
  later: 'From June the rent is $950.',
  start: 'Start: 1 March 2026',
  code: 'Code: =1+1',
  cap: 'Cap: HK$5,000',
  pets: 'Pets: no',
  ann: 'Guest: Ann',
  bob: 'Bob may stay too.',
};
const LEASE = Object.values(LINES).join('\n');
const SCHEMA = {
  properties: {
    rent: { type: 'number' },
    start: { type: 'string', format: 'date' },
    code: { type: 'string' },
    cap: { anyOf: [{ properties: { amount: {}, currency: {} } }, { const: 'unlimited' }] },
    pets: { type: 'boolean' },
    guests: { type: 'array', items: { type: 'string' } },
  },
};
const answer = (rent) => [
  { text: `rent: ${rent}\n`, quote: LINES.rent },
  { text: 'start: 1 March 2026\n', quote: LINES.start },
  { text: 'code: =1+1\n', quote: LINES.code },
  { text: 'cap: HK$5,000\n', quote: LINES.cap },
  { text: 'pets: no\n', quote: LINES.pets },
  { text: 'guests: Ann\n', quote: LINES.ann },
  { text: 'guests: Bob\n', quote: LINES.bob },
  'guests: Cy',
];

async function setUp() {
  const cwd = folder({ 'docs/a.txt': LEASE, 'docs/bad.pdf': '%PDF-1.7 cut off', 'schema.json': SCHEMA });
  const model = { rent: '$800' };
  const { env, requests } = await simulate({ script: () => answer(model.rent) });
  const extract = (...args) =>
    citetrail(['extract', '--schema', 'schema.json', '--no-retry', '--save', 'docs/run', ...args], {
      cwd,
      env,
    });
  const exported = (...args) => citetrail(['export', 'docs/run', ...args], { cwd, env });
  let count = 0;
  async function decide(path, action, typed, quote) {
    const run = await openRun(join(cwd, 'docs/run'));
    const { subject, item } = valuesOf(run.rows[0]).find((each) => each.item.path === path);
    const passage = quote && { text: quote, title: 'a.txt', place: 'line 1', source: 0 };
    const correction = typed && (await checkCorrection(run, 0, { path, value: typed, passage }));
    const who = { by: 'Dana', at: '2026-05-01T10:00:00.000Z', reason: 'Read it.' };
    const line = {
      formatVersion: 1,
      id: `d${count++}`,
      action,
      ...who,
      ...subject,
      status: item.status,
      correction,
    };
    appendFileSync(join(cwd, 'docs/run/decisions.jsonl'), `${JSON.stringify(line)}\n`);
  }
  const decideAll = async () => {
    await decide('rent', 'correct', '$900', LINES.rent);
    await decide('guests[1]', 'accept');
    await decide('guests[2]', 'reject');
  };
  return { cwd, model, requests, extract, exported, decide, decideAll };
}

test('with no decision, an export is what the extraction printed, and makes no call', async () => {
  const { extract, exported, requests } = await setUp();
  const [printed, saved] = [await extract('-f', 'json', 'docs'), await exported('-f', 'json')];
  expect(JSON.parse(saved.stdout).map(({ sha256, ...row }) => row)).toEqual(JSON.parse(printed.stdout));
  expect([printed.code, saved.code, requests.length]).toEqual([1, 1, 1]);
});

test('decisions change the data and the outcome, and leave what the checks found', async () => {
  const { extract, exported, decideAll } = await setUp();
  await extract('docs/a.txt');
  await decideAll();
  const { code, stdout } = await exported('-f', 'jsonl');
  expect([code, JSON.parse(stdout)]).toMatchObject([
    0,
    {
      outcome: 'passed',
      data: { rent: 900, guests: ['Ann', 'Bob'] },
      fields: {
        rent: {
          status: 'unsupported',
          raw: '$800',
          decision: { by: 'Dana', correction: { status: 'found' } },
        },
      },
    },
  ]);
  expect(parse((await exported()).stdout, { bom: true, columns: true })[0]).toMatchObject({
    rent: '900',
    'rent status': 'corrected',
    'rent quote': LINES.rent,
    'rent place': 'line 1',
    'rent changed by': 'Dana corrected rent on 2026-05-01 (was "$800", unsupported): Read it.',
    guests: 'Ann\nBob',
    'guests status': 'accepted, rejected',
    'start status': 'found',
  });
  const page = (await exported('-f', 'html')).stdout;
  expect(page).toContain('Dana, 2026-05-01');
  expect(page).toContain('data-outcome="passed"');
  expect(page).not.toMatch(/>Needs a second look</);
  expect(page).toContain('From June the rent');
});

test('a correction that its quote does not show is exported, and is no pass', async () => {
  const { extract, exported, decide } = await setUp();
  await extract('docs/a.txt');
  for (const path of ['guests[1]', 'guests[2]']) await decide(path, 'reject');
  await decide('rent', 'correct', '$700');
  const { stdout, stderr } = await exported();
  expect(parse(stdout, { bom: true, columns: true })[0]).toMatchObject({
    rent: '700',
    'rent status': 'corrected (unsupported)',
  });
  expect(stderr).toContain('1 to review');
});

test('a decision holds through a rerun, and lapses visibly when its value changes', async () => {
  const { cwd, model, extract, exported, decideAll } = await setUp();
  await extract('docs');
  await decideAll();
  model.rent = '$850';
  await extract('--refresh', 'docs');
  const { stdout, stderr } = await exported('-f', 'json');
  const [row, ...others] = JSON.parse(stdout);
  expect([row.data.rent, row.data.guests, others.length]).toEqual([undefined, ['Ann', 'Bob'], 1]);
  expect(row.findings.at(-1)).toMatchObject({ rule: 'decision-lapsed', path: 'fields.rent' });
  expect(stderr).toContain('1 decision lapsed');
  expect(readdirSync(join(cwd, 'docs/run'))).toEqual([
    expect.stringMatching(/^answers-/),
    'decisions.jsonl',
    'run.jsonl',
  ]);
});

test('a run that gets no answer does not replace a good one, and nothing else is replaced', async () => {
  const { cwd, extract, exported, requests } = await setUp();
  await extract('docs/a.txt');
  expect((await extract('docs/bad.pdf')).stderr).toContain('was kept');
  expect((await exported()).stdout).toContain('a.txt');
  expect((await exported('-o', 'docs/run/run.jsonl')).code).toBe(2);
  writeFileSync(join(cwd, 'docs/run/run.jsonl'), '{"mine":true}\n');
  expect(await extract('--refresh', 'docs/a.txt')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('cannot be replaced'),
  });
  expect(await extract('--refresh', '--save', 'schema.json', 'docs/a.txt')).toMatchObject({ code: 2 });
  expect(requests).toHaveLength(1);
});

test('the workbook has typed cells, and text stays text', async () => {
  const { cwd, extract, exported, decideAll } = await setUp();
  await extract('docs/a.txt');
  await exported('-o', 'out.xlsx');
  await decideAll();
  expect((await exported('-o', 'out.xlsx')).code).toBe(0);
  const [titles, row] = await readSheet(join(cwd, 'out.xlsx'), 'Documents');
  expect(Object.fromEntries(titles.map((title, at) => [title, row[at]]))).toMatchObject({
    rent: 900,
    start: new Date('2026-03-01'),
    code: '=1+1',
    cap: 5000,
    'cap currency': 'HKD',
    pets: false,
  });
  const values = await readSheet(join(cwd, 'out.xlsx'), 'Values');
  expect(values[1].slice(1, 12)).toEqual([
    ...['rent', 900, null, 'corrected', LINES.rent, 'line 1'],
    ...['Dana', new Date('2026-05-01T10:00Z'), 'Read it.', '$800', 'unsupported'],
  ]);
  expect(values.slice(-2).map((each) => each.slice(1, 5))).toEqual([
    ['guests[1]', 'Bob', null, 'accepted'],
    ['guests[2]', null, null, 'rejected'],
  ]);
  expect((await exported('-f', 'xlsx')).stderr).toContain('--output');

  const soffice = findProgram('soffice', 'libreoffice');
  if (!soffice) return;
  await libreOffice(soffice, cwd, 'csv', 'out.xlsx');
  expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toContain(
    'passed,900,corrected,2026-03-01,found,=1+1,found,5000,HKD,found,FALSE',
  );
});

test('the judge rules on fields, and a repeated run pays for no ruling again', async () => {
  const cwd = folder({ 'a.txt': LINES.bob });
  const { client } = await simulate({ script: () => [{ text: 'guest: Bob', quote: LINES.bob }] });

  const asked = [];
  const judge = async (items) => items.map(({ claim }) => asked.push(claim) && { verdict: 'supported' });
  for (const batch of [true, false]) {
    const options = {
      client,
      fields: ['guest'],
      judge,
      batch,
      pollMs: 1,
      state: join(cwd, 'state'),
      save: join(cwd, 'run'),
    };
    for await (const row of extractFiles([join(cwd, 'a.txt')], options))
      expect(row).toMatchObject({
        outcome: 'passed',
        fields: { guest: { value: 'Bob', decidedBy: 'judge' } },
      });
  }
  expect(asked).toEqual(['The guest is Bob.']);
  expect((await (await openRun(join(cwd, 'run'))).answers(0)).exchanges[0].rulings).toHaveLength(1);
});

const FROZEN = join(import.meta.dirname, 'fixtures/run-1');

test('a run of format 1 opens whole, with its decisions', async () => {
  const { stdout } = await citetrail(['export', FROZEN, '-f', 'json']);
  expect(JSON.parse(stdout).map(({ outcome, data }) => [outcome, data])).toEqual([
    [
      'passed',
      {
        rent: 900,
        start: '2026-03-01',
        code: '=1+1',
        cap: { amount: 5000, currency: 'HKD' },
        pets: false,
        guests: ['Ann', 'Bob'],
      },
    ],
    ['failed', {}],
  ]);
  const { reports } = await (await openRun(FROZEN)).answers(0, { context: true });
  expect(reports[0].citations[0].passage.after[0]).toContain(LINES.later);
});

test.each([
  [(text) => text.replace('"formatVersion":1', '"formatVersion":2'), 'format version 2'],
  [(text) => text.slice(0, -20), 'Line 3 is damaged'],
  [(text) => text.replace(/[^\n]+\n$/, ''), '1 rows for 2 documents'],
  [(text) => text.replace(/answers-\w+/, '../other'), 'first line is damaged'],
])('a run that is newer or damaged is refused, case %#', async (change, message) => {
  const copy = folder();
  cpSync(FROZEN, copy, { recursive: true });
  writeFileSync(join(copy, 'run.jsonl'), change(readFileSync(join(copy, 'run.jsonl'), 'utf8')));
  await expect(openRun(copy)).rejects.toThrow(message);
});
