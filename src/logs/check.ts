import type { DecisionLine } from '../model/decision.ts';
import { CitetrailError } from '../model/error.ts';
import type { Exchange } from '../model/exchange.ts';
import { hasError } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import { withDecisions } from '../review/apply.ts';
import { createLedger, type Ledger } from '../review/ledger.ts';
import { numberSources } from '../sources/numbering.ts';
import { hasRetrieved, toolsIn } from '../sources/retrieval.ts';
import { toJson } from '../text/json.ts';
import { type OpenedItem, type Skipped, type TrafficItem, unreadable } from '../traffic/calls/item.ts';
import { recordsOf, textOf } from '../traffic/calls/loose.ts';
import { openItem } from '../traffic/open-item.ts';
import { type VerifyOptions, verify } from '../verify/verify.ts';
import { type Digest, digestOf, outcomeInLog } from './digest.ts';
import { judgeFrom, type Rulings } from './judging.ts';
import { isUnreadable, unreadableReport } from './unreadable.ts';

/** The settings that are the same for every item of a log. */
export interface LogJob {
  /** `context` is attached only to the reports that are wanted whole. */
  options: VerifyOptions;
  /** Each Report is wanted as one line of JSON. */
  json?: boolean;
  /** The judge's rulings, made beforehand, since a function cannot be posted to a worker. */
  rulings?: Rulings;
  decisions?: readonly DecisionLine[];
}

/** An item, with the tools that are known by now to retrieve. */
export type ItemWithTools = TrafficItem & { retrievalTools?: readonly string[] };

/** Which reports are wanted whole: all, those that need review or have a warning, those with an error, or none. */
export type Want = 'all' | 'warnings' | 'errors' | 'none';

export interface CheckedCall {
  digest: Digest;
  json?: string;
  report?: Report;
}

export type ItemResult = (CheckedCall | Skipped) & { tools?: ReturnType<typeof toolsIn> };

export function isWanted(want: Want, report: Report): boolean {
  if (want === 'all' || want === 'none') return want === 'all';
  const outcome = outcomeInLog(report);
  if (want === 'errors' || outcome === 'failed') return outcome === 'failed';
  return outcome === 'review' || report.findings.some(({ severity }) => severity === 'warning');
}

/** Made once on each thread. */
const ledgers = new WeakMap<object, Ledger>();

/** Opens and checks some items, on whichever thread. */
export async function checkItems(
  items: readonly ItemWithTools[],
  { options, json, rulings, decisions = [] }: LogJob,
  want: Want,
): Promise<ItemResult[]> {
  // Page images are limited for the whole log. Each worker thread counts its own.
  if (options.context) (await import('../verify/position/page-images.ts')).sharePictureBudget();
  const ledger = ledgers.get(decisions) ?? createLedger(decisions);
  ledgers.set(decisions, ledger);
  const results: ItemResult[] = [];
  const judge = rulings ? judgeFrom(rulings) : options.judge;
  for (const item of items) {
    const { retrievalTools = options.retrievalTools } = item;
    for (const entry of await openItem(item)) {
      const report = await reportOn(entry, { ...options, judge, retrievalTools }, want, ledger);
      const tools = 'exchange' in entry ? toolsIn(entry.exchange.request) : undefined;
      if ('skipped' in report) results.push({ ...report, tools });
      else {
        const whole = isWanted(want, report) || isUnreadable(report) ? report : undefined;
        results.push({
          digest: digestOf(report),
          json: json ? toJson(report) : undefined,
          report: whole,
          tools,
        });
      }
    }
  }
  return results;
}

async function reportOn(
  entry: OpenedItem,
  options: VerifyOptions,
  want: Want,
  ledger: Ledger,
): Promise<Report | Skipped> {
  if (!('exchange' in entry)) return 'problem' in entry ? unreadableReport(entry) : entry;
  const { name, exchange } = entry;
  const skipped: Skipped = { name, skipped: 'nothing-citable', ids: exchange.ids };
  try {
    const report = withDecisions(await verify(exchange, { ...options, context: false }), ledger, options);
    if (hasNothingCitable(exchange, report, options)) return skipped;
    // Page images cost far more than a second check, so they are made only for reports that will be shown.
    return options.context && isWanted(want, report)
      ? withDecisions(await verify(exchange, { ...options, trace: undefined }), ledger, options)
      : report;
  } catch (error) {
    // `--source` names a document, so `verify` refuses a call that has none. Such a call is skipped, as usual.
    const isMisfit = error instanceof CitetrailError && error.code === 'invalid-option';
    if (
      isMisfit &&
      hasNothingCitable(
        exchange,
        await verify(exchange, { ...options, sources: undefined, context: false }),
        options,
      )
    )
      return skipped;
    return unreadableReport({ ...unreadable(name, error), ids: exchange.ids });
  }
}

/** A call with no sources is skipped even if it failed, since its failure is not about citations. */
function hasNothingCitable(
  { request, findings = [] }: Exchange,
  report: Report,
  { retrievalTools }: VerifyOptions,
): boolean {
  if (report.sources.length || report.citations.length || hasError(findings)) return false;
  const has = (rule: string): boolean => report.findings.some((each) => each.rule === rule);
  if (has('malformed-block') || has('stream-damaged')) return false;
  if (report.complete) return has('nothing-to-check');
  const mayBrowse = recordsOf(request.tools).some((tool) => /^web_(?:search|fetch)/.test(textOf(tool.type)));
  return (
    !mayBrowse && !hasRetrieved(request, [], retrievalTools) && !numberSources(request).webResults.length
  );
}
