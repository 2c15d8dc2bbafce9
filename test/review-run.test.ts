import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { findProgram } from './browser.ts';
import { citetrail, folder } from './cli.ts';
import { LEASE_FIELDS, LEASES, leaseAnswer } from './leases.ts';
import { axeViolations, chromium, pageOpener } from './pages.ts';
import { libreOffice } from './programs.ts';
import { review } from './reviews.ts';
import { simulate } from './simulator.ts';

const soffice = findProgram('soffice', 'libreoffice');

const feeOf = (n) => `The fee is $${1000 + n}.`;
const contract = (n) =>
  `Contract ${n} (synthetic)\n${feeOf(n)}\nThe deposit is $${500 + n}.\nThe supplier is Supplier ${n} Ltd.\n`;
const SCHEMA = { type: 'object', properties: { fee: { type: 'number' }, supplier: { type: 'string' } } };

/** The model gives contract 3 a wrong fee, contract 7 its deposit, and contract 11 a supplier with no citation. */
function script({ messages }) {
  const n = Number(/Contract (\d+)/.exec(JSON.stringify(messages))[1]);
  const fee =
    n === 7
      ? { text: '507', quote: 'Contract 7 (synthetic)' }
      : { text: `${n === 3 ? 1300 : 1000 + n}`, quote: feeOf(n) };
  const supplier =
    n === 11
      ? 'Someone Else Ltd'
      : { text: `Supplier ${n} Ltd`, quote: `The supplier is Supplier ${n} Ltd.` };
  return ['fee: ', fee, '\nsupplier: ', supplier];
}

async function extracted(count) {
  const files = Array.from({ length: count }, (_, n) => [
    `contracts/${`${n}`.padStart(2, '0')}.txt`,
    contract(n),
  ]);
  const cwd = folder({ ...Object.fromEntries(files), 'schema.json': SCHEMA });
  const { env, requests } = await simulate({ script });
  const run = (command) => citetrail(command.split(' '), { cwd, env });
  const extract = () => run('extract --schema schema.json --save run contracts');
  expect((await extract()).code).toBe(1);
  return { cwd, env, requests, run, extract };
}

test('"not stated" of a document with an unread page is queued, and passes once it is accepted', async () => {
  const cwd = folder({ ...LEASES, 'fields.json': LEASE_FIELDS });
  const { env } = await simulate({ script: leaseAnswer });
  const run = (command) => citetrail(command.split(' '), { cwd, env });
  await run('extract --schema fields.json --save run scan.pdf paper.pdf');
  const { get, decide } = await review('run', { cwd, args: ['--sample', '0'] });
  const { total, item } = await get('place');
  expect([total, item]).toMatchObject([
    1,
    { name: 'scan.pdf', field: 'pets', reason: expect.stringContaining('page 2') },
  ]);
  await decide(item.id, 'accept');
  expect(JSON.parse((await run('export run -f json')).stdout)[0].outcome).toBe('passed');
});

test('what offline search found is queued as a guess', async () => {
  const cwd = folder({ 'a.txt': contract(1) });
  await citetrail('extract --offline --fields fee --save run a.txt'.split(' '), { cwd });
  const { item } = await (await review('run', { cwd, args: ['--sample', '0'] })).get('place');
  expect(item).toMatchObject({ status: 'found', doubt: 1, reason: expect.stringContaining('Search only') });
});

test('a correction is read as its type, holds through a rerun, and lapses with its quote', async () => {
  const { cwd, run, extract } = await extracted(4);
  const first = await review('run', { cwd });
  const { id } = (await first.get('place')).item;
  expect(await first.decide(id, 'correct', { text: 'plenty', anyway: true })).toMatchObject({
    doubted: { status: 'invalid' },
  });
  expect(await first.decide(id, 'correct', { text: '1004' })).toHaveProperty('doubted');
  const { saved } = await first.decide(id, 'correct', { text: '未提及' });
  expect(await first.decide(id, 'correct', { text: '$1,003', seen: [saved] })).toHaveProperty('saved');
  expect(JSON.parse((await run('summarize run -f json')).stdout).agreement).toMatchObject([
    { kind: 'field', agreed: 1 },
  ]);

  await extract();
  const { item } = await (await review('run', { cwd })).get('place');
  expect(item).toMatchObject({
    action: 'correct',
    standing: [{ correction: { value: 1003, status: 'found' } }],
  });

  writeFileSync(join(cwd, 'contracts/03.txt'), contract(2));
  await extract();
  // The new value passes, and is in the queue all the same.
  const after = await (await review('run', { cwd, args: ['--sample', '0'] })).get('place');
  expect(after).toMatchObject({
    total: 1,
    item: { status: 'found', standing: [], lapsed: [{ text: '1300' }] },
  });
});

