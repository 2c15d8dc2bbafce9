import { expect, test } from 'vitest';
import { makeXlsx, read, shape, sheetData } from '../../../test/office.ts';

const xlsx = (sheets, options?) => read('a.xlsx', makeXlsx(sheets, options));
const merges = (...ranges) =>
  `<mergeCells>${ranges.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>`;

async function shown(cell, options) {
  return (await xlsx({ S: sheetData([[cell]]) }, options)).block.source.content[1].text;
}

test.each([
  [0.125, '0.0%', '12.5%'],
  [0.125, 10, '12.50%'],
  [1234.5, '"$"#,##0.00', '$1,234.50'],
  [-1234.5, '_(* #,##0.00_);_(* \\(#,##0.00\\)', '(1,234.50)'],
  [1234.5, '[$¥-804]#,##0.00', '¥1,234.50'],
  [-1234, '#,##0;[Red]#,##0', '-1,234'],
  [-1234, '"$"#,##0_);[Red]"$"#,##0', '-$1,234'],
  [-1234, '#,##0;"△"#,##0', '△1,234'],
  [-0.1, '0;[Red]0', '0'],
  [46086, 14, '2026-03-05'],
  [46086.75, 14, '2026-03-05'],
  [59, 14, '1900-02-28'],
  [61, 14, '1900-03-01'],
  [46086, 31, '2026年3月5日'],
  [46086, 'd mmmm yyyy', '5 March 2026'],
  [1.5, '[h]:mm', '36:00'],
  [42, '00000', '00042'],
  [0.1 + 0.2, 'General', '0.3'],
  [123456789012345, 'General', '123456789012345'],
])('%s in the format %s is sent as %s', async (value, format, text) => {
  expect(await shown([value, 1], { formats: [format] })).toBe(text);
});

test('dates in a workbook that counts from 1904 are the same days, and spans the same length', async () => {
  expect(await shown([44624, 1], { formats: [14], from1904: true })).toBe('2026-03-05');
  expect(await shown([1.5, 1], { formats: ['[Red][h]:mm'], from1904: true })).toBe('36:00');
});

test('shared text loses its reading aids and escapes, and keeps its superscripts', async () => {
  const strings = [
    '<r><t>東京_x000A_10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r><rPh><t>トウキョウ</t></rPh>',
  ];
  expect(await shown(' t="s"><v>0</v>', { strings })).toBe('東京\n10²');
});

test('formulas give their saved result, and a note when there is none', async () => {
  const { places, notes } = await xlsx({
    S: sheetData([
      ['><f>1+2</f><v>3</v>', ' t="e"><f>1/0</f><v>#DIV/0!</v>', ' t="b"><v>1</v>', '><f>A1</f><v></v>'],
    ]),
  });
  expect(places[1]).toBe('S, row 1 → 3 | #DIV/0! | TRUE');
  expect(notes).toEqual([expect.stringContaining('no saved result')]);
});

test('a merged title, a header on two rows and a cell merged downwards', async () => {
  const rows = [
    ['Price list'],
    [],
    ['Zone', 'Q1', null, 'Note'],
    [null, 'Units', 'Price'],
    ['North', 1, 2, 'new'],
    [null, 3, 4],
  ];
  const { places, info } = await xlsx({
    Prices: sheetData(rows) + merges('A1:D1', 'A3:A4', 'B3:C3', 'D3:D4', 'A5:A6'),
  });
  expect(places.slice(0, 2)).toEqual(['Prices → Sheet: Prices', 'Prices, row 1 → Price list']);
  expect(places.at(-1)).toBe('Prices, row 6 → Zone: North | Q1 Units: 3 | Q1 Price: 4');
  expect(info.map.at(-1).row).toEqual({
    headers: ['Zone', 'Q1 Units', 'Q1 Price', 'Note'],
    cells: ['North', '3', '4', ''],
  });
});

test('hidden sheets, rows and columns are not sent, and notes say so', async () => {
  const rows = [
    ['Item', 'Cost', 'Price'],
    ['Old', 1, 2],
    ['Desk', 80, 120],
  ];
  const Prices = `<cols><col min="2" max="2" hidden="1"/></cols>${sheetData(rows, [2])}`;
  const { places, notes } = await xlsx(
    { Prices, Margins: sheetData([['secret']]), Empty: '', 条款: sheetData([['无']]) },
    { hidden: ['Margins'] },
  );
  expect(places).toEqual([
    'Prices → Sheet: Prices',
    'Prices, row 1 → Item | Price',
    'Prices, row 3 → Item: Desk | Price: 120',
    '条款 → Sheet: 条款',
    '条款, row 1 → 无',
  ]);
  expect(notes.join()).toMatch(/Hidden columns of Prices.*Hidden rows of Prices.*hidden sheet Margins/);
});

test('cells with no address, a far corner and a merge of the whole sheet cost nothing', async () => {
  const S = `<sheetData><row><c><v>1</v></c><c><v>2</v></c></row><row r="1048576"><c r="XFD1048576"><v>3</v></c></row></sheetData>${merges('C2:XFD1048575')}`;
  expect((await xlsx({ S })).places.slice(1)).toEqual(['S, row 1 → 1 | 2', 'S, row 1048576 → 3']);
});

