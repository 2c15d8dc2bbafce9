import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { rulesOf } from '../../../test/exchanges.ts';
import { agreeing, money, one, parse } from '../../../test/fields.ts';

const ACCOUNTS = `Results (in millions)

| | 2025 | 2024 |
|---|---|---|
| Revenue | $4,512 | $4,390 |
| Net income | (1,200) | 300 |
`;
const PARTIES = 'This agreement is between Acme Ltd (the "Customer") and Beta LLC (the "Supplier").';

describe('with no reader', () => {
  test.each([
    ['rent', z.number(), '1850', '2. Rent. The rent is $1,850 a month, due on the first day.', 1850],
    ['rent', undefined, '$1,850 per month', 'The rent is $1,850 a month.', '$1,850 per month'],
    ['deposit', z.number(), '1,800', 'The rent is 900 and the deposit is 1,800.', 1800],
    ['deposit', undefined, '$3,700', 'The tenant pays a deposit of $3,700.', '$3,700'],
    ['价款', z.number(), '30万元', '价款为人民币叁拾万元整。', 300_000],
    ['termMonths', z.int(), 'two years', 'The term is two years.', 24],
    ['noticeDays', z.int(), '30', 'Notice: thirty (30) days', 30],
    ['start_date', z.date(), 'March 1, 2026', 'Start date: 1 March 2026', new Date('2026-03-01')],
    ['tenant', undefined, 'Bob Smith, Jr', 'Landlord: Acme Ltd. Tenant: Bob Smith, Jr', 'Bob Smith, Jr'],
    ['tenant', undefined, 'Bob Smith', '| Tenant | Bob Smith |', 'Bob Smith'],
    ['出租人', undefined, '东方公司', '甲方（出租人）：东方公司\n乙方（承租人）：西山公司', '东方公司'],
    ['supplier', undefined, 'Beta LLC', PARTIES, 'Beta LLC'],
    [
      '争议解决',
      undefined,
      '双方应提交北京仲裁委员会仲裁',
      '第十条 争议解决。双方应提交北京仲裁委员会仲裁。',
      '双方应提交北京仲裁委员会仲裁',
    ],
    ['pets_allowed', z.boolean(), 'yes', 'Pets are allowed.', true],
    ['furnished', z.boolean(), 'no', 'Furnished: No', false],
    ['profit', z.number(), '(1,200)', 'Profit: (1,200)', -1200],
    ['revenue', z.number(), '$4,512 million', ACCOUNTS, 4_512_000_000],
    ['revenue_2024', z.number(), '$4,390 million', ACCOUNTS, 4_390_000_000],
    ['revenueMillions', z.number(), '4,512', ACCOUNTS, 4512],
    ['netIncome', z.number(), '(1,200) million', ACCOUNTS, -1_200_000_000],

    ['總價', money, '500萬元', '本合約以新臺幣計價。總價為500萬元。', { amount: 5_000_000, currency: 'TWD' }],
    ['fee', money, '$900', 'The fee is HK$900.', { amount: 900, currency: 'HKD' }],
    ['fee', money, '$900', 'All sums are in CAD. The fee is $900.', { amount: 900, currency: 'CAD' }],
  ])('%s is found under its own label, case %#', async (name, schema, value, text, expected) =>
    expect(await one(name, schema, value, text)).toMatchObject({ status: 'found', value: expected }),
  );

  test.each([
    ['rent', undefined, '$50', 'The late rent is $50.'],
    ['rent', undefined, '$50', 'The tax on the rent is $50.'],
    ['rent', undefined, '$950', 'If the lease is renewed, the rent is $950.'],
    ['rent', undefined, '$900', 'The rent is $900 in winter and $950 in summer.'],
    ['rent', undefined, '$900', 'Rent: ~~$900~~ $950'],
    ['notice', undefined, '12 days', 'At flat 12 the notice is 30 days.'],

    ['tenant', undefined, 'Bob', 'Tenant: Bob Smith'],
    ['petsAllowed', z.boolean(), 'yes', 'The rent is due monthly.'],
    ['petsAllowed', z.boolean(), 'yes', '☐ Pets are allowed.'],
    ['revenue', z.number(), '4512', ACCOUNTS],
    ['revenue', money, '$4,512', ACCOUNTS],
    ['revenue', undefined, '4,512', ACCOUNTS],
    ['revenue', z.number(), '$4.5 billion', ACCOUNTS],
    ['netIncome', z.number(), '1,200 million', ACCOUNTS],
    ['revenue2025', z.number(), '$4,390 million', ACCOUNTS],
    ['revenue', z.number().describe('For 2025'), '$4,390 million', ACCOUNTS],
    ['總價', money, '人民币500万元', '總價為新臺幣500萬元。'],
    ['birthDate', z.iso.date(), '25/12/65', 'Birth date: 25/12/65'],
    ['birthDate', z.iso.date(), '2025-12-25', 'Birth date: 25/12/25'],
    ['supplier', undefined, 'Acme Ltd', PARTIES],
    ['governingLaw', undefined, 'Invoices are payable in euros', 'Invoices are payable in euros.'],
    ['vendor', undefined, 'Acme Ltd', PARTIES],
  ])('%s is not found, case %#', async (name, schema, value, text) =>
    expect(await one(name, schema, value, text)).toMatchObject({ value: null }),
  );

  test.each([
    ['unsupported', 'rent', undefined, '900', 'Rent is 1,900.'],
    ['unsupported', 'rent', z.number(), '900', 'Rent is 900.50.'],
    ['unsupported', 'rent', z.number(), '2', '2. Rent. The rent is $1,850.'],
    ['unsupported', 'rent', undefined, '€900', 'Rent is $900.'],
    ['unsupported', 'rent', undefined, '$900 a week', 'Rent is $900 a month.'],
    ['unsupported', 'notice', undefined, '30 days', 'Notice is 30 months.'],
    ['unsupported', 'notice', undefined, '30 days', 'Notice is 30 business days.'],

    ['conflicting', 'notice', undefined, 'at most 30 days', 'Notice is at least 30 days.'],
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
    ['invalid', 'note', undefined, 'a'.repeat(20_001), 'a'.repeat(20_001)],
    ['conflicting', 'tenant', undefined, 'Acme Ltd', 'Landlord: Acme Ltd. Tenant: Bob Smith.'],
    ['conflicting', '乙方', undefined, '东方公司', '甲方（出租人）：东方公司\n乙方（承租人）：西山公司'],
    ['conflicting', 'rent', z.number(), '$1,800', 'She pays an $1,800 deposit and $900 rent.'],
    ['conflicting', 'rent', undefined, '$1,800', 'The rent is $900 and the deposit is $1,800.'],
    ['conflicting', 'rent', z.number(), '1800', 'Rent: 900 Deposit: 1800'],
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
    ['conflicting', 'groupRevenue', z.number(), '$4,390 million', ACCOUNTS],
    [
      'conflicting',
      'price',
      z.number(),
      '$240',
      '| Item | Unit price | Sum |\n|---|---|---|\n| Labour | $80 | $240 |',
    ],
    ['conflicting', 'vendor', undefined, 'Acme Ltd', PARTIES],
  ])('%s: %s, case %#', async (status, name, schema, value, text) =>
    expect(await one(name, schema, value, text)).toMatchObject({ status, value: null }),
  );

  test('a stated order settles a date', async () => {
    const read = async (value, dates) =>
      (await one('start', z.iso.date(), value, 'Start: 03/04/2026', { dates })).value;
    expect(await read('03/04/2026', 'day-first')).toBe('2026-04-03');
    expect(await read('03/04/2026', 'month-first')).toBe('2026-03-04');
    expect(await read('2026-03-04', 'day-first')).toBe(null);
  });

  test('what nothing has read is kept out of the data, and fails only in strict mode', async () => {
    const text = 'Either party may end it on 30 days’ warning.';
    const read = (options) =>
      parse(text, [['notice: 30 days', text]], z.object({ notice: z.int() }), options);
    const result = await read();
    expect(result).toMatchObject({ ok: true, outcome: 'review', reports: [{ outcome: 'review' }] });
    expect([result.data, rulesOf(result)]).toEqual([{}, ['field-unchecked']]);
    expect(result.fields.notice).toMatchObject({ status: 'unchecked', value: null, proposed: 30 });
    expect(await read({ strict: true })).toMatchObject({ ok: false, outcome: 'failed' });
  });
});