describe.skipIf(!chromium)('with --language zh', () => {
  const open = pageOpener();
  test('the page gives the reason, the place and a refusal in Chinese', async () => {
    const { cwd } = await extracted(4);
    const page = await open((await review('run', { cwd, args: ['--language', 'zh'] })).url, { allow: /400/ });
    expect(await page.locator('article .reason').innerText()).toMatch(/^引文不足以说明“1300”。[^a-z]*$/i);
    expect(await page.locator('article blockquote').innerText()).toContain('第 2 行');
    await page.keyboard.press('r');
    await page.fill('[name=reason]', ' ');
    await page.keyboard.press('Enter');
    expect(await page.locator('p[role=alert]:visible').innerText()).toMatch(/^请填写理由。 ?本次没有保存。$/);
  });
});

describe.skipIf(!chromium || !soffice)('in a browser', () => {
  const open = pageOpener();

  test('20 contracts are reviewed, and after a kill exported with their corrections and no further call', async () => {
    const { cwd, env, requests, run } = await extracted(20);
    const calls = requests.length;
    const first = await review('run', { cwd, env });
    const page = await open(first.url);
    async function begin(name, field, key) {
      await page.keyboard.type(`/${name} ${field}\n`);
      await page
        .locator('main[aria-busy=false] article', { hasText: new RegExp(`${name} · 1 of 1${field}`) })
        .waitFor();
      await page.locator('.paper', { hasText: `Contract ${Number.parseInt(name, 10)} ` }).waitFor();
      await page.keyboard.press(key);
    }
    async function save(reason, decided) {
      await page.getByLabel('Reason').fill(reason);
      await page.keyboard.press('Enter');
      await page.getByText(`${decided} of 8 decided`).waitFor();
    }

    await begin('03.txt', 'fee', 'c');
    await page.keyboard.type('1003');
    await save('Misread.', 1);
    await begin('07.txt', 'fee', 'c');
    await page.keyboard.type('1007');
    // A drag along the second line of the source.
    const { x, y, width } = await page.locator('.paper .text').boundingBox();
    await page.mouse.move(x + 1, y + 40);
    await page.mouse.down();
    await page.mouse.move(x + width - 5, y + 40, { steps: 3 });
    await page.mouse.up();
    expect(await page.locator('.picked').textContent()).toBe(feeOf(7));
    expect(await axeViolations(page)).toEqual([]);
    await save('That is the deposit.', 2);
    await begin('11.txt', 'supplier', 'r');
    await save('Not in the contract.', 3);
    await first.kill();

    const reopened = await open((await review('run', { cwd, env })).url);
    await reopened.getByText('3 of 8 decided').waitFor();
    await run('export run --format xlsx --output fields.xlsx');
    await libreOffice(soffice, cwd, 'csv:Text - txt - csv (StarCalc):44,34,76,,,,,,,,,-1', 'fields.xlsx');
    const [rows, values] = ['Documents', 'Values'].map((sheet) =>
      parse(readFileSync(join(cwd, `fields-${sheet}.csv`)), { columns: true }),
    );
    expect(rows.map(({ fee }) => fee)).toEqual(Array.from({ length: 20 }, (_, n) => `${1000 + n}`));
    expect([10, 11].map((n) => rows[n].supplier)).toEqual(['Supplier 10 Ltd', '']);
    expect(Object.values(values[14])).toEqual(
      expect.arrayContaining([feeOf(7), 'A', 'That is the deposit.']),
    );
    expect(requests).toHaveLength(calls);
  }, 120_000);
});
