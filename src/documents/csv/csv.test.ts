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

test.each([
  ['Amount\n1234,56\n7\n-1.000,5', 'Amount: -1.000,5'],
  ['1234,56', '1234,56'],
  ['Amount\n$1,234,567.50', 'Amount: $1,234,567.50'],
])('the commas of one column of numbers split nothing: %j', async (text, expected) => {
  const { places, notes } = await read('a.csv', text);
  expect(places.at(-1).split(' → ')[1]).toBe(expected);
  expect(notes).toEqual([expect.stringContaining('one column')]);
});

test('two columns of numbers under two names stay two', async () => {
  expect(await last('x,y\n1234,56')).toBe('row 2 → x: 1234 | y: 56');
});

test.each(['gb18030', 'windows-1252', 'utf-16le'])(
  '%s, named for other files, leaves UTF-8 alone',
  async (encoding) => {
    expect(await last('品名,价格\n桌子,120', { encoding })).toBe('row 2 → 品名: 桌子 | 价格: 120');
  },
);

test('UTF-16 with no BOM is read when it is named', async () => {
  expect(await last(Buffer.from('Desk,120', 'utf16le'), { encoding: 'utf-16le' })).toBe('row 1 → Desk | 120');
});
