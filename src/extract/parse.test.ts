import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { atChars, eventsOf, exchange, quoting, rulesOf, says, textDoc } from '../../test/exchanges.ts';
import { agreeing, one, parse, statuses } from '../../test/fields.ts';
import { parseFields } from './extract.ts';

const quotes = ({ citations }) => citations.map(({ passage }) => passage.text);
const [RENT, NOTICE] = ['Rent is 900.', 'Notice is 30 days.'];
const LEASE = `${RENT} ${NOTICE}`;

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
    const { data } = await parse(LEASE, [before, ['30 days', NOTICE], after], ['notice_period'], {
      judge: agreeing,
    });
    expect(data).toEqual({ notice_period: '30 days' });
  });

  test.each(['10:30', 'https://example.com/a?b=1', '****1234', 'Acme Ltd.', 'a_b_c'])(
    'keeps %s whole',
    async (value) =>
      expect(await one('detail', undefined, value, `Detail: ${value}`)).toMatchObject({ value }),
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

  test('a quote that only moved leaves its value unchecked, and fails by its position', async () => {
    const moved = exchange([textDoc(LEASE)], [says('rent: 900', atChars(RENT, 13, 25))]);
    const result = await parseFields(moved, { fields: ['rent'] });
    expect(result).toMatchObject({
      outcome: 'failed',
      fields: { rent: { status: 'unchecked', value: null } },
    });
    expect(rulesOf(result, 'error')).toEqual(['quote-moved']);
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
    [z.object({ a: z.object({ b: z.array(z.array(z.string())) }) }), '"a.b" has a type'],
    [z.object({ a: z.union([z.string(), z.object({ b: z.string() })]) }), '"a" has a type'],
    [{ properties: { a: { $ref: '#' } } }, '"a.a.a.a.a.a.a" has a type'],
    [{ properties: { a: { $ref: '#/properties/a' } } }, '"a" has a type'],
    [{ properties: { rent: { pattern: '(' } } }, 'not valid'],
    [{ '~standard': { vendor: 'valibot' } }, 'cannot give JSON Schema'],
  ])('refuses fields that cannot be extracted, case %#', (fields, message) =>
    expect(rent(fields)).rejects.toThrow(message),
  );
});
