import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { citetrail, folder } from './cli.ts';
import {
  atBlocks,
  atChars,
  atPages,
  blockDoc,
  exchange,
  LEASE,
  pdfDoc,
  quoting,
  says,
  textDoc,
} from './exchanges.ts';
import { axeViolations, chromium, isRevealed, pageOpener, scrollsSideways } from './pages.ts';
import { makePdf } from './pdfs.ts';
import { jsonLines, linesIn, review } from './reviews.ts';

const [RENT, NOTICE] = ['Rent is 900.', 'Notice is 30 days.'].map((quote) => quoting(LEASE, quote));
const answer = (...content) => exchange([textDoc(LEASE, { title: 'Lease' })], content);
const LOG = [
  answer(says('Rent is 900. ', RENT), says('Pets are <b>allowed</b> in the flat.')),
  answer(says('Rent is 950.', RENT)),
  answer(says('Rent is 950.', RENT)),
  answer(says('Notice is 30 days.', atChars('Notice is 30 days.', 0, 12))),
];

async function reviewing(log = LOG, args = []) {
  const cwd = folder({ 'calls.jsonl': jsonLines(log) });
  return { cwd, file: join(cwd, 'calls.decisions.jsonl'), ...(await review('calls.jsonl', { cwd, args })) };
}

test('the queue has the most doubtful first, each claim once, and the same few passes each time', async () => {
  const fees = Array.from({ length: 30 }, (_, at) => `The fee for item ${at} is ${at + 100} dollars.`);
  const passes = fees.map((fee) => exchange([textDoc(fee)], [says(fee, quoting(fee, fee))]));
  const [one, again] = [
    await reviewing([...passes, ...LOG]),
    await reviewing([...LOG, ...passes.toReversed()]),
  ];
  const [{ lines }, other] = [await one.get('place'), await again.get('place')];
  expect(lines.filter(({ doubt }) => doubt).map(({ text }) => text.slice(0, 11))).toEqual([
    'Notice is 3',
    'Rent is 950',
    'Pets are <b',
  ]);
  expect(lines.map(({ doubt }) => Math.sign(doubt)).join('')).toBe('10100100');
  expect(other.lines.map(({ text }) => text)).toEqual(lines.map(({ text }) => text));
  expect(await one.get('place?view=all&search=FEE+129')).toMatchObject({
    total: 1,
    item: { text: fees[29] },
  });
});

test('what cannot be decided is refused, and nothing is written', async () => {
  const { url, get, decide, file } = await reviewing();
  const [moved, wrong] = (await get('place')).lines;
  for (const [{ id }, action, more, message] of [
    [moved, 'accept', {}, /out of place cannot be accepted/],
    [wrong, 'accept', { reason: ' ' }, /Give a reason/],
    [wrong, 'reject', { by: '' }, /Give your name/],
    [
      wrong,
      'correct',
      { text: 'Rent is 900.', quote: { source: 0, start: 5, end: 500 } },
      /not in the source/,
    ],
    [{ id: 99 }, 'reject', {}, /no such item/],
  ]) {
    expect((await decide(id, action, more)).message).toMatch(message);
  }
  expect(await decide(wrong.id, 'correct', { text: 'Rent is 990.' })).toMatchObject({
    doubted: { status: 'contradicted' },
  });
  expect((await fetch(new URL('/api/place', url))).status).toBe(403);
  expect(existsSync(file)).toBe(false);
});

test('of two decisions at once, one is saved and the other is told', async () => {
  const { get, decide, file, cwd } = await reviewing();
  const { id } = (await get('place')).lines[1];
  const replies = await Promise.all([decide(id, 'accept'), decide(id, 'correct', { text: 'Rent is 900.' })]);
  expect(replies.flatMap(Object.keys).sort()).toEqual(['saved', 'stale']);
  const second = await review('calls.jsonl', { cwd });
  await second.decide(id, 'reject', { seen: [linesIn(file)[0].id] });
  expect((await get(`place?id=${id}`)).item.standing).toMatchObject([{ action: 'reject' }]);
});

