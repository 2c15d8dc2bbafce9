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

  it.each(['', '\n', '\r\n'])('is exact with %j between the pages', async (seam) => {
    const bare = makePdf([['The tenant shall give'], ['notice.']]);
    expect((await check(bare, `The tenant shall give${seam}notice.`, 1, 3)).position).toBe('exact');
  });

  it.each([0, 90, 180, 270])('skips furniture at any height on pages turned by %i', async (rotate) => {
    for (const last of ['Page 1 of 2', { text: 'Confidential', y: 200 }, { text: '- 7 -', y: 600 }]) {
      const pages = [
        ['Intro.', 'The tenant shall give', last],
        [{ text: 'Garden flat', y: 750 }, 'thirty days of notice.'],
      ];
      const turned = makePdf(pages.map((lines) => ({ lines, rotate })));
      expect((await check(turned, quote, 1, 3)).position).toBe('normalized');
    }
  });

  it('keeps a lone line of body text at the foot of the page', async () => {
    const first = ['Intro.', { text: 'The tenant shall give', y: 72 }, footer(1)];
    const lone = makePdf([first, [{ text: 'thirty days of notice.', y: 750 }, footer(2)]]);
    expect((await check(lone, quote, 1, 3)).position).toBe('normalized');
  });

  it.each(['900', 'civil'])('may not skip the double-spaced line %j', async (word) => {
    const lines = ['Intro.', 'The tenant pays', word].map((text, row) => ({ text, y: 700 - row * 24 }));
    const result = await check(makePdf([lines, ['fines.']]), 'The tenant pays fines.', 1, 3);
    expect(result.position).not.toMatch(/exact|normalized/);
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

it('reads the lines of a page on its side from first to last', async () => {
  const pdf = makePdf([{ lines: ['Intro.', 'The rent is', '900 a month.', 'End.'], rotate: 90 }]);
  const { position, passage } = await check(pdf, 'The rent is 900 a month.', 1, 2);
  expect(position).toBe('normalized');
  expect(passage.pages[0].rects.map(({ x }) => Math.round(x * 792))).toEqual([683, 668]);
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

it.each(['Rent is 90', '5 degrees.', 'paid rent.', 'ficate.'])(
  'does not take %j for a whole quote',
  async (quote) => {
    const pdf = makePdf([['Rent is 900 at -5 degrees. No unpaid rent. A certi-', 'ficate.']]);
    expect((await check(pdf, quote, 1, 2)).position).toBe('altered');
  },
);

it('marks the repeat that the quote gives letter for letter', async () => {
  const { position, passage } = await check(
    makePdf([['Rent is', 'due. Rent is due.']]),
    'Rent is due.',
    1,
    2,
  );
  expect([position, passage.pages[0].rects.length]).toEqual(['exact', 1]);
});

it('refuses a range of many pages without reading them', async () => {
  const pdf = await openPdf(makePdf(Array(60).fill(['Rent is 900.'])));
  const text = vi.spyOn(pdf, 'text');
  expect(pdfBody(pdf).check('Rent is 900.', { start: 1, end: 61 })).toBeUndefined();
  expect(text.mock.calls.length).toBeLessThan(5);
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

it.skipIf(!chromium)('lets a quote stop at a footnote mark, and run on past the footnotes', async () => {
  const browser = await launch(chromium);
  const page = await browser.newPage();
  const notes = [1, 2, 3, 4, 5, 6].map((n) => `<br><sup>${n}</sup>See annex ${n}.`).join('');
  await page.setContent(`<div style="break-after:page"><p style="margin-top:14cm">Rent is 900.<sup>1</sup> It is due
    monthly<sup>2</sup> and the tenant shall</p><div style="font-size:12px">${notes}</div></div><p>pay by transfer.</p>`);
  const pdf = await page.pdf({ displayHeaderFooter: true, margin: { top: '2cm', bottom: '2cm' } });
  await browser.close();
  for (const quote of ['Rent is 900.', 'It is due monthly', 'See annex 3.'])
    expect((await check(pdf, quote, 1, 2)).position).toBe('exact');
  expect((await check(pdf, 'the tenant shall pay by transfer.', 1, 3)).position).toBe('normalized');
});
