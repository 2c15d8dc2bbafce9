import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { read } from '../../../test/office.ts';

/** Rows are written with " / " between them. */
const sheet = (rows) => read('a.csv', `sep=,\n${rows.split(/ ?\/(?: |$)/).join('\n')}`);
const blocksOf = async (rows) => (await sheet(rows)).block.source.content.map(({ text }) => text);
const sends = async (_, rows, ...expected) =>
  expect(await blocksOf(rows)).toEqual(expect.arrayContaining(expected));

describe('a header', () => {
  // biome-ignore format: a table
  test.each([
    ['under details with colons', 'Customer:,Acme,Date:,March / Item,Qty,Price,Total / Desk,2,100,200', 'Item: Desk | Qty: 2 | Price: 100 | Total: 200'],
    ['under details without', 'Customer,Acme,Date,March / Item,Qty,Price,Total / Desk,2,100,200', 'Item: Desk | Qty: 2 | Price: 100 | Total: 200'],
    ['under details with figures', 'Customer,Acme,Ref,AB / Invoice,1042,Due,2026-03-05 / Item,Qty,Price,Total / Desk,2,100,200', 'Invoice | 1042 | Due | 2026-03-05', 'Item: Desk | Qty: 2 | Price: 100 | Total: 200'],
    ['under details in Chinese', '客户：甲公司,日期：三月,经办：王 / 货物,箱数,运费 / 桌子,2,100', '货物: 桌子 | 箱数: 2 | 运费: 100'],
    ['with a colon in each name', 'Item:,Price: / Desk,120', 'Item: Desk | Price: 120'],
    ['over a first row that has no figures', 'Name,Maths,Art / Ann,Absent,Absent / Bo,70,80', 'Name: Bo | Maths: 70 | Art: 80'],
    ['of three rows, with nothing merged', '部门,2025年,,, / ,上半年,,下半年, / ,收入,成本,收入,成本 / 华东,120,80,150,95', '部门: 华东 | 2025年 上半年 收入: 120 | 2025年 上半年 成本: 80 | 2025年 下半年 收入: 150 | 2025年 下半年 成本: 95'],
    ['whose groups are written in each column', 'Zone,North,North,South,South / ,In,Out,In,Out / A,1,2,3,4', 'Zone: A | North In: 1 | North Out: 2 | South In: 3 | South Out: 4'],
    ['with a row of units', 'Drug,Dose,Weight / ,(mg),(kg) / Alpha,5,70', 'Drug: Alpha | Dose (mg): 5 | Weight (kg): 70'],
    ['with a unit under one name only', 'Item,Weight,From / ,kg, / Desk,12,2026-03-15', 'Item: Desk | Weight kg: 12 | From: 2026-03-15'],
    ['over a caption in its first column of figures', 'Item,2024,2025 / ,(in millions), / Revenue,500,620', 'Item: Revenue | 2024: 500 | 2025: 620'],
    ['whose years carry marks', 'At December 31:,2019 (1),2018 / Cash,5,6', 'At December 31: Cash | 2019 (1): 5 | 2018: 6'],
    ['whose names are wrapped over two rows', ',,Net of,Paid in / ,Gross,tax,cash / Rent,5,4,3', 'Rent | Gross: 5 | Net of tax: 4 | Paid in cash: 3'],
    ['of one year', 'Item,2025 / Revenue,500', 'Item: Revenue | 2025: 500'],
    ['under a caption at the right', ',,(in millions) / ,2024,2025 / Revenue,500,620', '(in millions)', 'Revenue | 2024: 500 | 2025: 620'],
    ['over a section', 'Line,2024,2025 / Assets / Cash,5,6 / Debts / Loan,7,8', 'Debts', 'Line: Loan | 2024: 7 | 2025: 8'],
    ['that names only the first section', 'Fruit,Price / Pear,2 / Vegetables / Leek,3', 'Fruit: Pear | Price: 2', 'Leek | Price: 3'],
    ['is not made of amounts that look like years', 'Rent,1950,2000 / Food,300,400', 'Food | 300 | 400'],
  ])('%s', sends);
});