test('the quote is marked where it was cited, in text, blocks and PDFs, however far in', async () => {
  const long = `😀 Rent is 900. ${'Filler goes here. '.repeat(9000)}Rent is 900. The end.`;
  const at = [...long].length - 21;
  const pdf = makePdf([['Rent is 900.'], ['Parking is free.', 'Rent is 900.']]);
  const { get, decide, file } = await reviewing([
    exchange([textDoc(long)], [says('Rent is 951.', atChars('Rent is 900.', at, at + 12))]),
    exchange(
      [blockDoc(['Rent is 900.', 'Other.', 'Rent is 900.'])],
      [says('Rent is 952.', atBlocks('Rent is 900.', 2, 3))],
    ),
    exchange([pdfDoc(pdf)], [says('Rent is 953.', atPages('Rent is 900.', 2, 3))]),
  ]);
  for (const id of [0, 1, 2]) {
    const { from, shown, marks } = (await get(`items/${id}/source?asText=true`)).text;
    const start = from + shown.lastIndexOf('Rent is 900.');
    expect(marks).toEqual([{ start, end: start + 12 }]);
    await decide(id, 'correct', { text: 'Rent is 900.', quote: { source: 0, ...marks[0] } });
  }
  expect(linesIn(file).map(({ correction }) => correction.passage.place)).toEqual([
    `characters ${at}-${at + 12}`,
    'block 2',
    'p. 2',
  ]);
  expect((await get('items/2/source')).pages.images).toMatchObject([{ page: 2 }]);
  expect((await get(`items/0/source?find=rent++IS&at=${long.length - 5}`)).text).toMatchObject({
    from: 0,
    found: { start: 0 },
  });
});

test('verify and summarize apply the decisions beside a log, and summarize says how often people agreed', async () => {
  const { cwd, get, decide } = await reviewing(LOG.slice(0, 3));
  const run = (command) => citetrail(command.split(' '), { cwd });
  await run('verify calls.jsonl -f jsonl -o before.jsonl');
  for (const { id } of (await get('place')).lines) await decide(id, 'accept');
  expect((await run('verify calls.jsonl -f jsonl -o after.jsonl --strict --threads 2')).code).toBe(0);
  const agreement = [
    { status: 'consistent', decided: 1, agreed: 1, interval: [expect.closeTo(0.2065, 4), 1] },
    { status: 'uncited', decided: 1, agreed: 0 },
    { status: 'contradicted', decided: 1, agreed: 0 },
  ];
  for (const paths of [
    'after.jsonl',
    'before.jsonl --decisions calls.decisions.jsonl',
    'before.jsonl calls.decisions.jsonl',
  ])
    expect(JSON.parse((await run(`summarize ${paths} -f json`)).stdout)).toMatchObject({
      outcome: 'passed',
      agreement,
    });
  for (const format of ['text', 'markdown', 'html'])
    expect((await run(`summarize calls.decisions.jsonl -f ${format}`)).stdout).toMatch(
      /consistent claims.*100\.0%.*20\.7% to 100\.0%/,
    );
  expect(await run('summarize before.jsonl --decisions none.jsonl')).toMatchObject({ code: 2 });
});

test('decisions beside a log are not taken for traffic', async () => {
  const { cwd, decide } = await reviewing(LOG.slice(1, 2));
  await decide(0, 'accept');
  expect((await citetrail(['verify', 'calls.decisions.jsonl', 'calls.jsonl'], { cwd })).code).toBe(0);
});

test('a suite opens from its recordings, and what is rejected there fails the gate', async () => {
  const cwd = folder();
  for (const flags of [['--init'], ['--record', '--offline']]) await citetrail(['gate', ...flags], { cwd });
  const { get, decide } = await review('suite.yaml', { cwd });
  await decide((await get('place?view=all')).item.id, 'reject');
  expect(await citetrail(['gate', '--offline'], { cwd })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/claim-rejected.*1 claim rejected/s),
  });
});

test.each([
  ['nowhere', /no such file/],
  ['notes.txt', /notes\.txt has no claim or field/],
  ['suite.yaml', /rent has no answer to review/],
])('%s is refused by name', async (path, message) => {
  const cwd = folder({
    'notes.txt': 'Notes.',
    'suite.yaml': 'documents: { a: notes.txt }\ncases: [{ id: rent, question: Rent }]',
  });
  await expect(review(path, { cwd })).rejects.toThrow(message);
});

