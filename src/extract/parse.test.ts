import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { atChars, eventsOf, exchange, quoting, rulesOf, says, textDoc } from '../../test/exchanges.ts';
import { parseFields } from './extract.ts';

/** Strings are uncited text, and pairs are text with its quote. */
function parse(text, parts, fields, { stop = 'end_turn', ...options } = {}) {
  const content = parts.map((part) =>
    typeof part === 'string'
      ? says(part)
      : says(part[0], ...part.slice(1).map((quote) => quoting(text, quote))),
  );
  return parseFields(exchange([textDoc(text)], content, { stop_reason: stop }), { fields, ...options });
}

/** One field with one value, citing the whole text. Without a schema, it is asked for by name. */
async function one(name, schema, value, text, options = {}) {
  const fields = schema ? z.object({ [name]: schema }) : [name];
  return (await parse(text, [`${name}: `, [value, text]], fields, options)).fields[name];
}

const statuses = ({ fields }) => Object.values(fields).map(({ status }) => status);
const quotes = ({ citations }) => citations.map(({ passage }) => passage.text);
const [RENT, NOTICE] = ['Rent is 900.', 'Notice is 30 days.'];
const LEASE = `${RENT} ${NOTICE}`;
const money = z.object({ amount: z.number(), currency: z.string() });

describe('lines', () => {
  test('two Chinese fields each have only their own citation', async () => {
    const parts = ['租金：', ['900元', '租金为900元。'], '\n通知期：', ['30日', '通知期为30日。']];
    const { fields, data } = await parse('租金为900元。通知期为30日。', parts, ['租金', '通知期']);
    expect(data).toEqual({ 租金: '900元', 通知期: '30日' });
    expect(Object.values(fields).map(quotes)).toEqual([['租金为900元。'], ['通知期为30日。']]);
  });

  test('found, uncited, not stated and missing are told apart', async () => {
    const parts = [['rent: 900\n', RENT], 'notice: 30 days\ndeposit: not stated'];
    const result = await parse(LEASE, parts, ['rent', 'notice', 'deposit', 'term']);
    expect(statuses(result)).toEqual(['found', 'uncited', 'not-stated', 'missing']);
    expect(result.data).toEqual({ rent: '900' });
    expect(result.fields.notice).toMatchObject({ value: null, raw: '30 days', citations: [] });
    expect([result.ok, rulesOf(result)]).toEqual([false, ['field-uncited', 'field-missing']]);
    expect(result.reports[0].claims.map(({ status }) => status)).toEqual([
      'consistent',
      'uncited',
      'abstention',
    ]);
  });

  test.each([
    ['Here is what I found:\n\n- **Notice Period:** ', '\n\nI hope that helps.'],
    ['1. **notice period**: ', '.'],
    ['* NOTICE_PERIOD： ', '\r\n'],
    ['**Notice period: ', '**'],
    ['`notice_period`: **', '**'],
    ['__Notice period:__ ', ''],
    ['Notice period (written): "', '"'],
    ['| Field | Value |\n|---|---|\n| Notice period | ', ' |'],
    ['### Notice period\n', '\n\nMore below'],
    ['notice_period:\n  ', ''],
    ['{\n  "noticePeriod": "', '",\n}'],
  ])('reads %j', async (before, after) => {
    const { data } = await parse(LEASE, [before, ['30 days', NOTICE], after], ['notice_period']);
    expect(data).toEqual({ notice_period: '30 days' });
  });

  test.each(['10:30', 'https://example.com/a?b=1', '****1234', 'Acme Ltd.', 'a_b_c'])(
    'keeps %s whole',
    async (value) =>
      expect(await one('detail', undefined, value, `It is ${value} today.`)).toMatchObject({ value }),
  );

  test('a block that spans lines gives each field the quote that holds its value', async () => {
    const { fields } = await parse(LEASE, [['rent: 900\nnotice: 30 days', RENT, NOTICE]], ['rent', 'notice']);
    expect(Object.values(fields).map(quotes)).toEqual([[RENT], [NOTICE]]);
  });

  test('a block that reaches only the next name lends it nothing', async () => {
    const result = await parse(LEASE, ['rent: ', ['900\nnotice: ', LEASE], '30 days'], ['rent', 'notice']);
    expect(statuses(result)).toEqual(['found', 'uncited']);
  });

  test('the last line of an unfinished answer is missing, and nothing before a refusal counts', async () => {
    const parts = [['rent: 900', RENT], '\nnotice: ', ['30', NOTICE]];
    const names = ['rent', 'notice'];
    expect(statuses(await parse(LEASE, parts, names, { stop: 'max_tokens' }))).toEqual(['found', 'missing']);
    expect(statuses(await parse(LEASE, parts, names, { stop: 'refusal' }))).toEqual(['missing', 'missing']);
    const whole = exchange([textDoc(LEASE)], [says('rent: 900', quoting(LEASE, RENT))]);
    const cut = { ...whole, response: eventsOf(whole.response).slice(0, -3) };
    expect(statuses(await parseFields(cut, { fields: ['rent'] }))).toEqual(['missing']);
  });

  test('different values conflict, and one value twice does not', async () => {
    const text = 'Rent is $900. Later the rent is $950.';
    const twice = async (second) =>
      (await parse(text, [['rent: $900', text], '\n', [`rent: ${second}`, text]], ['rent'])).fields.rent
        .status;
    expect(await Promise.all(['$950', 'not stated', '900 dollars'].map(twice))).toEqual([
      'conflicting',
      'conflicting',
      'found',
    ]);
  });

  test('a citation that is not at its place supports nothing', async () => {
    const moved = exchange([textDoc(LEASE)], [says('rent: 900', atChars(RENT, 13, 25))]);
    const result = await parseFields(moved, { fields: ['rent'] });
    expect(rulesOf(result, 'error')).toEqual(['field-unsupported', 'quote-moved']);
  });

  test.each([
    'Not stated.',
    'N/A',
    '**not specified** in the lease',
    '未提及',
    'The lease does not mention it.',
  ])('%s is not stated', async (value) =>
    expect(statuses(await parse(LEASE, [`pets: ${value}`], ['pets']))).toEqual(['not-stated']),
  );
});

