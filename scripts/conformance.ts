// `npm run conformance -- DIR` runs the built package on a folder of recordings whose citations are all right.
// Each must pass with every citation counted, and each damaged copy of a citation must be caught.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { type ApiCitation, assemble, type Exchange, type Message, verify } from 'citetrail';
import { readExchanges } from 'citetrail/node';

const [given] = process.argv.slice(2);
if (!given) {
  console.error('Usage: npm run conformance -- DIR');
  process.exit(2);
}

let [passed, failed] = [0, 0];
function expect(name: string, problem: string | false | undefined): void {
  if (problem) console.log(`FAIL ${name}: ${problem}`);
  if (problem) failed++;
  else passed++;
}

/** Counts without our own readers: from the recording's meta.json, or else from its raw text. */
function citationsIn(recording: string): number {
  const read = (path: string) =>
    (path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path)).toString();
  const count = (text: string) => text.match(/\b(?:cited_text|sourceContent)\\?["':]/g)?.length ?? 0;
  if (statSync(recording).isDirectory()) {
    const names = readdirSync(recording);
    const kinds = names.includes('meta.json') && JSON.parse(read(join(recording, 'meta.json'))).kinds;
    if (kinds) return Object.values<number>(kinds).reduce((sum, each) => sum + each, 0);
    return count(read(join(recording, names.find((name) => name.startsWith('response.')) as string)));
  }
  if (/response\.\w+$/.test(recording)) return count(read(recording));
  // Requests replay the citations of earlier answers, so only the response parts of a cassette count.
  const parts = read(recording).split(/^(?:- | {2}| {4}- | {6})?(request|response|when|then):$/m);
  return count(parts.filter((_, at) => /^(?:response|then)$/.test(parts[at - 1] ?? '')).join(''));
}

function* damages(citation: ApiCitation): Generator<[string, ApiCitation]> {
  const fields = citation as unknown as Record<string, number>;
  const shift = (test: RegExp, by: number): ApiCitation => {
    const keys = Object.keys(citation).filter((key) => test.test(key));
    return { ...citation, ...Object.fromEntries(keys.map((key) => [key, Number(fields[key]) + by])) };
  };
  yield ['range moved on', shift(/^(?:start|end)_/, citation.type === 'char_location' ? 3 : 1)];
  yield ['range moved back', shift(/^(?:start|end)_/, citation.type === 'char_location' ? -3 : -1)];
  yield ['index changed', shift(/^(?:document|search_result)_index$/, 1)];
  const quote = citation.cited_text ?? '';
  const words = [...quote.matchAll(/\p{Script=Han}|[\p{L}\d]+/gu)];
  for (const place of new Set([0, words.length >> 1, words.length - 1])) {
    const match = words[place];
    if (!match) continue;
    const { index, 0: word } = match;
    const cited_text = `${quote.slice(0, index)}walrus${quote.slice(index + word.length)}`;
    yield [`word ${place + 1} changed`, { ...citation, cited_text }];
  }
}

async function checkDamaged(name: string, exchange: Exchange): Promise<void> {
  const { response } = exchange;
  const isWhole = typeof response === 'object' && !Array.isArray(response);
  const message = isWhole ? (response as Message) : (await assemble([response].flat() as never)).message;
  const lists = message.content.map((block) => Object(block).citations).filter(Array.isArray);
  const places = lists.flatMap((list) => list.map((citation: ApiCitation, at) => ({ list, at, citation })));
  for (const [number, { list, at, citation }] of places.entries()) {
    if (!/^(?:char|page|content_block|search_result)_location$/.test(citation.type)) continue;
    for (const [damage, copy] of damages(citation)) {
      list[at] = copy;
      const report = await verify({ ...exchange, response: message }, { reader: 'off' });
      list[at] = citation;
      const position = report.citations[number]?.position ?? 'not counted';
      const isCaught = !report.ok && ['moved', 'altered', 'missing'].includes(position);
      expect(`${name}, citation ${number}, ${damage}`, !isCaught && `not caught: ${position}`);
    }
  }
}

const counted = new Map<string, number>();
let exchanges = 0;
const onError = (error: Error) => expect('reading', error.message);
const root = resolve(process.env.INIT_CWD ?? '.', given);
for await (const exchange of readExchanges(root, { onError })) {
  const name = exchange.origin?.name ?? '';
  const report = await verify(exchange);
  const errors = report.findings.filter(({ severity }) => severity === 'error');
  expect(name, !report.ok && errors.map(({ rule, message }) => `${rule}: ${message}`).join(' '));
  const recording = name.replace(/#\d+$/, '');
  counted.set(recording, (counted.get(recording) ?? 0) + report.citations.length);
  exchanges++;
  await checkDamaged(name, exchange);
}

// A recording that our reader passed over would otherwise go unnoticed.
const files = statSync(root, { throwIfNoEntry: false })?.isDirectory()
  ? readdirSync(root, { recursive: true })
  : [];
for (const file of files.map((each) => join(root, `${each}`))) {
  const recording = /request\.json$/.test(file) ? dirname(file) : /\.ya?ml(?:\.gz)?$/.test(file) && file;
  if (recording && !counted.has(recording)) expect(recording, 'it was not read');
}
for (const [recording, count] of counted) {
  const real = citationsIn(recording);
  expect(recording, count !== real && `${count} citations were counted, but it has ${real}`);
}
if (!exchanges) expect(given, 'there are no recordings here');

const citations = [...counted.values()].reduce((sum, count) => sum + count, 0);
console.log(`${exchanges} exchanges, ${citations} citations\n${passed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