describe('no expense is sent under the income header', () => {
  // biome-ignore format: a table
  test.each([
    ['side by side', 'Income,,,Expenses, / Item,Amount,,Item,Amount / Salary,5000,,Rent,900 / ,,,Food,300', 'Item: Salary | Amount: 5000', 'Expenses', 'Item: Food | Amount: 300'],
    ['side by side, under titles alone', 'Income,,,Expenses, / Salary,5000,,Rent,900 / Bonus,70,,Food,300', 'Salary | 5000', 'Rent | 900'],
    ['side by side, with no column between', 'Income,,Expenses, / Item,Amount,Item,Amount / Salary,5000,Rent,900', 'Income Item: Salary | Income Amount: 5000 | Expenses Item: Rent | Expenses Amount: 900'],
    ['with a second header and no gap', 'Income,Amount / Salary,5000 / Expenses,Amount / Rent,900', 'Expenses: Rent | Amount: 900'],
    ['with the years again', '收入,2024,2025 / 工资,50,60 / 支出,2024,2025 / 房租,9,10', '支出: 房租 | 2024: 9 | 2025: 10'],
    ['with the name over the figures', 'Item,Income / Salary,5000 / / Item,Expenses / Rent,900', 'Item: Rent | Expenses: 900'],
    ['with an empty corner', ',Income / Salary,5000 / ,Expenses / Rent,900', 'Rent | Expenses: 900'],
    ['after a line that names the section', 'Income,Amount / Salary,5000 / Expenses / Rent,900', 'Expenses', 'Rent | Amount: 900'],
    ['with that line under the figures\' name', 'Item,Income / Salary,5000 / Expenses / Rent,900', 'Item: Rent | 900'],
    ['after a section with its own total', 'Income,Amount / Salary,5000 / / Expenses,1200 / Rent,900', 'Rent | Amount: 900'],
  ])('%s', sends);

  test('tables side by side are sent in turn, each under its title', async () => {
    expect(await blocksOf('In,,,Out, / Item,Sum,,Item,Sum / Pay,50,,Rent,9')).toEqual([
      'In',
      'Item | Sum',
      'Item: Pay | Sum: 50',
      'Out',
      'Item | Sum',
      'Item: Rent | Sum: 9',
    ]);
  });
});

describe('one table stays one', () => {
  // biome-ignore format: a table
  test.each([
    ['with empty columns between its years', 'Line,Note,,2024,,2025 / Cash,4,,50,,60', 'Line: Cash | Note: 4 | 2024: 50 | 2025: 60'],
    ['with an empty column before more words', 'Name,Age,,City,Pay / Ann,30,,Leeds,900', 'Name: Ann | Age: 30 | City: Leeds | Pay: 900'],
    ['with a total after a gap', 'Item,Qty,Sum / Desk,2,200 / / Total,,200', 'Item: Total | Sum: 200'],
    ['with words in a column of figures', 'Item,Price / Lamp,9 / Chair,Sold out / Desk,120', 'Item: Desk | Price: 120'],
    ['with a note under it', 'Item,Price / Desk,120 / / Prices exclude tax.', 'Prices exclude tax.'],
    ['with a row that has only its name', 'Item,Price / Lamp,9 / Chair / Desk,120', 'Item: Desk | Price: 120'],
    ['with amounts that look like years', 'Item,Low,High / Lamp,9,12 / Desk,1995,2000 / Sofa,700,900', 'Item: Sofa | Low: 700 | High: 900'],
    ['with a second table of words under it', 'Name,Role / Ann,Owner / / City,Country / Lyon,France', 'City: Lyon | Country: France'],
  ])('%s', sends);
});

test.each([
  [
    'two rows that could each be the header',
    'Grower,Hill Farm / Fruit,Crates / Pears,12',
    'Column A: Pears | Column B: 12',
  ],
  [
    'words after a gap',
    'Income,Planned / Salary,5000 / / Outgoings,Spent / Rent,900',
    'Column A: Rent | Column B: 900',
  ],
  [
    'a narrower table with no header',
    'Item,Qty,Price / Desk,2,100 / / Tax,20%',
    'Column A: Tax | Column B: 20%',
  ],
  [
    'names at the end of their groups',
    ',,H1,,H2 / Zone,In,Out,In,Out / A,1,2,3,4',
    'Column A: A | Column B: 1 | Column C: 2 | Column D: 3 | Column E: 4',
  ],
])('cells go by letter, with a note, for %s', async (_, rows, last) => {
  expect((await blocksOf(rows)).at(-1)).toBe(last);
  expect((await sheet(rows)).notes).toEqual([expect.stringContaining('by column letter')]);
});

test('whatever the layout, each cell is sent once, from its own row', async () => {
  const cell = fc.constantFrom('', '', 'Item', 'Amount', 'Rent', 'Due:', '2024', '2025', 'number');
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(cell, { maxLength: 6 }), { maxLength: 10 }), async (grid) => {
      const rows = [...grid, ['number']].map((cells, row) =>
        cells.map((text, column) => (text === 'number' ? `$7.${row}${column}%` : text)),
      );
      const { places } = await read('a.csv', `sep=,\n${rows.join('\n')}`);
      rows.forEach((cells, row) => {
        for (const figure of cells.filter((text) => text.startsWith('$')))
          expect(
            places.filter((place) => place.includes(figure)).map((place) => place.split(' → ')[0]),
          ).toEqual([`row ${row + 1}`]);
      });
    }),
  );
});
