import { type ApiRequest, isRecord, type Message, type StreamEvent, type Usage } from './api.ts';
import type { SourceInfo } from './document.ts';
import { CitetrailError } from './error.ts';
import type { Finding } from './finding.ts';
import { isRuling, type StoredRuling } from './judge.ts';
import { type Phrase, phrase } from './messages/phrase.ts';

export const FORMAT_VERSION = 1;

/** Documents and search results are counted apart, each from 0. */
export interface SourceRef {
  kind: 'document' | 'search_result';
  index: number;
}

export interface Origin {
  /** Where it was read from, such as "calls.jsonl:12". */
  name?: string;
  /** The client or container that it was converted from. */
  format?: string;
  /** The answer came from passage search, not from Claude. */
  offline?: boolean;
}

/** One call to the API. This is the one stored format. */
export interface Exchange {
  formatVersion?: number;
  request: ApiRequest;
  /** A whole message, the events of a stream, or the stream's raw text. */
  response: Message | readonly StreamEvent[] | string;
  sources?: (SourceRef & SourceInfo)[];
  origin?: Origin;
  /** The caller's own ids, such as a trace id. They come back in the Report. */
  ids?: Record<string, string | number>;
  /** What was noticed while the exchange was made or converted. They are carried into its Report. */
  findings?: Finding[];
  /** What a judge has ruled on its claims. `verify` applies them, and asks a judge only about the rest. */
  rulings?: StoredRuling[];
  /** Answers that failed and were asked for again. Each answered the first `turns` turns of the request. */
  attempts?: { turns: number; response: Exchange['response']; findings: Finding[] }[];
  /** Over all the calls that led to the response, when there were several. */
  usage?: Usage;
}

/** Refuses what cannot be checked at all. Faults inside an exchange are findings instead. */
export function assertExchange(value: unknown): asserts value is Exchange {
  const refuse = (problem: Phrase, next: Phrase): never => {
    throw new CitetrailError('invalid-exchange', problem, { next });
  };
  if (!isRecord(value)) return refuse(phrase('model.not-an-exchange'), phrase('model.not-an-exchange.next'));
  const { request, response, formatVersion = FORMAT_VERSION } = value;
  if (formatVersion !== FORMAT_VERSION) {
    refuse(
      phrase('model.newer-exchange', { version: JSON.stringify(formatVersion) }),
      phrase('model.newer-exchange.next'),
    );
  }
  if (!isRecord(request) || !Array.isArray(request.messages)) {
    refuse(phrase('model.no-messages'), phrase('model.no-messages.next'));
  }
  const isMessage = isRecord(response) && (Array.isArray(response.content) || response.type === 'error');
  if (!isMessage && !Array.isArray(response) && typeof response !== 'string') {
    refuse(phrase('model.no-content'), phrase('model.no-content.next'));
  }
  for (const [key, fits] of Object.entries(OUR_MEMBERS)) {
    if (!fits(value[key])) refuse(phrase('model.misshapen', { key }), phrase('model.misshapen.next'));
  }
}

type Test = (value: unknown) => boolean;

const text: Test = (value) => typeof value === 'string';
const number: Test = (value) => typeof value === 'number';
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const shaped = (members: Record<string, Test>): Test => {
  const tests = Object.entries(members);
  return (value) => isRecord(value) && tests.every(([key, test]) => test(value[key]));
};

/** What we store beside the API's own shapes. Checked by hand: a schema library would double the start-up. */
const OUR_MEMBERS: Record<string, Test> = {
  origin: optional(shaped({ name: optional(text) })),
  findings: optional(listOf(shaped({ rule: text, severity: text, message: text, path: text }))),
  rulings: optional(listOf((each) => isRuling(each) && shaped({ key: text, reason: optional(text) })(each))),
  attempts: optional(listOf(shaped({ turns: number }))),
  usage: optional(isRecord),
  ids: optional(isRecord),
  sources: optional(
    listOf(
      shaped({
        kind: text,
        index: number,
        name: optional(text),
        notes: optional(listOf(text)),
        warnings: optional(listOf(text)),
        blockIds: optional(Array.isArray),
        uncitablePages: optional(listOf(number)),
        map: optional(listOf(shaped({ start: number, end: number, label: text }))),
      }),
    ),
  ),
};
