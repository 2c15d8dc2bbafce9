import { Readable } from 'node:stream';
import fc from 'fast-check';
import { dump as stringify } from 'js-yaml';
import { expect, test } from 'vitest';
import { LOG_SHAPES, SHAPES } from '../../test/client-shapes.ts';
import { LEASE } from '../../test/exchanges.ts';
import { faulty, jsonl } from '../../test/traffic.ts';
import { checkItems } from '../logs/check.ts';
import { parseJson } from '../text/json.ts';
import { unpack } from './containers/unpack.ts';
import { fileItems } from './files/file.ts';
import { lineSplitter, valueSplitter } from './files/split.ts';
import { decodeEventStream } from './http/event-stream.ts';

const LONG = 900_000;
const awkward = fc.string({ unit: fc.constantFrom(...'"\\[]{},\n 租') });
const json = fc.oneof(fc.jsonValue({ maxDepth: 2 }), awkward, fc.dictionary(awkward, fc.array(awkward)));

function split(splitter, text, size) {
  const bytes = Buffer.from(text);
  const pieces = [];
  for (let at = 0; at < bytes.length; at += size)
    pieces.push(...splitter.feed(bytes.subarray(at, at + size)));
  return [...pieces, ...splitter.end()].map(
    (piece) => piece.bytes && JSON.stringify(JSON.parse(piece.bytes)),
  );
}

test(
  'any chunking gives the same values',
  () => {
    fc.assert(
      fc.property(
        fc.array(json, { maxLength: 4 }),
        fc.integer({ min: 1, max: 30 }),
        fc.nat(2),
        (values, size, indent) => {
          const expected = values.map((value) => JSON.stringify(value));
          expect(split(valueSplitter(), JSON.stringify(values, null, indent), size)).toEqual(expected);
          expect(split(lineSplitter(), expected.join('\r\n'), size)).toEqual(expected);
        },
      ),
    );
  },
  LONG,
);

test('a piece past the limit is dropped, and the next is read', () => {
  expect(split(lineSplitter(8), '[1]\n"far too long"\n[2]', 3)).toEqual(['[1]', undefined, '[2]']);
  expect(split(valueSplitter(8), '[[1],"far too long",[2]]', 3)).toEqual(['[1]', undefined, '[2]']);
});

test(
  'the nesting limit counts brackets outside strings only',
  () => {
    const depth = (value) =>
      value && typeof value === 'object' ? 1 + Math.max(0, ...Object.values(value).map(depth)) : 0;
    fc.assert(
      fc.property(json, (value) => {
        const text = JSON.stringify([value]);
        expect(parseJson(text, depth([value]))).toEqual(JSON.parse(text));
        expect(() => parseJson(text, depth([value]) - 1)).toThrow('nested');
      }),
    );
  },
  LONG,
);

async function outcomesOf(bytes) {
  const items = [];
  for await (const item of fileItems('a', Readable.from([bytes])))
    items.push(...('value' in item ? await unpack(item) : [item]));
  return checkItems(items, { options: {} }, 'all');
}

/** Every way down to a member of the value. */
const pathsOf = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[key], ...pathsOf(value[key]).map((path) => [key, ...path])])
    : [];

const asCall = ({ request, response }) => ({
  request: { url: '/v1/messages', body: request },
  response: { status: 200, body: response },
});

test(
  'a call with any member replaced is never lost, and a false quote never passes',
  async () => {
    const forged = [...SHAPES, ...LOG_SHAPES].map((shape) =>
      JSON.stringify(shape).replace(LEASE, 'No rent.').replace(btoa(LEASE), btoa('No rent.')),
    );
    const seeds = [
      ...forged,
      ...forged.slice(0, 5).map((text) => JSON.stringify({ log: { entries: [asCall(JSON.parse(text))] } })),
    ];
    const junk = fc.oneof(
      fc.constantFrom(undefined, null, [], [null], {}, '', 0, true, 'text', 'file'),
      json,
    );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...seeds), fc.nat(), junk, async (seed, pick, value) => {
        const call = JSON.parse(seed);
        const paths = pathsOf(call);
        const path = paths[pick % paths.length];
        path.slice(0, -1).reduce((inner, key) => inner[key], call)[path.at(-1)] = value;
        const outcomes = await outcomesOf(Buffer.from(JSON.stringify(call)));
        if (call.log?.entries?.length !== 0) expect(outcomes.length).toBeGreaterThan(0);
        for (const { report } of outcomes.filter((each) => each.report)) {
          expect(report.citations.map(({ position }) => position)).not.toContain('exact');
          // A TypeError from a reader would be caught, and come back with this advice.
          expect(report.findings[0]?.fix).not.toBe('Check the path and the file.');
        }
      }),
    );
  },
  LONG,
);

test(
  'a file with a faulty exchange never passes, however another part is damaged',
  async () => {
    const yaml = stringify({ interactions: [asCall(faulty), asCall(faulty)] }, { noRefs: true });
    const files = [jsonl([faulty, faulty]), JSON.stringify([faulty, faulty], null, 1), yaml];
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...files),
        fc.nat(),
        fc.nat(40),
        fc.uint8Array({ maxLength: 4 }),
        async (file, place, cut, put) => {
          const bytes = Buffer.from(file);
          const at = place % bytes.length;
          const outcomes = await outcomesOf(
            Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]),
          );
          expect(outcomes.some(({ digest }) => digest && !digest.ok)).toBe(true);
        },
      ),
    );
  },
  LONG,
);

test(
  'any bytes end as a list of events',
  async () => {
    const bytes = fc.array(fc.constantFrom(0, 0, 0, 0, 1, 16, 20, 255), { maxLength: 64, size: 'max' });
    await fc.assert(
      fc.asyncProperty(bytes, async (list) =>
        (await decodeEventStream(Buffer.from(list))).every((event) => event === null),
      ),
    );
  },
  LONG,
);