describe('values', () => {
  test.each([
    ['price', undefined, '30万元', '价款为人民币叁拾万元整。', '30万元'],
    ['price', z.number(), '30万元', '价款为人民币叁拾万元整。', 300_000],
    ['price', money, '$1,850.50', 'It costs USD 1850.50.', { amount: 1850.5, currency: 'USD' }],
    ['rent', z.number(), '1850', 'The rent is $1,850 a month.', 1850],
    ['rent', undefined, '$1,850 per month', 'The rent is $1,850 a month.', '$1,850 per month'],
    ['notice', undefined, '30 days', "Give thirty (30) days' notice.", '30 days'],
    ['notice_days', z.int(), '30', "Give thirty (30) days' notice.", 30],
    ['termMonths', z.int(), 'two years', 'The term is two years.', 24],
    ['year', z.int(), '2026', 'Signed on 1 March 2026.', 2026],
    ['rate', z.number(), '5%', '违约金为百分之五。', 5],
    ['start', z.iso.date(), '2026-03-05', '自二〇二六年三月五日起生效。', '2026-03-05'],
    ['start', z.date(), 'March 1, 2026', 'It begins on 1 March 2026.', new Date('2026-03-01')],
    ['start', z.iso.date(), '13/04/2026', 'From 13/04/2026.', '2026-04-13'],
    ['tenant', z.string(), 'ACME Holdings', 'The tenant is Acme Hold-\nings.', 'ACME Holdings'],
    ['number', z.string(), 'INV-2026-001', 'Invoice INV-2026-001, of today.', 'INV-2026-001'],
    ['address', z.string(), '12 Elm Street, Flat 4', 'At 12 Elm Street, Flat 4.', '12 Elm Street, Flat 4'],
    ['甲方', undefined, '上海某某有限公司', '甲方：上海某某有限公司', '上海某某有限公司'],
    ['deposit', z.number(), '1,800', 'The rent is 900 and the deposit is 1,800.', 1800],
    ['rent', z.number(), '$900', 'The tenant pays $900 as rent with $1,800 as deposit.', 900],
    ['annual_rent', z.number(), '$10,800', 'The rent is $900 a month, or $10,800 a year.', 10_800],
    ['rent', z.number(), '$900', 'The tenant pays $900 monthly, and a late rent fee of $50.', 900],
    ['price', z.number(), '$500', 'Widgets are sold at $500, with a delivery fee of $20.', 500],
    ['tenant', undefined, 'Bob Smith, Jr', 'Landlord: Acme Ltd. Tenant: Bob Smith, Jr', 'Bob Smith, Jr'],
    ['code', z.string().transform((text) => text.length), 'AB', 'Code AB.', 2],
  ])('%s is found, case %#', async (name, schema, value, text, expected) => {
    const field = await one(name, schema, value, text);
    expect([field.status, field.value, field.inferred]).toEqual(['found', expected, undefined]);
  });

  test.each([
    ['unsupported', 'rent', undefined, '900', 'Rent is 1,900.'],
    ['unsupported', 'rent', z.number(), '900', 'Rent is 900.50.'],
    ['unsupported', 'rent', z.number(), '2', '2. Rent. The rent is $1,850.'],
    ['unsupported', 'rent', undefined, '€900', 'Rent is $900.'],
    ['unsupported', 'rent', undefined, '$900 a week', 'Rent is $900 a month.'],
    ['unsupported', 'notice', undefined, '30 days', 'Notice is 30 months.'],
    ['unsupported', 'notice', undefined, '30 days', 'Notice is 30 business days.'],
    ['unsupported', 'notice', undefined, '12 days', 'At flat 12 the notice is 30 days.'],
    ['unsupported', 'notice', undefined, 'at most 30 days', 'Notice is at least 30 days.'],
    ['unsupported', 'notice_days', z.int(), '30', 'Notice is 30 months.'],
    ['unsupported', '期限', undefined, '三十日', '期限为一百三十日。'],
    ['unsupported', 'address', undefined, '12 Oak Street', 'At 12 Elm Street.'],
    ['unsupported', 'tenant', undefined, 'Ann', 'The tenant is Anna.'],
    [
      'unsupported',
      'tenant',
      undefined,
      'North River Trading Company Two',
      'North River Shipping Company Two signs.',
    ],
    ['unsupported', '甲方', undefined, '上海东方明珠科技有限公司', '甲方：北京东方明珠科技有限公司'],
    ['unsupported', 'number', undefined, 'INV-2026', 'Invoice INV-2026-001.'],
    ['unsupported', 'account', undefined, '6222020200112233445', 'Account 6222020200112233446.'],
    ['unsupported', 'start', z.iso.date(), '2026-03-02', 'It begins on 1 March 2026.'],
    [
      'unsupported',
      'goods',
      undefined,
      'The seller delivers new steel pumps of type x200',
      'The seller delivers new steel pumps of type x300.',
    ],
    ['unsupported', 'notice', undefined, 'thirty (60) days', 'Notice is 30 days.'],
    ['invalid', 'notice', z.int(), 'thirty (60) days', 'Notice is thirty (60) days.'],
    ['unsupported', 'email', undefined, 'b@example.com', 'Write to a.b@example.com.'],
    ['unsupported', 'rent', z.number(), '900', 'The rent is not 900 but 950.'],
    ['unsupported', 'notice', undefined, '30 days', 'Deliver 30 widgets.'],
    ['invalid', 'rent', z.number(), '1.850', 'Miete: 1.850 Euro'],
    ['invalid', 'profit', z.number(), '(1,200)', 'Profit (1,200)'],
    ['invalid', 'note', undefined, 'a'.repeat(20_001), 'a'.repeat(20_001)],
    ['conflicting', 'tenant', undefined, 'Acme Ltd', 'Landlord: Acme Ltd. Tenant: Bob Smith.'],
    ['conflicting', '乙方', undefined, '东方公司', '甲方（出租人）：东方公司\n乙方（承租人）：西山公司'],
    ['conflicting', 'rent', z.number(), '$1,800', 'She pays an $1,800 deposit and $900 rent.'],
    ['conflicting', 'rent', undefined, '$1,800', 'The rent is $900 and the deposit is $1,800.'],
    ['conflicting', 'monthly_rent', z.number(), '1800', 'Rent: 900 Deposit: 1800'],
    [
      'conflicting',
      'rent',
      money,
      '$3,700',
      'The rent is $1,850 a month. The tenant pays a deposit of $3,700.',
    ],
    ['conflicting', '租金', undefined, '1800元', '租金为900元，押金为1800元。'],
    ['invalid', 'start', z.iso.date(), '03/04/2026', 'From 03/04/2026.'],
    ['invalid', 'start', z.iso.date(), '2026-03-04', 'From 03/04/2026.'],
    ['invalid', 'start', z.iso.date(), '30 February 2026', 'From 30 February 2026.'],
    ['invalid', 'start', z.iso.date(), 'March 2026', 'From March 2026.'],
    ['invalid', 'rent', z.number(), '900 to 950', 'Rent is 900 to 950.'],
    ['invalid', 'rent', z.number(), 'market rate', 'Rent is the market rate.'],
    ['invalid', 'rent', z.number().max(500), '900', 'Rent is 900.'],
    ['invalid', 'rent', money, '900', 'Rent is 900.'],
    ['invalid', 'rooms', z.int(), '2.5', 'It has 2.5 rooms.'],
    ['invalid', 'notice_days', z.int(), '2 months', 'Notice is 2 months.'],
    ['invalid', 'pets', z.boolean(), 'perhaps', 'Pets by agreement.'],
    ['invalid', 'kind', z.enum(['lease', 'sale']), 'loan', 'A loan.'],
  ])('%s: %s, case %#', async (status, name, schema, value, text) =>
    expect(await one(name, schema, value, text)).toMatchObject({ status, value: null }),
  );

  test('a stated order settles a date', async () => {
    const read = async (value, dates) =>
      (await one('start', z.iso.date(), value, 'From 03/04/2026.', { dates })).value;
    expect(await read('03/04/2026', 'day-first')).toBe('2026-04-03');
    expect(await read('03/04/2026', 'month-first')).toBe('2026-03-04');
    expect(await read('2026-03-04', 'day-first')).toBe(null);
  });

  const licence = z.enum(['exclusive', 'non-exclusive']);
  const summary = z.string().describe('A summary of the clause');
  test.each([
    [
      'sublettingAllowed',
      z.boolean(),
      'No',
      'Yes',
      '5. Subletting. The tenant may not sublet the flat.',
      false,
    ],
    ['pets_allowed', z.boolean(), 'yes', 'no', 'Pets are allowed.', true],
    ['pets_allowed', z.boolean(), 'false', 'true', 'No pets.', false],
    ['pets_prohibited', z.boolean(), 'yes', 'no', 'Pets are not permitted.', true],
    ['renews', z.boolean(), 'yes', 'no', 'The lease renews each year.', true],
    ['autoRenew', z.boolean(), 'no', 'yes', 'It does not renew automatically.', false],
    ['notice', undefined, '30 days', '60 days', 'Notice (in days): 30'],
    [
      'repairs',
      undefined,
      'Landlord repairs broken heating',
      'Landlord repairs broken windows',
      'The landlord shall repair the broken heating.',
    ],
    ['can sublet', undefined, 'no', 'yes', 'The tenant may not sublet.', 'no'],
    ['是否允许转让', z.boolean(), '否', '是', '乙方不得将本合同转让给第三方。', false],
    ['licence', licence, 'Non-Exclusive', 'exclusive', 'A non-exclusive licence.', 'non-exclusive'],
    ['billing', z.enum(['monthly', 'annual']), 'monthly', 'annual', 'Billed each month.', 'monthly'],
    [
      'exit',
      summary,
      'Ends on 30 days’ notice.',
      'Ends on 60 days’ notice.',
      'Either may cancel with 30 days’ notice.',
    ],
  ])(
    '%s is inferred, and its opposite is refused',
    async (name, schema, right, wrong, text, value = right) => {
      expect(await one(name, schema, right, text)).toMatchObject({ status: 'found', value, inferred: true });
      expect((await one(name, schema, wrong, text)).status).toBe('unsupported');
    },
  );
});