describe('with a judge', () => {
  test.each([
    ['總價', money, '500萬元', '總價為新臺幣500萬元。', { amount: 5_000_000, currency: 'TWD' }],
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
  ])('%s passes the rules and is read in its type, case %#', async (name, schema, value, text, expected) => {
    expect((await one(name, schema, value, text)).status).toMatch(/^(found|unchecked)$/);
    expect(await one(name, schema, value, text, { judge: agreeing })).toMatchObject({
      status: 'found',
      value: expected,
    });
  });

  test.each([
    ['noticeDays', z.int(), '30', 'The notice is 30 days.'],
    ['sublettingAllowed', z.boolean(), 'No', 'Subletting is not allowed.'],
    ['isExclusive', z.boolean(), 'yes', 'It is exclusive.'],
    ['has_parking', z.boolean(), 'no', 'It has no parking.'],
    ['renews', z.boolean(), 'no', 'It does not renew.'],
    ['break clause', undefined, 'no', 'There is no break clause.'],
    ['q1', z.boolean().describe('Is the deposit refundable?'), 'no', 'The deposit is not refundable.'],
    ['是否允许转让', z.boolean(), '否', '不允许转让。'],
    ['付款期限（天）', z.int(), '30', '付款期限为30天。'],
    ['billing', z.enum(['per_seat', 'flat']), 'per seat', 'The billing is per seat.'],
    ['guests', z.array(z.string()), 'Ann', 'The guests include Ann.'],
  ])('%s is put to it as a sentence', async (name, schema, value, claim) => {
    const asked = [];
    const judge = async (items) => agreeing(items.map((item) => asked.push(item.claim)));
    await one(name, schema, value, 'Ann has 30 days.', { judge });
    expect(asked).toEqual([claim]);
  });

  test('its rulings are in the Report and the Exchange, and say who decided', async () => {
    const text = 'The flat is let unfurnished.';
    const judge = async () => [{ verdict: 'contradicted', reason: 'It is unfurnished.' }];
    const { fields, reports, exchanges } = await parse(text, [['furnished: yes', text]], ['furnished'], {
      judge,
    });
    expect(fields.furnished).toMatchObject({ status: 'unsupported', decidedBy: 'judge' });
    expect(reports[0]).toMatchObject({
      outcome: 'failed',
      claims: [{ status: 'contradicted', decidedBy: 'judge' }],
    });
    expect(exchanges[0].rulings).toMatchObject([{ verdict: 'contradicted' }]);
  });
});

test.each([
  ['deposit', z.number(), 'The tenant pays a deposit of $3,700.'],
  ['tenant', undefined, 'Tenant: Bob Smith'],
  ['pets', undefined, 'Pets are not allowed.'],
  ['petsAllowed', z.boolean(), 'No pets are allowed in the flat.'],
  ['押金', undefined, '押金为三千元。'],
  ['deposit', z.number(), 'The deposit is held by the landlord.', false],
  ['tenant', undefined, 'The tenant is responsible for repairs.', false],
  ['deposit', undefined, 'Deposit: N/A', false],
  ['deposit', undefined, 'Deposit: ______', false],
])('"not stated" for %s is held against the source, case %#', async (name, schema, text, isStated = true) => {
  const result = await parse(
    `Lease\n\n${text}`,
    [`${name}: not stated`],
    schema ? z.object({ [name]: schema }) : [name],
  );
  expect(result.fields[name].status).toBe('not-stated');
  expect([result.outcome, rulesOf(result), result.fields[name].suggestion?.text]).toEqual(
    isStated ? ['review', ['field-overlooked'], text] : ['passed', [], undefined],
  );
});
