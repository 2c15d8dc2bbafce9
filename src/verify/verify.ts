import type { Exchange } from '../model/exchange.ts';
import { assertSeverities, type SeverityOptions } from '../model/finding.ts';
import type { Judge } from '../model/judge.ts';
import { isOffline } from '../model/offline.ts';
import { conclude } from '../model/outcome.ts';
import type { CheckedCitation, Report } from '../model/report.ts';
import { describeSource, type LocalCopy, openSources } from '../sources/open.ts';
import { hasRetrieved } from '../sources/retrieval.ts';
import { readResponse } from '../stream/assemble.ts';
import type { TraceEntry } from '../stream/assembler.ts';
import { exchangeIn, type SavedCall } from '../traffic/input.ts';
import { questionOf, readAnswer } from './answer.ts';
import { checkStop, checkUncited } from './coverage/whole-answer.ts';
import { checkPosition } from './position/position.ts';
import type { Verdict } from './position/verdict.ts';
import { clockOf } from './sources/clock.ts';
import { checkSources } from './sources/source-notes.ts';
import type { ReaderOptions } from './support/reader.ts';
import type { Policy } from './support/support.ts';

export interface VerifyOptions extends SeverityOptions, ReaderOptions {
  /** Local copies, by document index: for `file` and `url` sources, or to check against a new version. */
  sources?: Record<number, LocalCopy>;
  /** Attaches the text around each passage, and images of cited pages, for the viewer. */
  context?: boolean;
  /** The clock for `validUntil`, so that a replay gives the same result. A string is in ISO 8601. */
  now?: Date | string;
  /** Asked about every cited claim that is not verbatim. It overrules the reader and the rules, but not a wrong position or section. */
  judge?: Judge;
  /** The names of tools that retrieve, beside those that are named like a search. */
  retrievalTools?: readonly string[];
  /** Called for each event of a streamed response. */
  trace?: (entry: TraceEntry) => void;
}

/** Characters on each side of a passage: a screenful, not the document. */
export const CONTEXT_LENGTH = 600;

/** The checks of claims are most of the library, so they load on first use. */
let checkProse: Policy | undefined;

/** Checks one exchange, offline. A bad citation is a finding; only input that is no exchange throws. */
export function verify(call: Exchange | SavedCall, options: VerifyOptions = {}): Promise<Report> {
  const policy: Policy = async (...given) => {
    checkProse ??= (await import('./support/support.ts')).checkSupport;
    return checkProse(...given);
  };
  return verifyWith(policy, call, options);
}

/** Like `verify`, but `policy` finds and judges the claims: `extract` reads lines of fields, and the gate excuses a caveat. */
export async function verifyWith(
  policy: Policy,
  call: Exchange | SavedCall,
  options: VerifyOptions,
): Promise<Report> {
  const exchange = await exchangeIn(call);
  // A wrong severity is refused before a judge is paid.
  assertSeverities(options);
  const now = clockOf(options.now);
  const context = options.context ? CONTEXT_LENGTH : 0;
  const response = readResponse(exchange.response, { trace: options.trace });
  const { message } = response;
  const answer = readAnswer(message);
  const sources = await openSources(exchange, message.content, options.sources);

  const verdicts: Verdict[] = [];
  const citations: CheckedCitation[] = [];
  for (const { raw, path, span } of answer.citations) {
    const verdict = await checkPosition(raw, path, sources, context);
    const { position, passage, cause, changes } = verdict;
    verdicts.push(verdict);
    citations.push({ type: raw.type, position, path, span, raw, passage, cause, changes });
  }
  // When an answer was asked for again, the last turns are the failed attempt and our findings, not the user's question.
  const turns = exchange.request.messages.slice(0, exchange.attempts?.[0]?.turns);
  const question = questionOf({ messages: turns });
  const stop = checkStop(message);
  const complete = response.complete && !stop.length;
  const { reader, onReaderProgress, judge } = options;
  const { claims, rulings, ...support } = await policy(answer, verdicts, sources.all, {
    question: question ?? '',
    rulings: exchange.rulings,
    reader,
    onReaderProgress,
    judge,
    citations,
    complete,
    refused: message.stop_reason === 'refusal',
    turns,
    now,
    context,
  });

  const isUncited = complete && !citations.length;
  const hasLooked =
    isUncited &&
    (sources.isPartial || hasRetrieved(exchange.request, message.content, options.retrievalTools));
  const abstains = claims.some(({ status }) => status === 'abstention');
  const found = [
    ...(exchange.findings ?? []),
    ...response.findings,
    ...stop,
    ...answer.findings,
    ...(await checkSources(sources.all, { abstains, cites: citations.length > 0 })),
    ...(isUncited ? checkUncited(answer, sources, { hasLooked, statesFacts: support.statesFacts }) : []),
    ...verdicts.flatMap((verdict, citation) => verdict.findings.map((each) => ({ ...each, citation }))),
    ...support.findings,
  ];
  const { ok, outcome, findings } = conclude({ complete, citations, claims, findings: found }, options);

  const report: Report = {
    formatVersion: 1,
    ok,
    outcome,
    complete,
    origin: isOffline(message) ? { ...exchange.origin, offline: true } : exchange.origin,
    ids: exchange.ids,
    model: message.model ?? exchange.request.model,
    question,
    answer: answer.text,
    usage: exchange.usage ?? message.usage,
    sources: sources.all.map(describeSource),
    citations,
    claims,
    findings,
    rulings: rulings.length ? rulings : undefined,
  };
  if (options.context) {
    const passages = [
      ...citations.map((each) => each.passage),
      ...claims.flatMap((each) => [each.suggestion, each.disagreeing]),
    ];
    const onPages = passages.filter((passage) => passage !== undefined).filter((passage) => passage.pages);
    if (onPages.length)
      report.pageImages = await (await import('./position/page-images.ts')).pageImages(onPages, sources.all);
  }
  return report;
}