test('words under a merged header cell are data, not more header', async () => {
  const rows = [
    ['Name', null, 'Role'],
    ['Ann', 'Lee', 'Owner'],
    ['Bo', 'Wu', 'Agent'],
  ];
  expect((await xlsx({ S: sheetData(rows) + merges('A1:B1') })).places.at(-1)).toBe(
    'S, row 3 → Name: Bo | Name: Wu | Role: Agent',
  );
});

const texts = async (S, options?) =>
  (await xlsx({ S }, options)).block.source.content.slice(1).map(({ text }) => text);

test('a header of three merged rows names each figure', async () => {
  const rows = [
    ['Team', '2026'],
    [null, 'Spring', null, 'Autumn'],
    [null, 'In', 'Out', 'In', 'Out'],
    ['East', 1, 2, 3, 4],
  ];
  expect((await texts(sheetData(rows) + merges('A1:A3', 'B1:E1', 'B2:C2', 'D2:E2'))).at(-1)).toBe(
    'Team: East | 2026 Spring In: 1 | 2026 Spring Out: 2 | 2026 Autumn In: 3 | 2026 Autumn Out: 4',
  );
});

test('a second table takes its own header, of two rows', async () => {
  const table = (name, price) => [['Band', name], ['kg', 2025, 2026], [1, price, price + 1], []];
  const S = sheetData([...table('Home', 4), ...table('Abroad', 14)]) + merges('B1:C1', 'B5:C5');
  expect((await texts(S)).at(-1)).toBe('Band kg: 1 | Abroad 2025: 14 | Abroad 2026: 15');
});

test('merged titles of tables side by side stay with their own', async () => {
  const rows = [
    ['In', null, null, 'Out'],
    ['Source', 'Sum', null, 'Payee', 'Paid'],
    ['Pay', 50, null, 'Rent', 9],
  ];
  expect((await texts(sheetData(rows) + merges('A1:B1', 'D1:E1'))).slice(2)).toEqual([
    'Source: Pay | Sum: 50',
    'Out',
    'Payee | Paid',
    'Payee: Rent | Paid: 9',
  ]);
});

test('bold type tells the header from the details above it', async () => {
  const bold = (text) => ` s="1" t="str"><v>${text}</v>`;
  const S = sheetData([
    ['Grower', 'Hill Farm'],
    [bold('Fruit'), bold('Crates')],
    ['Pears', 12],
  ]);
  expect((await texts(S, { formats: [0], fonts: ['<b/>'] })).at(-1)).toBe('Fruit: Pears | Crates: 12');
});

test('an amount merged over three rows is stated once', async () => {
  const S = sheetData([['Item', 'Fee'], ['Desk', 2000], ['Lamp'], ['Chair'], ['Sofa', 5]]) + merges('B2:B4');
  expect((await texts(S)).slice(1)).toEqual([
    'Item: Desk | Fee: 2000',
    'Item: Lamp | Fee: (shared with the row above)',
    'Item: Chair | Fee: (shared with the row above)',
    'Item: Sofa | Fee: 5',
  ]);
});

test('a font strikes out a cell or part of one, or draws other signs', async () => {
  const strings = ['<r><t>old</t></r><r><rPr><rFont val="Arial"/></rPr><t> new</t></r>'];
  const S = sheetData([[[900, 1], ' s="1" t="s"><v>0</v>', ' s="2" t="str"><v>þ</v>']]);
  const fonts = ['<strike/>', '<name val="Wingdings"/>'];
  expect(await texts(S, { formats: [0, 0], fonts, strings })).toEqual(['~~900~~ | ~~old~~ new | ☑']);
});

const drawing = (...anchors) =>
  `<wsDr>${anchors.map(([row, xml]) => `<twoCellAnchor><from><row>${row - 1}</row></from>${xml}</twoCellAnchor>`).join('')}</wsDr>`;

test('text boxes are sent where they lie, and what is left out is named', async () => {
  const related = {
    drawing: drawing([9, `<grpSp>${shape(['From June.'])}<pic/></grpSp>`], [1, shape(['(In thousands)'])]),
    comments: '<comments/>',
  };
  const S = `${sheetData([[], ['Desk', 120]])}<headerFooter><oddHeader>&amp;CDraft</oddHeader></headerFooter>`;
  const { places, notes } = await xlsx({ S }, { related });
  expect(places.slice(1)).toEqual([
    'S, text box 1 → (In thousands)',
    'S, row 2 → Desk | 120',
    'S, text box 2 → From June.',
  ]);
  expect(notes.join()).toMatch(/printed header.*Pictures.*Comments/);
});

test('a workbook that has only a text box is not empty', async () => {
  expect(await texts('', { related: { drawing: drawing([1, shape(['Closed.'])]) } })).toEqual(['Closed.']);
});

test('a sheet that is read in many chunks loses no row at their edges', async () => {
  const rows = Array.from({ length: 5000 }, (_, at) => [at % 7 ? `桌${at}` : `A &amp; ${at}`, at]);
  const sent = await texts(sheetData(rows), { level: 0 });
  expect(sent).toEqual(rows.map((cells) => cells.join(' | ').replace('&amp;', '&')));
});
