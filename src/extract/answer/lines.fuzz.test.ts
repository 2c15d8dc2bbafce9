import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { exchange, quoting, says, textDoc } from '../../../test/exchanges.ts';
import { agreeing } from '../../../test/fields.ts';
import { parseFields } from '../extract.ts';

// Every quote holds every value, so a citation that was lent would make an uncited field `found`.
const VALUES = { rent: '$900', notice: '30 days', 租金: '叁仟元', 'start time': '10:30', tenant: '𠮷田 Ltd' };
const NAMES = Object.keys(VALUES);
const QUOTES = NAMES.map(
  (_, index) => `Copy ${'x'.repeat(index + 1)} has ${Object.values(VALUES).join(' / ')}.`,
);
const TEXT = QUOTES.join('\n');

const line = fc.record({
  cited: fc.boolean(),
  bullet: fc.constantFrom('', '- ', '1. ', '* '),
  colon: fc.constantFrom(': ', '：', ':', ':** '),
  end: fc.constantFrom('\n', '\r\n', '\n\n', ' \n'),
  /** How far the cited stretch reaches on each side of the value, into the names and breaks around it. */
  reach: fc.tuple(fc.nat(30), fc.nat(30)),
});

test('where blocks are split never changes a value, or lends a citation to another field', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(line, { minLength: NAMES.length, maxLength: NAMES.length }),
      fc.array(fc.nat(160), { maxLength: 40 }),
      async (lines, cuts) => {
        let answer = 'Here you are:\n';
        const spans = lines.map(({ bullet, colon, end }, index) => {
          answer += `${bullet}${colon.includes('*') ? '**' : ''}${NAMES[index]}${colon}`;
          const span = [answer.length, answer.length + VALUES[NAMES[index]].length];
          answer += VALUES[NAMES[index]] + end;
          return span;
        });
        const cited = spans.map(([start, end], index) => [
          Math.max(start - lines[index].reach[0], spans[index - 1]?.[1] ?? 0),
          Math.min(end + lines[index].reach[1], spans[index + 1]?.[0] ?? answer.length),
        ]);
        const borders = [
          ...new Set([0, answer.length, ...cited.flat(), ...cuts.filter((at) => at < answer.length)]),
        ];
        borders.sort((a, b) => a - b);
        const blocks = borders.slice(1).map((end, at) => {
          const covers = ([from, to], index) => lines[index].cited && from <= borders[at] && end <= to;
          const citations = cited.flatMap((span, index) =>
            covers(span, index) ? quoting(TEXT, QUOTES[index]) : [],
          );
          return says(answer.slice(borders[at], end), ...citations);
        });

        const { fields } = await parseFields(exchange([textDoc(TEXT)], blocks), {
          fields: NAMES,
          judge: agreeing,
        });
        const got = NAMES.map((name) => fields[name]).map(({ status, raw, citations }) => [
          status,
          raw,
          citations.map(({ passage }) => passage.text),
        ]);
        expect(got).toEqual(
          lines.map((each, index) => [
            each.cited ? 'found' : 'uncited',
            VALUES[NAMES[index]],
            each.cited ? [QUOTES[index]] : [],
          ]),
        );
      },
    ),
  ));

const PIECES =
  `rent|Rent|start|pets|kind|names|lines|item|price|note|:|: |：|=|\n|\n|\n- |\r\n|  |**|\`|"|;|, |，|、|.|(|)|#| |900|1,900|$|元|days|
  03/04/2026|2026-03-01|1 March 2026|yes|no|flat|not stated|Bolt|三十|<cite>|-|\ud83d`
    .split('|')
    .concat(' | ');
const QUOTE = 'The rent is $900. Start: 1 March 2026. Item: Bolt.';
const schema = z.object({
  rent: z.number(),
  start: z.iso.date(),
  pets: z.boolean(),
  kind: z.enum(['flat', 'house']),
  note: z.string(),
  names: z.array(z.string()),
  lines: z.array(z.object({ item: z.string(), price: z.number() })),
});

test('whatever the answer, a found value fits its schema, is cited, and is in the quote', () => {
  const partial = schema.partial();
  const opening = fc.constantFrom(
    '',
    ...Object.keys(schema.shape).map((name) => `\n${name}: `),
    '\nlines: item=Bolt | price=',
  );
  const text = fc
    .tuple(opening, fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }))
    .map((parts) => parts.flat().join(''));
  return fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(text, fc.boolean()), { maxLength: 6 }), async (parts) => {
      const blocks = parts.map(([text, cited]) => (cited ? says(text, quoting(QUOTE, QUOTE)) : says(text)));
      const { data, fields } = await parseFields(exchange([textDoc(QUOTE)], blocks), { fields: schema });
      expect(partial.safeParse(data).success).toBe(true);
      for (const name of Object.keys(data)) expect(fields[name].citations).not.toHaveLength(0);
      for (const number of [data.rent ?? 900, ...(data.lines ?? []).map(({ price }) => price)])
        expect([900, 2026, 1]).toContain(number);
      expect(data.start ?? '2026-03-01').toBe('2026-03-01');
      expect(JSON.stringify([data.note, data.names])).not.toMatch(/1,900|三十|flat|days/);
    }),
  );
});