describe('lists', () => {
  const PARTIES = 'It is between Acme, Inc. and Beta LLC.';
  const parties = z.object({ parties: z.array(z.string()) });
  test.each([
    'parties: Acme, Inc.\nparties: Beta LLC',
    '**Parties:**\n- Acme, Inc.\n- Beta LLC\n\nThat is all.',
    'parties: Acme, Inc.; Beta LLC',
  ])('reads %j', async (answer) =>
    expect((await parse(PARTIES, [[answer, PARTIES]], parties)).data).toEqual({
      parties: ['Acme, Inc.', 'Beta LLC'],
    }),
  );

  test('one bad item, or a cut, fails the list', async () => {
    const first = ['parties: Beta LLC\n', PARTIES];
    expect(statuses(await parse(PARTIES, [first, 'parties: Gamma'], parties))).toEqual(['uncited']);
    expect(statuses(await parse(PARTIES, [first], parties, { stop: 'max_tokens' }))).toEqual(['missing']);
  });

  const ROWS = ['Bolt, M8 | 2 | $5.00', 'Nut | 10 | $1,200.00'];
  const line = z.object({
    item: z.string(),
    quantity: z.int(),
    price: z.number(),
    note: z.string().optional(),
  });
  const invoice = (...parts) => parse(ROWS.join('\n'), parts, z.object({ lines: z.array(line) }));
  test('reads records, each against its own quote', async () => {
    const { data } = await invoice(
      ['lines: item=Bolt, M8 | quantity=2 | price=$5.00 | note=not stated', ROWS[0]],
      '\n',
      ['- Lines: **Item**: Nut; Quantity: 10; Price: $1,200', ROWS[1]],
    );
    expect(data.lines).toEqual([
      { item: 'Bolt, M8', quantity: 2, price: 5 },
      { item: 'Nut', quantity: 10, price: 1200 },
    ]);
    expect(statuses(await invoice(['lines: item=Nut | quantity=2 | price=$1,200', ROWS[1]]))).toEqual([
      'unsupported',
    ]);
    expect(statuses(await invoice(['lines: item=Nut | quantity=10', ROWS[1]]))).toEqual(['invalid']);
  });
});

