import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { rulesOf } from '../../test/exchanges.ts';
import { agreeing, money, one, parse, statuses } from '../../test/fields.ts';
import { fieldsPrompt } from './extract.ts';

const marks = ({ items }) =>
  items.flatMap(({ path, status }) => (/found|not-stated/.test(status) ? [] : `${path} ${status}`));

describe('lists', () => {
  const PARTIES = 'It is between Acme, Inc. and Beta LLC.';
  const read = (parts, options = {}, item = z.string()) =>
    parse(PARTIES, parts, z.object({ parties: z.array(item) }), { judge: agreeing, ...options });

  test.each([
    'parties: Acme, Inc.\nparties: Beta LLC',
    '**Parties:**\n- Acme, Inc.\n- Beta LLC\n\nThat is all.',
    'parties: Acme, Inc.; Beta LLC',
    'parties[1]: Acme, Inc.\nparties[2]: Beta LLC',
  ])('reads %j', async (answer) =>
    expect((await read([[answer, PARTIES]])).data).toEqual({ parties: ['Acme, Inc.', 'Beta LLC'] }),
  );

  test('one doubtful item is marked, and the list keeps the rest', async () => {
    const result = await read(['parties: Gamma\n', ['parties: Beta LLC', PARTIES]]);
    expect(result).toMatchObject({
      ok: false,
      data: { parties: ['Beta LLC'] },
      findings: [{ path: 'fields.parties[0]' }],
    });
    expect([statuses(result), marks(result.fields.parties)]).toEqual([['partial'], ['parties[0] uncited']]);
    expect(result.reports[0].claims.map(({ status }) => status)).toEqual(['uncited', 'supported']);
  });

  test('so is an item that the schema refuses, counted among the doubtful ones', async () => {
    const parts = ['parties: Gamma\n', ['parties: Acme, Inc.\nparties: Beta LLC', PARTIES]];
    const plain = { properties: { parties: { type: 'array', items: { maxLength: 8 } } } };
    for (const { data, fields } of [
      await read(parts, {}, z.string().max(8)),
      await parse(PARTIES, parts, plain, { judge: agreeing }),
    ])
      expect([data.parties, marks(fields.parties)]).toEqual([
        ['Beta LLC'],
        ['parties[0] uncited', 'parties[1] invalid'],
      ]);
  });

  test('a list that was cut off is missing', async () =>
    expect(statuses(await read([['parties: Beta LLC\n', PARTIES]], { stop: 'max_tokens' }))).toEqual([
      'missing',
    ]));
});

describe('records', () => {
  const ROWS = ['| Bolt, M8 | 2 | $5.00 |', '| Nut | 10 | $1,200.00 |'];
  const TABLE = ['| Item | Quantity | Price |', '|---|---|---|', ...ROWS].join('\n');
  const line = z.object({
    item: z.string(),
    quantity: z.int(),
    price: z.number(),
    note: z.string().optional(),
  });
  const invoice = (...parts) => parse(TABLE, parts, z.object({ lines: z.array(line) }));
  const BOLT = ['lines: item=Bolt, M8 | quantity=2 | price=$5.00 | note=not stated\n', ROWS[0]];

  test('each cell is found under its header', async () => {
    const { data, outcome } = await invoice(BOLT, [
      '- Lines: **Item**: Nut; Quantity: 10; Price: $1,200',
      ROWS[1],
    ]);
    expect([outcome, data.lines]).toEqual([
      'passed',
      [
        { item: 'Bolt, M8', quantity: 2, price: 5 },
        { item: 'Nut', quantity: 10, price: 1200 },
      ],
    ]);
  });

  test.each([
    ['item=Nut | quantity=2 | price=$1,200', ROWS[1], 'lines[1].quantity unsupported'],
    ['item=Nut | quantity=2 | price=$1,200', ROWS.join('\n'), 'lines[1].quantity conflicting'],
    ['item=Nut | quantity=10', ROWS[1], 'lines[1].price invalid'],
    ['Nut', ROWS[1], 'lines[1] invalid'],
  ])('%s is left out, and marked', async (cells, quote, mark) => {
    const { data, fields } = await invoice(BOLT, [`lines: ${cells}`, quote]);
    expect([data.lines.length, marks(fields.lines)]).toEqual([1, [mark]]);
  });
});

test('a cell is not taken from a row whose name only starts like its own', async () => {
  const table = '| Item | Price |\n|---|---|\n| Nut | $1 |\n| Nut, large | $2 |';
  const fields = z.object({ lines: z.array(z.object({ item: z.string(), price: z.number() })) });
  const read = async (price) =>
    (await parse(table, [[`lines: item=Nut | price=${price}`, table]], fields)).data.lines;
  expect([await read('$1'), await read('$2')]).toEqual([[{ item: 'Nut', price: 1 }], undefined]);
});

