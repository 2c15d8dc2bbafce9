import { expect, test } from 'vitest';
import { makePptx, read, shape, textBody } from '../../../test/office.ts';

const pptx = (...slides) => read('a.pptx', makePptx(slides));
const role = (type) => `<p:nvPr><p:ph type="${type}"/></p:nvPr>`;
const run = (text, attributes = '', inner = '') =>
  `<a:r><a:rPr ${attributes}>${inner}</a:rPr><a:t>${text}</a:t></a:r>`;

test('slides come in the order of the show, each with its title first and its notes last', async () => {
  const { places } = await pptx(
    {
      shapes: `<p:grpSp>${shape(['Rent is 900.', '', '押金两个月。'])}</p:grpSp>${shape(['Terms'], role('title'))}${shape(['1'], role('sldNum'))}`,
      notesSlide: `<p:notes>${shape(['Say it twice.'], role('body'))}${shape(['1'], role('sldNum'))}</p:notes>`,
    },
    { shapes: shape(['End']) },
  );
  expect(places).toEqual([
    'slide 1, title → Terms',
    'slide 1, paragraph 1 → Rent is 900.',
    'slide 1, paragraph 2 → 押金两个月。',
    'slide 1, notes → Speaker notes: Say it twice.',
    'slide 2, paragraph 1 → End',
  ]);
});

test('what is left out is named, and a hidden slide keeps its number', async () => {
  const { places, notes } = await pptx(
    { shapes: shape(['Old']), hidden: true },
    {
      shapes: `${shape(['New'])}${shape(['Secret'], '<p:cNvPr hidden="1"/>')}<p:graphicFrame><c:chart/></p:graphicFrame>`,
      comments: '<cmLst/>',
      slideLayout: `<p:sldLayout>${shape(['Confidential'])}</p:sldLayout>`,
    },
  );
  expect(places).toEqual(['slide 2, paragraph 1 → New']);
  expect(notes.join()).toMatch(/Hidden text.*charts.*Comments.*Hidden slides are not sent: 1\..*layouts/);
});

test('text keeps its numbers, and the formatting that changes its meaning', async () => {
  const item = (level, type, runs) => `<a:pPr lvl="${level}"><a:buAutoNum type="${type}"/></a:pPr>${runs}`;
  const { block } = await pptx({
    shapes: shape([
      item(0, 'arabicPeriod', run('10') + run('6', 'baseline="30000"')),
      item(1, 'alphaLcParenBoth', run('900', 'strike="sngStrike"') + run('950', 'strike="noStrike"')),
      item(
        0,
        'arabicPeriod',
        run('m', '', '<a:latin typeface="Symbol"/>') + run('g\uf0a3', '', '<a:sym typeface="Symbol"/>'),
      ),
    ]),
  });
  expect(block.source.data).toBe('1. 10⁶\n\n(a) ~~900~~950\n\n2. μg≤\n\n');
});

test('a table names its cells, under a merged header too', async () => {
  const cell = (text, attributes = '') => `<a:tc ${attributes}>${textBody(text)}</a:tc>`;
  const rows = [
    cell('Zone', 'rowSpan="2"') + cell('Price', 'gridSpan="2"') + cell('', 'hMerge="1"'),
    cell('', 'vMerge="1"') + cell('net') + cell('gross'),
    cell('North') + cell('10') + cell('12'),
  ];
  const { places } = await pptx({
    shapes: `<p:graphicFrame><a:tbl><a:tblPr firstRow="1"/>${rows.map((row) => `<a:tr>${row}</a:tr>`).join('')}</a:tbl></p:graphicFrame>`,
  });
  expect(places.at(-1)).toBe('slide 1, table 1, row 3 → Zone: North | Price net: 10 | Price gross: 12');
});
