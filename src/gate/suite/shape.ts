// The shape of a suite. schema/suite.schema.json is generated from it, by shape.test.ts.

import * as v from 'valibot';
import { SEVERITIES } from '../../model/finding.ts';
import type { MessageKey } from '../../model/messages/phrase.ts';
import { FORMS, KINDS, MODES } from '../report.ts';

export const SUITE_VERSION = 1;

/** Valibot takes a message as a string, so each validation gives the key of its fix. */
export type ShapeFix = Extract<MessageKey, `gate.shape.${string}`>;
const fix = (message: ShapeFix): string => message;

/** An optional key, with the words that an editor shows for it. */
const key = <T extends v.GenericSchema>(schema: T, about: string) =>
  v.optional(v.pipe(schema, v.description(about)));
const listOf = <T extends v.GenericSchema>(item: T) =>
  v.pipe(v.array(item), v.minLength(1, fix('gate.shape.list')));
const oneOrMore = <T extends v.GenericSchema>(item: T) => v.union([listOf(item), item]);

const words = v.pipe(v.string(), v.regex(/\S/, fix('gate.shape.text')));
/** An editor takes `900` for a number, so the schema allows one. `parseYaml` has already turned it into text. */
const text = v.union([words, v.number(), v.boolean()]) as v.GenericSchema<string>;
const wholeFrom = (least: number, message: ShapeFix) =>
  v.pipe(v.number(), v.integer(message), v.minValue(least, message));
const anyKeys = v.record(v.string(), v.unknown());

const SHARE = fix('gate.shape.share');
const share = v.optional(
  v.union([
    v.pipe(v.number(), v.minValue(0, SHARE), v.maxValue(1, SHARE)),
    v.pipe(v.string(), v.regex(/^(?:100(?:\.0+)?|\d\d?(?:\.\d+)?) ?%$/, SHARE)),
  ]),
);

const as = key(oneOrMore(v.picklist(FORMS)), 'Runs text documents in each of these forms.');
const modes = key(oneOrMore(v.picklist(MODES)), 'How each case is asked. The default is both.');
const parity = key(v.picklist(['loose', 'strict']), 'strict also demands the same citations both ways.');

const rules = key(
  v.record(v.string(), v.picklist(SEVERITIES)),
  'Severities that replace the defaults, by rule id.',
);

const document = v.strictObject({
  file: key(text, 'A path, relative to the suite.'),
  text: key(text, 'The document itself, in place of a file.'),
  blocks: key(listOf(text), 'Chunks that are each cited whole, in place of a file.'),
  pdf: key(words, 'A PDF in base64, in place of a file.'),
  title: key(text, 'The default is the name of the file, or the id.'),
  context: key(v.union([words, anyKeys]), 'Read but never cited. It may give validUntil or supersededBy.'),
  encoding: key(words, 'Of a text file with no BOM. The default is UTF-8.'),
  as,
});

const cite = v.strictObject({
  document: key(text, 'The id of a document.'),
  quote: key(text, 'Words that the cited passage must hold.'),
  page: key(wholeFrom(1, 'gate.shape.page'), 'The position in the PDF, from 1.'),
  block: key(wholeFrom(0, 'gate.shape.block'), 'The index of the block, from 0.'),
});

const expectation = v.strictObject({
  answer: key(oneOrMore(text), 'Values that the answer must give, however it spells them.'),
  cites: key(oneOrMore(cite), 'Passages that the answer must cite.'),
});

const suiteCase = v.strictObject({
  id: text,
  kind: key(v.picklist(KINDS), 'The default is direct.'),
  question: text,
  history: key(listOf(v.strictObject({ question: text, answer: text })), 'Earlier turns, oldest first.'),
  instruction: key(v.string(), 'Replaces the system prompt for this case.'),
  documents: key(oneOrMore(text), 'The ids of the documents to send. The default is all.'),
  expect: v.optional(expectation),
  input: key(v.unknown(), 'Passed to the target as it is.'),
  rules,
  as,
  modes,
  parity,
});

export const suiteShape = v.strictObject({
  $schema: v.optional(v.string()),
  formatVersion: v.optional(v.literal(SUITE_VERSION)),
  model: key(words, 'The model to ask.'),
  instruction: key(v.string(), 'Replaces the default system prompt.'),
  params: key(anyKeys, 'Other request parameters, under the names that the API uses.'),
  cache: key(v.union([v.boolean(), v.picklist(['5m', '1h'])]), 'Caches the documents between calls.'),
  search: key(
    v.union([v.boolean(), oneOrMore(words)]),
    'Folders or files for Claude to search. true searches the documents instead of sending them, which is the default when they do not fit.',
  ),
  target: key(words, 'A module whose default export takes a case and returns an Exchange.'),
  watch: key(
    oneOrMore(words),
    'Files and folders that the target reads, beside its imports. A change in one makes recordings stale.',
  ),
  now: key(
    v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-][\d:]+))?$/, fix('gate.shape.date'))),
    'The clock for validUntil. The default is the time of each answer.',
  ),
  thresholds: key(
    v.strictObject({ traceability: share, support: share, coverage: share, abstention: share }),
    'The least share that is let through. Each is 100% by default.',
  ),
  rules,
  strict: key(v.boolean(), 'Makes warnings errors.'),
  as,
  modes,
  parity,
  documents: key(v.record(v.string(), v.union([document, words])), 'By id: a path, or more about it.'),
  cases: v.pipe(v.array(suiteCase), v.minLength(1, fix('gate.shape.cases'))),
});

export type Suite = v.InferOutput<typeof suiteShape>;
export type SuiteCase = v.InferOutput<typeof suiteCase>;
export type SuiteDocument = v.InferOutput<typeof document>;
export type Expectation = v.InferOutput<typeof expectation>;
export type Cite = v.InferOutput<typeof cite>;
