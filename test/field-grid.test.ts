import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { citetrail, folder } from './cli.ts';
import { LEASE_FIELDS, LEASES, leaseAnswer } from './leases.ts';
import { axeViolations, chromium, isRevealed, pageOpener, scrollsSideways } from './pages.ts';
import { simulate } from './simulator.ts';

async function extractAndExport() {
  const cwd = folder({ ...LEASES, 'fields.json': LEASE_FIELDS });
  const { env } = await simulate({ script: leaseAnswer });
  const paths = Object.keys(LEASES).map((name) => join(cwd, name));
  const run = async (...args) => (await citetrail([...args, '-f', 'html'], { cwd, env })).stdout;
  const extracted = await run('extract', '--schema', 'fields.json', '--save', 'run', ...paths);
  return { cwd, extracted, exported: await run('export', 'run', '--language', 'zh') };
}

const cellOf = (page, name, field) =>
  page
    .locator(`tr:has(> th:has-text("${name}.")) > td`)
    .nth(Object.keys(LEASE_FIELDS.properties).indexOf(field));

async function explanationOf(page, name, field) {
  await cellOf(page, name, field).getByRole('button').click();
  return page.locator('.explanation');
}

describe.skipIf(!chromium)('the field grid', () => {
  const opener = pageOpener();
  let pages: ReturnType<typeof extractAndExport> | undefined;
  async function open(which = 'extracted', options = {}) {
    pages ??= extractAndExport();
    return opener(pathToFileURL(join(folder({ 'a.html': (await pages)[which] }), 'a.html')).href, options);
  }

  test('each cell has its own explanation, and nothing of the one before', async () => {
    const page = await open();
    for (const [name, field, why] of [
      ['uncited', 'rent', 'has no citation'],
      ['petless', 'pets', 'does not state this'],
    ]) {
      expect(await (await explanationOf(page, 'plain', 'rent')).locator('mark').innerText()).toContain(
        'The rent is',
      );
      const text = await (await explanationOf(page, name, field)).innerText();
      expect(text).toContain(`${field} ${name}.txt`);
      expect(text).toContain(why);
      expect(text).not.toMatch(/The rent is|✓/);
    }
    await page.keyboard.press('Escape');
    expect(await page.locator('.explanation').count()).toBe(0);
    expect(await cellOf(page, 'petless', 'pets').locator(':focus').count()).toBe(1);
  });

  test('a list shows each item with its quote, and a value opens the quote that holds it', async () => {
    const page = await open();
    const list = await explanationOf(page, 'plain', 'guest');
    expect(await list.locator('li .quote').allInnerTexts()).toEqual(['Guest: Ann Lee', 'Guest: Bob Ray']);
    await list.getByRole('button', { name: 'Bob Ray' }).click();
    expect(await list.locator('mark').innerText()).toBe('Guest: Bob Ray');
    const twice = await explanationOf(page, 'twice', 'rent');
    expect(await twice.locator('mark').innerText()).toContain('$1,234,567.50');
    expect(await twice.locator('.quote').count()).toBe(2);
  });

  test('it counts and names documents and fields, and a mended retry is no problem', async () => {
    const page = await open();
    expect(await page.locator('header .counts').innerText()).toBe(
      '10 documents · 3 failed · 1 to review · 7 of 40 fields need a look',
    );
    const problems = await page.locator('.problem').allInnerTexts();
    expect(problems.map((text) => /\w+\.(?:txt|pdf)/.exec(text)[0])).toEqual([
      'uncited.txt',
      'wrong.txt',
      'refused.txt',
      'scan.pdf',
    ]);
    expect(problems.slice(0, 2)).toEqual([
      expect.stringContaining('rent: '),
      expect.stringContaining('start: '),
    ]);
    expect(await cellOf(page, 'mended', 'rent').getAttribute('data-tone')).toBe('good');
    const { cwd, extracted } = await pages;
    expect(
      extracted + decodeURIComponent(await page.locator('[download]').getAttribute('href')),
    ).not.toContain(cwd);
  });

  test('a failed call and a scanned page are named in the cell', async () => {
    const page = await open();
    expect(await cellOf(page, 'refused', 'start').innerText()).toMatch(/no answer.*400.*No such words/s);
    expect(await cellOf(page, 'scan', 'pets').innerText()).toMatch(/not in the readable text.*page 2/s);
    expect(await cellOf(page, 'paper', 'pets').innerText()).toBe('not stated');
  });

  test('it prints whole values, and downloads as CSV', async () => {
    const page = await open('extracted', { width: 660 });
    const [download] = await Promise.all([page.waitForEvent('download'), page.locator('[download]').click()]);
    const rows = parse(readFileSync(await download.path()), { bom: true, columns: true });
    expect(rows).toHaveLength(10);
    expect(rows[0]).toMatchObject({ document: 'plain.txt', rent: '1234567.5', guest: 'Ann Lee\nBob Ray' });

    await page.emulateMedia({ media: 'print' });
    const lineCounts = await page
      .locator('td .value')
      .evaluateAll((values) =>
        values.map((value) =>
          Math.round(value.clientHeight / Number.parseFloat(getComputedStyle(value).lineHeight)),
        ),
      );
    expect(new Set(lineCounts)).toEqual(new Set([1]));
    expect(await scrollsSideways(page)).toBe(false);
  });

  test.each([
    ['extracted', 1280, 'light'],
    ['exported', 375, 'dark'],
  ])('the %s page shows a PDF quote on its page, %i wide and %s', async (which, width, colorScheme) => {
    const page = await open(which, { width, colorScheme });
    expect(await isRevealed((await explanationOf(page, 'paper', 'start')).locator('rect.cited'))).toBe(true);
    expect([await scrollsSideways(page), await axeViolations(page)]).toEqual([false, []]);
  });

  test('a saved run gives its reasons in Chinese', async () => {
    const page = await open('exported');
    expect(await (await explanationOf(page, 'uncited', 'rent')).innerText()).toContain(
      '“$1,234,567.50”没有引用。',
    );
    expect(await (await explanationOf(page, 'plain', 'rent')).innerText()).toMatch(
      /第 3 行.*Lease of the flat/s,
    );
  });
});
