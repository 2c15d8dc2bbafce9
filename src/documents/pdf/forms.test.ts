import { expect, test } from 'vitest';
import { read } from '../../../test/office.ts';
import { makePdf } from '../../../test/pdfs.ts';
import { openPdf } from '../../pdf/pdf.ts';
import { pdfDocument } from '../builders.ts';
import { checkCitable } from './citable.ts';

// Printed lines start at x = 72, and y = 700, 685 and so on. A letter is 6 points wide.
const at = (x, y, width = 80) => `/Rect [${x} ${y - 3} ${x + width} ${y + 10}]`;
const field = (value, x, y, more = '') =>
  `/Subtype /Widget /FT /Tx /T (f${x}-${y}) /V ${value} ${at(x, y)} ${more}`;
const box = (state, x, y) =>
  `/Subtype /Widget /FT /Btn /T (pets${x}) /V /${state} /AS /${state} /AP << /N << /Yes 6 0 R >> >> ${at(x, y, 10)}`;
const RENT = field('(950 dollars)', 160, 700);
const form = (annotations, lines = ['Monthly rent:'], options?) =>
  makePdf([['Cover'], { lines, annotations }], options);

test.each([
  [
    'values after their labels, in whatever order they are stored',
    ['Monthly rent:', 'Notice period:'],
    [field('(45 days)', 160, 685), RENT],
    'Monthly rent: 950 dollars\nNotice period: 45 days\n',
  ],
  [
    'a blank inside a sentence',
    ['Rent is _____________ dollars.'],
    [field('(950)', 118, 700)],
    'Rent is 950 dollars.\n',
  ],
  [
    'an empty field beside a filled one',
    ['Name:', { text: 'City:', x: 300, y: 700 }],
    [field('()', 110, 700), field('<feff4e0a6d77>', 340, 700)],
    'Name: [not filled in] City: 上海\n',
  ],
  [
    'boxes before their labels',
    [
      { text: 'Yes', x: 90, y: 700 },
      { text: 'No', x: 150, y: 700 },
    ],
    [box('Off', 72, 700), box('Yes', 132, 700)],
    '☐ Yes ☑ No\n',
  ],
  [
    'rows of fields under their headers',
    ['Item             Price', { text: 'Signed', y: 600 }],
    [field('(40)', 170, 660), field('(Chair)', 72, 660), field('(Desk)', 72, 680), field('()', 170, 680)],
    'Item Price\nDesk | [not filled in]\nChair | 40\nSigned\n',
  ],
  [
    'the label of a choice, not its code',
    ['Country:'],
    [
      `/Subtype /Widget /FT /Ch /Ff 131072 /T (c) /V (DE) /Opt [[(FR) (France)] [(DE) (Germany)]] ${at(130, 700)}`,
    ],
    'Country: Germany\n',
  ],
  [
    'a typed amendment',
    ['Monthly rent: 900'],
    [`/Subtype /FreeText /Contents (Now 975.) ${at(200, 700)}`],
    'Monthly rent: 900 [typed: Now 975.]\n',
  ],
])('a filled form is sent as it looks: %s', async (_, lines, annotations, text) => {
  const { block, info } = await read('a.pdf', form(annotations, lines));
  expect(block.source.data).toBe(`Cover\n${text}`);
  expect(info.warnings).toBeUndefined();
  expect(info.notes).toEqual([expect.stringContaining('sent as text')]);
});

test('a value keeps its page and its own box, even when a merge has lost the form', async () => {
  const { block, info } = await read('a.pdf', form([RENT], undefined, { formless: true }));
  const mark = info.map.find(({ start }) => start === block.source.data.indexOf('950'));
  expect(mark).toMatchObject({ label: 'p. 2', page: 2, rect: { x: expect.closeTo(160 / 612) } });
});

test('the image of a page shows its values', async () => {
  const image = async (value) => (await openPdf(form([field(value, 160, 700)]))).png(2, 400).bytes;
  expect(await image('(950)')).not.toEqual(await image('(111)'));
});

test.each([
  ['/Subtype /Text /Contents (Agreed at 875)', 'Agreed at 875'],
  ['/Subtype /StrikeOut', 'a line through text'],
])('%s is no part of the page, and is warned of', async (annotation, text) => {
  for (const annotations of [[annotation], [annotation, RENT]]) {
    const { info } = await read('a.pdf', form(annotations));
    expect(info.warnings).toEqual([expect.stringMatching(`on page 2 .* cannot be cited: ${text}$`)]);
  }
});

test('empty, hidden and password fields, and links, change nothing', async () => {
  const bytes = form([
    field('()', 160, 700),
    box('Off', 72, 600),
    field('(old)', 160, 680, '/F 2'),
    field('(secret)', 160, 660, '/Ff 8192'),
    '/Subtype /Link /Contents (Go)',
  ]);
  const { block, info } = await read('a.pdf', bytes);
  expect(block.source.data).toBe(bytes.toString('base64'));
  expect(info).toEqual({ name: 'a.pdf', uncitablePages: [] });
});

test('a PDF given as bytes is sent as it is, with a warning that names its values', async () => {
  const { info } = await checkCitable(pdfDocument(form([RENT, box('Yes', 72, 600)])));
  expect(info.warnings).toEqual([expect.stringMatching(/950 dollars; ☑ pets72$/)]);
});
