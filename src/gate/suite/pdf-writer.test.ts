import { expect, test } from 'vitest';
import { openPdf } from '../../pdf/pdf.ts';
import { sha256 } from '../../text/sha256.ts';
import { textToPdf } from './pdf-writer.ts';

const MIXED =
  'The “rent” is €900 (net) \\ café — 10² ≥ 5.\n\n𠮷野家的租金为900元。한국어 Привет 😀\fPage two.';

async function pagesOf(text) {
  const pdf = await openPdf(textToPdf(text));
  return Array.from({ length: pdf.pageCount }, (_, index) => pdf.text(index + 1));
}

test('every character comes back, and a form feed starts a page', async () => {
  expect(await pagesOf(MIXED)).toEqual([
    'The “rent” is €900 (net) \\ café — 10² ≥ 5.\r\n𠮷野家的租金为900元。한국어 Привет 😀',
    'Page two.',
  ]);
});

test('long text wraps onto more pages, and never inside a number', async () => {
  const text = `${'The fee is $1,250.50 a month. '.repeat(200)}\n${'月费为1,250.50元，按月支付。'.repeat(200)}${'x'.repeat(500)}`;
  const pages = await pagesOf(text);
  expect(pages.length).toBeGreaterThan(2);
  expect(pages.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
  expect(pages.join('\n').match(/1,250\.50/g)).toHaveLength(400);
});

test('the bytes never change, since users’ recordings hold them', async () => {
  expect(await sha256(textToPdf(MIXED + ' Wrapped 中文'.repeat(400)))).toMatchInlineSnapshot(
    `"a0e9fdaf1606aab162cbed0e0d9d838575ef1f39061d7c67d28347972e24a074"`,
  );
});
