import { assertExchange, type Exchange } from '../model/exchange.ts';
import type { SeverityOptions } from '../model/finding.ts';
import type { Judge } from '../model/judge.ts';
import { isOffline } from '../model/offline.ts';
import { conclude } from '../model/outcome.ts';
import type { ReaderProgress } from '../model/reader.ts';
import type { CheckedCitation, Report } from '../model/report.ts';
import { describeSource, type LocalCopy, openSources } from '../sources/open.ts';
import { readResponse } from '../stream/assemble.ts';
import type { TraceEntry } from '../stream/assembler.ts';
import { questionOf, readAnswer } from './answer.ts';
import { checkPosition } from './position.ts';
import { clockOf } from './stale.ts';
import { checkSupport } from './support.ts';
import type { Verdict } from './verdict.ts';
import { checkSources, checkStop, checkUncited } from './whole-answer.ts';

export interface VerifyOptions extends SeverityOptions {
  /** Local copies, by document index: for `file` and `url` sources, or to check against a new version. */
  sources?: Record<number, LocalCopy>;
  /** Attaches the text around each passage, and images of cited pages, for the viewer. */
  context?: boolean;
  /** The clock for `validUntil`, so that a replay gives the same result. A string is in ISO 8601. */
  now?: Date | string;
  /** The local model that reads each claim: `off`, `small`, a hub id or a folder. Default: `CITETRAIL_READER`. */
  reader?: string;
  /** Asked about every cited claim that is not verbatim. It overrules the reader and the rules, never a position. */
  judge?: Judge;
  /** The names of tools that retrieve, beside those that are named like a search. */
  retrievalTools?: readonly string[];
  /** Told how the reader's download, preparation and reading are getting on. */
  onReaderProgress?: (progress: ReaderProgress) => void;
  /** Called for each event of a streamed response. */
  trace?: (entry: TraceEntry) => void;
}

/** Characters on each side of a passage: a screenful, not the document. */
export const CONTEXT_LENGTH = 600;

/** Checks one exchange, offline. A bad citation is a finding; only input that is no exchange throws. */
export async function verify(exchange: Exchange, options: VerifyOptions = {}): Promise<Report> {
  assertExchange(exchange);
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
    const { position, passage, cause } = verdict;
    verdicts.push(verdict);
    citations.push({ type: raw.type, position, path, span, raw, passage, cause });
  }
  const question = questionOf({
    messages: exchange.request.messages.slice(0, exchange.attempts?.[0]?.turns),
  });
  const { judge } = options;
  const support = await checkSupport(answer, verdicts, sources.all, { question, judge, now, context });
  const { claims } = support;

  const stop = checkStop(message);
  const complete = response.complete && !stop.length;
  const found = [
    ...(exchange.findings ?? []),
    ...response.findings,
    ...stop,
    ...answer.findings,
    ...checkSources(sources.all, answer),
    ...(complete ? checkUncited(message, answer, sources, support.statesFacts) : []),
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
    model: message.model ?? exchange.request.model,
    question,
    answer: answer.text,
    usage: exchange.usage ?? message.usage,
    sources: sources.all.map(describeSource),
    citations,
    claims,
    findings,
  };
  if (options.context) {
    const passages = [...citations.map((each) => each.passage), ...claims.map((each) => each.suggestion)];
    const onPages = passages.filter((passage) => passage !== undefined).filter((passage) => passage.pages);
    if (onPages.length)
      report.pageImages = await (await import('./page-images.ts')).pageImages(onPages, sources.all);
  }
  return report;
}
