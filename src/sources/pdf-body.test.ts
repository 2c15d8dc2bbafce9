import { describe, expect, it, vi } from 'vitest';
import { findChromium, launch } from '../../test/browser.ts';
import { atPages, exchange, pdfDoc, says } from '../../test/exchanges.ts';
import { makePdf } from '../../test/pdfs.ts';
import { openPdf } from '../pdf/pdf.ts';
import { verify } from '../verify/verify.ts';
import { pdfBody } from './pdf-body.ts';

async function check(pdf, quote, start, end) {
  const report = await verify(exchange([pdfDoc(pdf)], [says(quote, atPages(quote, start, end))]));
  return { ...report.citations[0], finding: report.findings.find((each) => each.citation === 0) };
}

const footer = (page) => ({ text: `Lease agreement, page ${page}`, y: 40 });
const FOUR_PAGES = [['Cover.'], ['Contents.'], ['Rent is 900.'], ['Notice is 30 days.']];

it('finds a word with a ligature, hyphenated over a line end, with one rectangle a line', async () => {
  const pdf = makePdf([['Send the certi-', 'ﬁcate by post. Keep a copy.']]);
  const { position, passage } = await check(pdf, 'Send the certificate by post.', 1, 2);
  expect(position).toBe('normalized');
  const [first, second, ...more] = passage.pages[0].rects;
  expect(more).toEqual([]);
  expect(first.x).toBeCloseTo(72 / 612, 2);
  expect(first.width).toBeCloseTo((15 * 6.05) / 612, 2);
  expect(second.y - first.y).toBeCloseTo(15 / 792, 2);
});

it('is exact for a quote as PDFium writes it', async () => {
  const pdf = makePdf([['Send the certi-', 'ficate by', 'post.']]);
  const result = await check(pdf, 'Send the certi\u0002ficate by\r\npost.', 1, 2);
  expect(result).toMatchObject({ position: 'exact', passage: { text: 'Send the certificate by\npost.' } });
});

describe('a sentence across a page break', () => {
  const pdf = makePdf([
    ['Intro.', 'The tenant shall give', footer(1)],
    ['thirty days of notice.', footer(2)],
    ['Other terms.', footer(3)],
    ['More terms.'],
    ['Last terms.'],
  ]);
  const quote = 'The tenant shall give thirty days of notice.';

  it('is found without the footer, which gets no rectangle', async () => {
    const { position, passage } = await check(pdf, quote, 1, 3);
    expect([position, passage.place]).toEqual(['normalized', 'pp. 1-2']);
    expect(passage.pages.map((page) => page.rects.length)).toEqual([1, 1]);
  });

  it('is found with the footer', async () => {
    const whole = 'The tenant shall give\r\nLease agreement, page 1\r\nthirty days of notice.';
    expect((await check(pdf, whole, 1, 3)).position).toBe('exact');
  });

  it.each([3, 5])('is moved when cited on page %i', async (page) => {
    const { position, finding } = await check(pdf, quote, page, page + 1);
    expect(position).toBe('moved');
    expect(finding.message).toContain('found on pages 1-2');
  });

  it.each(['not', '900'])('may not skip the body line %j', async (word) => {
    const skipping = makePdf([
      ['The tenant may', word, footer(1)],
      ['sublet the flat.', footer(2)],
    ]);
    expect((await check(skipping, 'The tenant may sublet the flat.', 1, 3)).position).not.toMatch(
      /exact|normalized/,
    );
  });
});

it('checks the physical page and shows the printed label', async () => {
  const pdf = makePdf(FOUR_PAGES, { labels: '0 << /S /r >> 2 << /S /D >>' });
  expect(await check(pdf, 'Rent is 900.', 3, 4)).toMatchObject({
    position: 'exact',
    passage: { place: 'p. 1 (PDF page 3)' },
  });
  expect((await check(pdf, 'Rent is 900.', 1, 2)).cause).toBe('printed-page-labels');
});

it.each([
  [2, 3, 'pages-from-zero'],
  [3, 3, 'inclusive-end'],
  [3, 5, 'wrong-range'],
  [9, 10, 'source-edited'],
])('names the cause of pages %i..%i', async (start, end, cause) => {
  expect(await check(makePdf(FOUR_PAGES), 'Rent is 900.', start, end)).toMatchObject({
    position: 'moved',
    cause,
  });
});

it('reads radicals as the characters that they stand for', async () => {
  const { position } = await check(
    makePdf([['甲\u2f45应\u2ed3期', '支付租金。']]),
    '甲方应长期支付租金。',
    1,
    2,
  );
  expect(position).toBe('normalized');
});

it('turns rectangles with the page', async () => {
  const { passage } = await check(makePdf([{ lines: ['Rent is 900.'], rotate: 90 }]), 'Rent is 900.', 1, 2);
  const [rect] = passage.pages[0].rects;
  expect(rect.y).toBeCloseTo(72 / 612, 2);
  expect(rect.x).toBeCloseTo(698 / 792, 2);
  expect(rect.height).toBeGreaterThan(rect.width * 4);
});

it('does not see text that lies off the page', async () => {
  const pdf = makePdf([[{ text: 'Rent is waived.', x: 900 }, 'Deposits are held.']]);
  expect((await check(pdf, 'Rent is waived.', 1, 2)).position).toBe('missing');
});

it('leaves a page with no text, or a broken file, unchecked and failing', async () => {
  for (const pdf of [makePdf([[], ['Other.']]), makePdf(FOUR_PAGES).subarray(0, 60)]) {
    expect(await check(pdf, 'Rent is 900.', 1, 2)).toMatchObject({
      position: 'unchecked',
      finding: { severity: 'error' },
    });
  }
});

it('reads only the cited page', async () => {
  const pdf = await openPdf(makePdf(FOUR_PAGES));
  const text = vi.spyOn(pdf, 'text');
  expect(pdfBody(pdf).check('Rent is 900.', { start: 3, end: 4 }).position).toBe('exact');
  expect(new Set(text.mock.calls.flat())).toEqual(new Set([3]));
});

const chromium = findChromium();

it.skipIf(!chromium)('follows Chinese and English over the page breaks of a browser’s PDF', async () => {
  const browser = await launch(chromium);
  const page = await browser.newPage();
  await page.setContent(`<p style="break-after:page">双方约定：乙方应于验收后三十日内</p><p>支付人民币壹佰万元整。</p>
    <p style="break-after:page">The supplier shall deliver</p><p>within ten days.</p>`);
  const pdf = await page.pdf({ displayHeaderFooter: true, margin: { top: '2cm', bottom: '2cm' } });
  await browser.close();
  const chinese = await check(pdf, '乙方应于验收后三十日内支付人民币壹佰万元整。', 1, 3);
  expect([chinese.position, ...chinese.passage.pages.map((each) => each.rects.length)]).toEqual([
    'normalized',
    1,
    1,
  ]);
  expect((await check(pdf, 'The supplier shall deliver within ten days.', 2, 4)).position).toBe('normalized');
});
