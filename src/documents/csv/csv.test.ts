import { expect, test } from 'vitest';
import { read } from '../../../test/office.ts';

const last = async (text, options?) => (await read('a.csv', text, options)).places.at(-1);

test.each([
  ['commas', 'Item,Price\nLamp,"9,5"\nDesk,"12,5"\n', 3],
  ['semicolons and decimal commas', 'Item;Price\r\nLamp;9,5\r\nDesk;12,5', 3],
  ['tabs and a BOM', '\ufeffItem\tPrice\nDesk\t12,5\n', 2],
  ['a sep= line', 'sep=|\nItem|Price\nDesk|12,5\n', 2],
  ['old Mac line ends and spaces', 'Item, Price\rDesk, "12,5" \r', 2],
  ['a title and empty rows', 'Prices, net\n\nItem;Price\n;\nLamp;9,5\n\nDesk;12,5\n;\n', 7],
  ['empty columns', ',Item,Price,\n,Desk,"12,5",\n', 2],
  ['a line end inside a value', 'Item,Price\n"Tall\nlamp",9\nDesk,"12,5"', 3],
])('%s', async (_, text, row) => {
  expect(await last(text)).toBe(`row ${row} → Item: Desk | Price: 12,5`);
});

test.each([
  [
    'lines above a wider table',
    'Prepared by,Ann\nItem,Size,Price\nDesk,L,120',
    'Item: Desk | Size: L | Price: 120',
  ],
  [
    'lines above a table of the same width',
    'Prepared by,Ann\n\nItem,Price\nDesk,120',
    'Item: Desk | Price: 120',
  ],
  ['a dated line above a table', 'Exported,2026-03-05\nItem,Price\nDesk,120', 'Item: Desk | Price: 120'],
  ['years under an empty corner', ',2025,2026\nRent,900,950', 'Rent | 2025: 900 | 2026: 950'],
  ['no header', 'Lamp,9\nChair,free\nDesk,120', 'Desk | 120'],
  ['a form', 'Tenant:,Acme\nRent:,900', 'Rent: | 900'],
  ['a second table', 'Item,Price\nDesk,120\n\nFees\nService,Days\nDelivery,3', 'Service: Delivery | Days: 3'],
  [
    'a gap before a row with no figure',
    'Item,Price\nLamp,9\n\nChair,n/a\nDesk,120',
    'Item: Desk | Price: 120',
  ],
  [
    'a gap before a row with words for a figure',
    'Item,Price\nLamp,9\n\nChair,on request\nDesk,120',
    'Item: Desk | Price: 120',
  ],
  ['a gap among rows of words', 'Name,Role\nAnn,Owner\n\nBo,Agent\nCy,Tenant', 'Name: Cy | Role: Tenant'],
  ['more cells than headers', 'Item,Price\nLamp,9\nDesk,120,oak', 'Item: Desk | Price: 120 | oak'],
  ['an inch mark', 'Item,Size\nDesk,48" wide', 'Item: Desk | Size: 48" wide'],
])('headers, with %s', async (_, text, expected) => {
  expect((await last(text)).split(' → ')[1]).toBe(expected);
});

test('another encoding is named, never guessed', async () => {
  const bytes = Buffer.from('c6b7c3fb2cbcdbb8f10ad7c0d7d32c313230', 'hex');
  await expect(last(bytes)).rejects.toMatchObject({
    code: 'invalid-encoding',
    next: expect.stringContaining('--encoding'),
  });
  expect(await last(bytes, { encoding: 'gb18030' })).toBe('row 2 → 品名: 桌子 | 价格: 120');
});

test('a quote that is never closed is refused by row', async () => {
  await expect(last('Item,Price\nLamp,9\n"Desk,120\n')).rejects.toThrow(
    'a.csv: A quote in row 3 is never closed.',
  );
});
