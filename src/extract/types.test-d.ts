// Checked by tsc, from test/extract-types.test.ts.
/// <reference path="../language/zh/opencc.d.ts" />
import Anthropic from '@anthropic-ai/sdk';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';
import { extract, parseFields } from '../index.ts';
import { extractFiles } from '../node.ts';

const base = { client: new Anthropic(), documents: [] };

const named = await extract({ ...base, fields: ['rent', '押金'] });
expectTypeOf(named.data).toEqualTypeOf<{ rent?: string; 押金?: string }>();
// @ts-expect-error It was not asked for.
named.fields.notice;

const fields = z.object({
  rent: z.object({ amount: z.number(), currency: z.string() }),
  start: z.date(),
  pets: z.boolean().optional(),
  kind: z.enum(['flat', 'house']),
  lines: z.array(z.object({ item: z.string(), price: z.number() })),
  code: z.string().transform((text) => text.length),
});
const typed = await extract({ ...base, fields });
expectTypeOf(typed.data).toEqualTypeOf<Partial<z.output<typeof fields>>>();
expectTypeOf(typed.data.kind).toEqualTypeOf<'flat' | 'house' | undefined>();
expectTypeOf(typed.data.code).toEqualTypeOf<number | undefined>();
// @ts-expect-error A required field may still not be found.
typed.data.rent.amount;

const { pets } = typed.fields;
if (pets.status === 'found') expectTypeOf(pets.value).toEqualTypeOf<boolean>();
else expectTypeOf(pets.value).toEqualTypeOf<null>();

const plain = await extract({
  ...base,
  fields: { type: 'object', properties: { rent: { type: 'number' } } },
});
expectTypeOf(plain.data.rent).toEqualTypeOf<unknown>();
expectTypeOf(plain.fields.rent?.status).not.toBeNever();

const exchange = { request: { messages: [] }, response: { content: [] } };
expectTypeOf((await parseFields(exchange, { fields })).data.start).toEqualTypeOf<Date | undefined>();
for await (const row of extractFiles([], { client: base.client, fields }))
  expectTypeOf(row.data.lines).toEqualTypeOf<{ item: string; price: number }[] | undefined>();

// @ts-expect-error One string is not a list of names.
await extract({ ...base, fields: 'rent' });