describe('nested fields', () => {
  const TEXT = 'Acme Ltd signs by Ann Lee, Director, and by Bob Ray, Secretary. Beta LLC signs by Cy Fox.';
  const person = z.object({ name: z.string(), title: z.string().nullable() });
  const fields = z.object({ parties: z.array(z.object({ name: z.string(), signatories: z.array(person) })) });

  test('are asked for part by part', () =>
    expect(fieldsPrompt(fields)).toContain(
      '- parties[n].name: <text>\n- parties[n].signatories: <a list, with a line for each item; written as name=… | title=…>',
    ));

  test.each([
    [
      'parties[1].signatories: name=Ann Lee | title=Director',
      'parties[1].signatories: name=Bob Ray | title=Chair',
    ],
    [
      '- **parties[1].signatories[0].name**: Ann Lee\nparties[1].signatories[1].name: Bob Ray',
      'parties[1].signatories[0].title: Director\nparties[1].signatories[1].title: Chair',
    ],
  ])('are read, checked and marked value by value, case %#', async (...lines) => {
    const claims = [];
    const judge = (items) => agreeing(items.map(({ claim }) => claims.push(claim)));
    const answer = [
      'parties[1].name: Acme Ltd',
      ...lines,
      'parties[2].name: Beta LLC',
      'parties[2].signatories: not stated',
    ];
    const result = await parse(TEXT, [[answer.join('\n'), TEXT]], fields, { judge });
    expect(result.data.parties).toEqual([
      {
        name: 'Acme Ltd',
        signatories: [
          { name: 'Ann Lee', title: 'Director' },
          { name: 'Bob Ray', title: null },
        ],
      },
      { name: 'Beta LLC', signatories: [] },
    ]);
    expect([marks(result.fields.parties), rulesOf(result)]).toEqual([
      ['parties[0].signatories[1].title unsupported'],
      ['field-unsupported'],
    ]);
    expect(claims).toEqual([
      'The parties include Acme Ltd.',
      'The signatories of Acme Ltd include Ann Lee.',
      'The title of Ann Lee is Director.',
      'The signatories of Acme Ltd include Bob Ray.',
      'The parties include Beta LLC.',
    ]);
  });
});

test.each([
  ['$5,000', 'found', { amount: 5000, currency: 'USD' }],
  ['Unlimited', 'found', 'unlimited'],
  ['modest', 'invalid', null],
])('a union reads %s', async (written, status, value) => {
  const cap = z.union([money, z.literal('unlimited')]);
  expect(await one('cap', cap, written, `The cap is ${written}.`)).toMatchObject({ status, value });
});

test.each([
  [{ type: 'string', pattern: '^INV\\-\\d+$' }, 'INV-12', 'found'],
  [{ type: 'string', pattern: '^INV\\-\\d+$' }, 'ORD-12', 'invalid'],
  [{ type: 'string', pattern: '^\\p{L}+$', format: 'email' }, 'Ann', 'found'],
  [{ type: 'string', not: { const: 'Ann' } }, 'Ann', 'invalid'],
  [{ type: 'number', multipleOf: 0.01 }, '19.99', 'found'],
  [{ type: 'number', exclusiveMaximum: 20 }, '20', 'invalid'],
])('plain JSON Schema %j makes %s %s, whatever the field is called', async (property, value, status) => {
  const [name, $schema] = ['编号 a/b', 'http://json-schema.org/draft-07/schema#'];
  const text = `${name}: ${value}`;
  const fields = { $schema, properties: { [name]: property, other: {} }, required: [name, 'other'] };
  expect(statuses(await parse(text, [[text, text]], fields, { judge: agreeing }))[0]).toBe(status);
});

test('plain JSON Schema drops only the items of a list that it refuses', async () => {
  const fields = { properties: { fee: { type: 'array', items: { type: 'number', maximum: 100 } } } };
  const lines = ['fee: 500\n', 'fee: 50\n', 'fee: 700\n'];
  const result = await parse(
    lines.join(''),
    lines.map((line) => [line, line]),
    fields,
    { judge: agreeing },
  );
  expect(result.fields.fee).toMatchObject({ status: 'partial', value: [50] });
  expect(result.fields.fee.reason).toBe('fee[0]: The schema refuses it: 500 is greater than 100.');
});

test('each type of a plain JSON Schema union keeps its own constraints', async () => {
  const fields = { properties: { cap: { anyOf: [{ type: 'number', maximum: 100 }, { const: 'none' }] } } };
  const read = async (value) =>
    statuses(await parse(`Cap: ${value}`, [[`cap: ${value}`, `Cap: ${value}`]], fields))[0];
  expect(await Promise.all(['50', '500', 'none'].map(read))).toEqual(['found', 'invalid', 'found']);
});
