import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { atChars, rulesOf, says } from '../../test/exchanges.ts';
import { agreeing } from '../../test/fields.ts';
import { simulate } from '../../test/simulator.ts';
import { textDocument } from '../documents/builders.ts';
import { gridCell } from '../render/fields/grid-cell.ts';
import { extract } from './extract.ts';

const documents = [textDocument('Rent is 900. Notice is 30 days. From June the rent is 950.')];
const rent = { text: 'rent: 900\n', quote: 'Rent is 900.' };
const notice = { text: 'notice: 30 days\n', quote: 'Notice is 30 days.' };
const questionOf = ({ body }) => body.messages[0].content.at(-1).text;
const example = (name) => [
  textDocument(readFileSync(new URL(`../../examples/${name}`, import.meta.url), 'utf8')),
];

test('asks again once, for the failed fields only, with their descriptions', async () => {
  const { client, requests } = await simulate({
    script: [[rent, 'notice: 30 days\npets: not stated'], [notice]],
  });
  const fields = z.object({
    rent: z.number(),
    notice: z.int().describe('In days'),
    pets: z.boolean().optional(),
  });
  const result = await extract({ client, documents, fields });
  expect(result).toMatchObject({ ok: true, data: { rent: 900, notice: 30 }, findings: [] });
  expect(result.offline).toBeUndefined();
  expect(questionOf(requests[1])).toMatch(/- notice: <a whole number> In days\n.*has no citation/);
  expect(questionOf(requests[1])).not.toMatch(/rent|pets/);
  expect(JSON.stringify(requests.map(({ body }) => body))).not.toMatch(/output_config|output_format|json/i);
});

test('gives up after the second answer, or the first without `retry`', async () => {
  const { client, requests } = await simulate({ script: () => 'rent: 900' });
  expect(rulesOf(await extract({ client, documents, fields: ['rent'] }))).toEqual(['field-uncited']);
  expect(requests).toHaveLength(2);
  await extract({ client, documents, fields: ['rent'], retry: false });
  expect(requests).toHaveLength(3);
});

test('an answer that was cut off is made whole by the second', async () => {
  const cut = { content: [rent, { ...notice, text: 'notice: 3' }], stop_reason: 'max_tokens' };
  const { client } = await simulate({ script: [cut, [notice]] });
  const result = await extract({ client, documents, fields: ['rent', 'notice'] });
  expect(result).toMatchObject({ ok: true, data: { rent: '900', notice: '30 days' } });
});

test('a value whose quote moved is asked for again, and until then its cell says so', async () => {
  const moved = says('rent: 900', atChars('Rent is 900.', 13, 25));
  const { client } = await simulate({ script: [[moved], [moved], [rent]] });
  const first = await extract({ client, documents, fields: ['rent'], retry: false });
  expect(gridCell({ ...first, document: '' }, 'rent', 'en')).toMatchObject({
    status: 'Quote moved',
    tone: 'error',
  });
  expect(await extract({ client, documents, fields: ['rent'] })).toMatchObject({
    ok: true,
    data: { rent: '900' },
  });
});

test('a conflict that goes away is a warning', async () => {
  const later = { text: 'rent: 950', quote: 'From June the rent is 950.' };
  const { client } = await simulate({ script: [[rent, later], [later]] });
  expect(rulesOf(await extract({ client, documents, fields: ['rent'] }))).toEqual(['field-narrowed']);
});

test('keeps the first answer when the second call fails', async () => {
  const { client } = await simulate({ script: [[rent], [{ text: '', quote: 'in no source' }]] });
  const result = await extract({ client, documents, fields: ['rent', 'notice'] });
  expect([result.data, rulesOf(result)]).toEqual([{ rent: '900' }, ['extraction-failed', 'field-missing']]);
});

test('never sends structured output', async () => {
  const { client, requests } = await simulate();
  const params = { output_config: { format: { type: 'json_schema', schema: {} } } };
  await expect(extract({ client, documents, fields: ['rent'], params })).rejects.toThrow('Nothing was sent');
  expect(requests).toEqual([]);
});

test('passage search finds plain fields, and says that it is not Claude', async () => {
  const { client } = await simulate();
  const named = await extract({
    client,
    judge: agreeing,
    documents: example('lease.txt'),
    fields: ['rent', 'deposit', 'notice period', 'pets'],
  });
  expect(named).toMatchObject({ ok: true, offline: true, fields: { pets: { status: 'not-stated' } } });
  expect(named.data).toEqual({ rent: '$1,850', deposit: '$3,700', 'notice period': 'thirty (30) days' });
  const fields = z.object({
    rent: z.number(),
    start: z.iso.date(),
    noticeDays: z.int(),
    sublettingAllowed: z.boolean(),
  });
  const typed = await extract({ client, judge: agreeing, documents: example('lease.txt'), fields });
  expect(typed.data).toEqual({ rent: 1850, start: '2026-03-01', noticeDays: 30, sublettingAllowed: false });
  const chinese = await extract({
    client,
    judge: agreeing,
    documents: example('contract-zh.txt'),
    fields: ['合同总价', '保修期', '违约金'],
  });
  expect(chinese.data).toEqual({ 合同总价: '人民币壹佰万元', 保修期: '两年', 违约金: '百分之五' });
});

test('a value that was only not checked is not asked for again', async () => {
  const { client, requests } = await simulate({ script: [[{ ...notice, text: 'warning: 30 days' }]] });
  expect(rulesOf(await extract({ client, documents, fields: ['warning'] }))).toEqual(['field-unchecked']);
  expect(requests).toHaveLength(1);
});

test('a field that was overlooked is asked for again, with the passage', async () => {
  const { client, requests } = await simulate({ script: ['notice: not stated', [notice]] });
  expect(await extract({ client, documents, fields: ['notice'] })).toMatchObject({
    outcome: 'passed',
    data: { notice: '30 days' },
  });
  expect(questionOf(requests[1])).toContain('Notice is 30 days.');
});

test('a list that loses an item when asked again says so', async () => {
  const { client } = await simulate({ script: [[rent, 'rent: 950'], [rent]] });
  const result = await extract({ client, documents, fields: z.object({ rent: z.array(z.number()) }) });
  expect([result.data, rulesOf(result)]).toEqual([{ rent: [900] }, ['field-narrowed']]);
});
