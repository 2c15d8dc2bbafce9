import { DEFAULT_CONCURRENCY } from '../claude/pool.ts';
import type { Exchange } from '../model/exchange.ts';
import type { Finding } from '../model/finding.ts';
import { inEnglish, phrase } from '../model/messages/phrase.ts';
import { withoutSecrets } from '../request/secrets.ts';
import { withDecisions } from '../review/apply.ts';
import type { Ledger } from '../review/ledger.ts';
import { checkQueue, limitJudge } from './checks/queue.ts';
import { apiFailureIn, type CheckedRun, checkRun, withoutAnswer } from './checks/run.ts';
import { type CaseSeverities, rulesFor } from './checks/verdict.ts';
import { sharingVerifier, verifyRun } from './checks/verifier.ts';
import type { GateOptions } from './options.ts';
import type { Obtained, RecordingStore } from './recordings/store.ts';
import { caseSeverities } from './results.ts';
import { type PlannedRun, runName } from './runs.ts';
import type { LoadedSuite } from './suite/load.ts';

interface CheckedRuns {
  checked: Map<PlannedRun, CheckedRun>;
  calls: number;
  offline: boolean;
}

/** Gets the answer of each run, from its recording or by asking, and checks it. */
export async function checkRuns(
  runs: PlannedRun[],
  loaded: LoadedSuite,
  store: RecordingStore,
  severities: CaseSeverities,
  ledger: Ledger,
  options: GateOptions,
): Promise<CheckedRuns> {
  const { suite, target } = loaded;
  const { mode = 'replay', context, reader, retrievalTools, onReaderProgress, signal } = options;
  const judge =
    options.judge && limitJudge(options.judge, options.concurrency ?? DEFAULT_CONCURRENCY, signal);
  const verified = target || context ? verifyRun : sharingVerifier();
  const checked = new Map<PlannedRun, CheckedRun>();
  // Runs are labelled only when their answers go to the viewer or a callback.
  const isShown = context || options.onAnswer || options.onExchange;
  let offline = false;

  const settle = (run: PlannedRun, result: CheckedRun): void => {
    checked.set(run, result);
    options.onProgress?.(checked.size, runs.length);
  };
  const fail = (run: PlannedRun, cause: Finding): void => settle(run, withoutAnswer(run, cause));
  const check = async (run: PlannedRun, { exchange, at, gap }: Obtained): Promise<Exchange> => {
    if (isShown) {
      const name = inEnglish(phrase('gate.answer-name', { id: run.of.id, runs: runName(run) }));
      exchange.origin = { ...exchange.origin, name };
    }
    offline ||= exchange.origin?.offline === true;
    const [now, rules] = [suite.now ?? at, rulesFor(run.of.kind, caseSeverities(run.of, severities))];
    const found = await verified(run, exchange, {
      now,
      rules,
      context,
      reader,
      judge,
      retrievalTools,
      onReaderProgress,
    });
    const report = withDecisions(found, ledger, { scope: run.of.id, rules });
    const { rulings = [] } = report;
    if (rulings.some(({ key }) => !exchange.rulings?.some((known) => known.key === key))) {
      exchange.rulings = rulings;
      if (mode !== 'live' && !apiFailureIn(report.findings)) store.saveRulings(run, rulings);
    }
    const result = checkRun(run, exchange, report, target !== undefined);
    if (gap) result.findings.push(gap);
    if (context) result.report = report;
    if (result.found) options.onAnswer?.({ exchange, report }, run.of.id, result.findings);
    settle(run, result);
    return exchange;
  };
  const queue = checkQueue<Exchange>((exchange) =>
    options.onExchange?.({ ...exchange, request: withoutSecrets(exchange.request) }),
  );

  const unasked = mode === 'live' ? runs : [];
  try {
    for (const run of mode === 'live' ? [] : runs) {
      signal?.throwIfAborted();
      const recalled = store.recall(run);
      const isWanted = options.refresh || !('exchange' in recalled) || recalled.gap;
      if (mode === 'record' && isWanted && !recalled.keep) unasked.push(run);
      else if ('finding' in recalled) fail(run, recalled.finding);
      else {
        const full = queue.add(check(run, recalled));
        if (full) await full;
      }
    }
    if (unasked.length) {
      offline ||= options.offline === true;
      const { askAll } = await import('./calls.ts');
      await askAll(unasked, loaded, options, async (run, result) => {
        if ('rule' in result) return fail(run, result);
        const obtained = { exchange: result, at: new Date().toISOString() };
        // Saved before it is checked, since the reader may first have a model to fetch.
        if (mode === 'record') store.save(run, obtained);
        await queue.add(check(run, obtained));
      });
    }
  } finally {
    await queue.finish();
  }
  signal?.throwIfAborted();
  return { checked, calls: unasked.length, offline };
}
