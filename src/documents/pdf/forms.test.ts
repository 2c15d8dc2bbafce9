import { expect, test } from 'vitest';
import { read } from '../../../test/office.ts';
import { makePdf } from '../../../test/pdfs.ts';
import { pdfDocument } from '../builders.ts';
import { checkCitable } from './citable.ts';

const field = (name, value, more = '') => `/Subtype /Widget /FT /Tx /T (${name}) /V ${value} ${more}`;
const RENT = field('rent', '(950 dollars)');
const form = (annotations, options?) =>
  makePdf([['Cover'], { lines: ['Monthly rent: 900'], annotations }], options);

test.each([
  ['a filled field', RENT, '950 dollars'],
  ['a typed amendment', '/Subtype /FreeText /Contents (Rent is now 975.)', 'Rent is now 975.'],
  [
    'a ticked box',
    '/Subtype /Widget /FT /Btn /T (pets) /V /Yes /AS /Yes /AP << /N << /Yes 6 0 R >> >>',
    '☑ pets',
  ],
  ['a comment', '/Subtype /Text /Contents (Agreed at 875)', 'Agreed at 875'],
  ['struck-out text', '/Subtype /StrikeOut', 'a line through text'],
  ['a Chinese value', field('city', '<feff4e0a6d77>'), '上海'],
])('%s is outside the page text, and is warned of', async (_, annotation, text) => {
  const { info } = await read('a.pdf', form([annotation]));
  expect(info.warnings).toEqual([
    expect.stringMatching(new RegExp(`on page 2 .* cannot be cited: ${text}$`)),
  ]);
});

test('empty, hidden and password fields, and links, change nothing', async () => {
  const bytes = form([
    field('a', '()'),
    field('b', '(old)', '/F 2'),
    field('c', '(secret)', '/Ff 8192'),
    '/Subtype /Link /Contents (Go)',
  ]);
  const { block, info } = await read('a.pdf', bytes);
  expect(block.source.data).toBe(bytes.toString('base64'));
  expect(info).toEqual({ name: 'a.pdf', uncitablePages: [] });
});

test('a PDF given as bytes is checked too, even when a merge has lost its form', async () => {
  const { info } = await checkCitable(pdfDocument(form([RENT], { formless: true })));
  expect(info.warnings).toEqual([expect.stringContaining('950 dollars')]);
});
