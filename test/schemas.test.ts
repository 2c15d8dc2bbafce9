import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { generatedFiles } from '../scripts/schemas/files.ts';
import { toExchanges } from '../src/traffic/input.ts';
import { verify } from '../src/verify/verify.ts';
import { LOG_SHAPES, SHAPES } from './client-shapes.ts';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const validator = (name) => new Ajv({ allowUnionTypes: true }).compile(read(`schema/${name}.schema.json`));
const [isExchange, isReport] = ['exchange', 'report'].map(validator);

test('the generated files match the types; if not, run `npm run schemas`', () => {
  for (const [path, content] of Object.entries(generatedFiles()))
    expect(typeof content === 'string' ? readFileSync(path, 'utf8') : read(path), path).toEqual(content);
});

test('real exchanges and their reports fit the schemas', async () => {
  const examples = ['lease', 'faulty', 'contract-zh'].map((name) => read(`examples/${name}.json`));
  const failed = { ...examples[0], response: { type: 'error', error: { type: 'overloaded_error' } } };
  for (const exchange of await toExchanges([...examples, failed, ...SHAPES, ...LOG_SHAPES])) {
    const [stored, report] = JSON.parse(
      JSON.stringify([exchange, await verify(exchange, { context: true })]),
    );
    expect([isExchange(stored), isExchange.errors, isReport(report), isReport.errors]).toEqual([
      true,
      null,
      true,
      null,
    ]);
  }
  expect([isExchange({ request: examples[0].request }), isReport(examples[0])]).toEqual([false, false]);
});

test('what the first release stored fits them too', () => {
  const reports = readFileSync('test/fixtures/format-1/reports.jsonl', 'utf8').trim().split('\n');
  expect(reports.map((line) => isReport(JSON.parse(line)))).toEqual(reports.map(() => true));
  expect(isExchange(read('test/fixtures/format-1/exchange.json'))).toBe(true);
});
