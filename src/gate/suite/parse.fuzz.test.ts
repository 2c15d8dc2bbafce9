import { readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import Ajv from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stemOf } from '../recordings/names.ts';
import { lineOf } from './lines.ts';
import { Mistake } from './mistake.ts';
import { parseSuite } from './parse.ts';
import { suiteShape } from './shape.ts';

const EXAMPLE = readFileSync(new URL('../../../examples/gate/suite.yaml', import.meta.url), 'utf8');
const BITS = [
  ...'\n:-[]{},#"\'|>?\t\r\0 ',
  '\n  ',
  '- ',
  '&a ',
  '*a',
  '<<: ',
  '!!int ',
  '---\n',
  'null',
  '8.10',
  '[]',
  '{}',
  '__proto__: ',
  'expect: ',
  'id: ',
  '𠮷',
];
const edit = fc.tuple(
  fc.nat(EXAMPLE.length),
  fc.nat(24),
  fc.oneof(fc.constantFrom(...BITS), fc.string({ maxLength: 4 })),
);
const TIMEOUT = 600_000;

test('a damaged suite is valid by the schema, or a mistake on one of its lines', { timeout: TIMEOUT }, () => {
  const isValid = new Ajv().compile(toJsonSchema(suiteShape));
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const text = edits.reduce(
        (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut),
        EXAMPLE,
      );
      let suite: unknown;
      try {
        suite = parseSuite(text);
      } catch (error) {
        if (!(error instanceof Mistake)) throw error;
        const line = typeof error.at === 'number' ? error.at : lineOf(text, error.at);
        return (
          line >= 1 &&
          line <= text.split(/\r\n?|\n/).length + 1 &&
          !/undefined/.test(error.message + error.fix)
        );
      }
      return isValid(suite);
    }),
  );
});

test('any text in a JSON suite is read as JSON.parse reads it', { timeout: TIMEOUT }, () => {
  const words = fc.string({ unit: 'binary', minLength: 1 }).filter((text) => /\S/.test(text));
  fc.assert(
    fc.property(words, fc.constantFrom(0, 2, '\t'), (question, indent) => {
      const suite = { documents: { a: 'a.txt' }, cases: [{ id: 'a', question }] };
      expect(parseSuite(JSON.stringify(suite, null, indent))).toEqual(suite);
    }),
  );
});

test('different ids get names that differ on any file system', { timeout: TIMEOUT }, () => {
  const id = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'aA-/\\.租+é '), minLength: 1, maxLength: 3 }),
    fc.string({ unit: 'binary', minLength: 1, size: 'medium' }),
  );
  fc.assert(
    fc.property(id, id, (a, b) => {
      const [first, second] = [a, b].map((each) => stemOf(each).normalize('NFD').toUpperCase());
      expect(first === second).toBe(a === b);
      expect(stemOf(a)).toMatch(/^[\w\p{sc=Han}][\w\p{sc=Han}+-]{0,60}$/u);
    }),
  );
  expect(['租金', 'con', '../Rent'].map(stemOf).join(' ')).toMatch(/^租金 con\+\w+ rent\+\w+$/);
});