describe.skipIf(!chromium)('in a browser', () => {
  const open = pageOpener();
  const shows = (page, text) =>
    page.locator('main[aria-busy=false] .subject strong', { hasText: text }).waitFor();
  async function keys(page, ...steps) {
    for (const step of steps)
      await (/^(?:Enter|Tab|Escape)$/.test(step) ? page.keyboard.press(step) : page.keyboard.type(step));
  }

  test('the keyboard alone accepts, rejects, corrects and undoes', async () => {
    const { url, file } = await reviewing(LOG, ['--sample', '0']);
    const page = await open(url);
    await shows(page, 'Notice is 30');
    await keys(page, 'a');
    await page.getByRole('alert').getByText('cannot be accepted').waitFor();
    await keys(page, 'r', 'Wrong place.', 'Enter');
    await shows(page, 'Rent is 950');
    expect(linesIn(file)).toMatchObject([{ action: 'reject', reason: 'Wrong place.', by: 'A' }]);

    await keys(page, 'c', 'Notice is 60 days.', 'Tab', 'notice', 'Enter');
    await page.locator('.picked', { hasText: 'Notice is 30 days.' }).waitFor();
    await keys(page, 'Tab', 'Asked about notice.', 'Enter');
    await page.getByRole('button', { name: 'Save anyway' }).waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.getByLabel('Right wording').fill('Notice is 30 days.');
    await keys(page, 'Enter');
    await shows(page, 'Pets are <b>allowed</b>');
    await keys(page, 'u');
    await shows(page, 'Rent is 950');
    await page.getByText('1 of 3 decided').waitFor();
    await keys(page, 'j');
    await shows(page, 'Pets');
    await keys(page, 'a', 'Harmless.', 'Enter');
    await shows(page, 'Rent is 950');
    await keys(page, 'a', 'Enter');
    await page.getByText('Everything in the queue is decided').waitFor();
    expect(linesIn(file).slice(1)).toMatchObject([
      { action: 'correct', correction: { status: 'consistent', passage: { text: NOTICE.cited_text } } },
      { action: 'undo' },
      { action: 'accept', text: expect.stringContaining('Pets') },
      { action: 'accept', reason: 'Harmless.', status: 'contradicted' },
    ]);
  });

  test('a second tab is shown the first one’s decision before it can overrule it', async () => {
    const { url, file } = await reviewing(LOG.slice(1, 2));
    const [one, other] = [await open(url), await open(url)];
    for (const [page, key] of [
      [one, 'r'],
      [other, 'a'],
    ]) {
      await shows(page, 'Rent is 950');
      await keys(page, key, 'Read it.');
    }
    await keys(one, 'Enter');
    await one.getByText('Saved').waitFor();
    await keys(other, 'Enter');
    await other.getByText('Someone else has decided').waitFor();
    expect(await other.locator('.decision').textContent()).toContain('Rejected by A');
    await keys(other, 'Enter');
    await other.getByText('Accepted by A').waitFor();
    const [first, second] = linesIn(file);
    expect(second).toMatchObject({ reason: 'Read it.', replaces: [first.id] });
  });

  test('a decision that could not be written is not shown as saved, and keeps what was typed', async () => {
    const { url, file, kill } = await reviewing(LOG.slice(1, 2));
    const page = await open(url, { allow: /400|ERR_CONNECTION/ });
    await shows(page, 'Rent is 950');
    mkdirSync(file);
    await keys(page, 'r', 'Wrong.', 'Enter');
    await page.getByRole('alert').getByText('This is a folder').waitFor();
    await kill();
    await keys(page, 'Enter');
    await page.getByText('The review is not running').waitFor();
    expect(await page.getByLabel('Reason').inputValue()).toBe('Wrong.');
    expect(await page.locator('header').textContent()).toContain('0 of 1 decided');
  });

  test.each([
    [1280, 'light', 'zh-CN', '更正'],
    [1280, 'dark', 'en', 'Correct'],
    [375, 'light', 'en', 'Correct'],
    [375, 'dark', 'zh-CN', '更正'],
  ])(
    'at %i pixels, %s, in %s, it is accessible and shows the quote',
    async (width, colorScheme, locale, name) => {
      const text = `${'Filler goes here.\n'.repeat(200)}${LEASE}`;
      const { url } = await reviewing([
        exchange([textDoc(text)], [says('Rent is 950.', quoting(text, 'Rent is 900.'))]),
      ]);
      const page = await open(url, { width, colorScheme, locale });
      expect(await isRevealed(page.locator('mark.cited'))).toBe(true);
      expect(await axeViolations(page)).toEqual([]);
      await page.getByRole('button', { name, exact: true }).click();
      expect(await axeViolations(page)).toEqual([]);
      expect(await scrollsSideways(page)).toBe(false);
    },
  );
});
