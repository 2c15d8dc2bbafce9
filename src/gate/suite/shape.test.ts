import { readFileSync, writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import Ajv from 'ajv';
import { load as parse } from 'js-yaml';
import { expect, test } from 'vitest';
import { parseSuite } from './parse.ts';
import { suiteShape } from './shape.ts';

const PUBLISHED = new URL('../../../schema/suite.schema.json', import.meta.url);

// After a change of the shape, run this with WRITE_SCHEMA=1, and then npm run format.
test('the published schema is the validator’s', () => {
  const schema = { title: 'citetrail gate suite', ...toJsonSchema(suiteShape) };
  if (process.env.WRITE_SCHEMA) writeFileSync(PUBLISHED, JSON.stringify(schema, null, 2));
  expect(JSON.parse(readFileSync(PUBLISHED, 'utf8'))).toEqual(schema);
});

test('an editor and the gate agree on what is valid', () => {
  const isValid = new Ajv().compile(toJsonSchema(suiteShape));
  const example = readFileSync(new URL('../../../examples/gate/suite.yaml', import.meta.url), 'utf8');
  expect(isValid(parse(example))).toBe(true);
  expect(parseSuite(example).cases).toHaveLength(4);
  for (const [right, wrong] of [
    ['kind: conflict', 'kind: clash'],
    ['page: 1', 'page: 0'],
    ['parity:', 'party:'],
  ]) {
    expect(isValid(parse(example.replace(right, wrong)))).toBe(false);
    expect(() => parseSuite(example.replace(right, wrong))).toThrow();
  }
});