describe('schemas', () => {
  const rent = (fields) => parse(LEASE, [['rent: 900', RENT], '\npets: not stated'], fields);

  test('a default is not data, and a transform runs while another field is absent', async () => {
    const pets = z.boolean().default(false);
    const doubled = z.number().transform((value) => value * 2);
    expect((await rent(z.object({ rent: doubled, pets, term: z.int() }))).data).toEqual({ rent: 1800 });
    expect((await rent(z.object({ rent: doubled, pets }))).data).toEqual({ rent: 1800 });
  });

  test('plain JSON Schema, with references, null and constraints', async () => {
    const schema = (maximum) => ({
      properties: {
        rent: { anyOf: [{ $ref: '#/$defs/sum' }, { type: 'null' }] },
        pets: { type: ['boolean', 'null'] },
      },
      $defs: { sum: { type: 'number', maximum } },
    });
    expect((await rent(schema(900))).data).toEqual({ rent: 900 });
    expect(statuses(await rent(schema(899)))).toEqual(['invalid', 'not-stated']);
  });

  test('any Standard Schema that gives JSON Schema', async () => {
    const { validate, jsonSchema } = z.object({ rent: z.number(), pets: z.boolean() })['~standard'];
    expect((await rent({ '~standard': { version: 1, vendor: 'other', validate, jsonSchema } })).data).toEqual(
      { rent: 900 },
    );
  });

  test.each([
    [[], 'no field'],
    [['rent', 'Rent'], 'same name'],
    [['rent: number'], 'cannot be the name'],
    ['rent', 'neither a list'],
    [{ rent: 'number' }, 'no "properties"'],
    [z.object({ a: z.object({ b: z.object({ c: z.string() }) }) }), '"a.b" has a type'],
    [z.object({ a: z.union([z.string(), z.number()]) }), '"a" has a type'],
    [{ properties: { a: { $ref: '#/properties/a' } } }, '"a" has a type'],
    [{ '~standard': { vendor: 'valibot' } }, 'cannot give JSON Schema'],
  ])('refuses fields that cannot be extracted, case %#', (fields, message) =>
    expect(rent(fields)).rejects.toThrow(message),
  );
});
