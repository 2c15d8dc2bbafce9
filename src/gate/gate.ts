import { applySeverities, hasError } from '../model/finding.ts';
import { worstOutcome } from '../model/summary.ts';
import { lapseFinding } from '../review/apply.ts';
import { decisionsBeside } from '../review/beside.ts';
import { openDecisions } from '../review/file.ts';
import type { SearchIndex } from '../search/index.ts';
import { compare, readBaseline, worseFindings } from './baseline.ts';
import { checkRuns } from './check-runs.ts';
import type { CheckedRun } from './checks/run.ts';
import { acceptOpen, countDecisions, runsToAccept } from './decisions.ts';
import { assertOptions, type GateOptions, sendNote } from './options.ts';
import { openStore } from './recordings/store.ts';
import { takeTurn } from './recordings/turn.ts';
import type { GateReport } from './report.ts';
import { caseResult, caseSeverities, measuresOf, suiteSeverities, thresholdFindings } from './results.ts';
import { runsOf } from './runs.ts';
import { addSearches } from './search.ts';
import { listed } from './suite/listed.ts';
import { type LoadedSuite, loadSuite } from './suite/load.ts';

export async function gate(path: string, options: GateOptions): Promise<GateReport> {
  assertOptions(options);
  const loaded = await loadSuite(path, listed(options.filter));
  loaded.suite.model = options.model ?? loaded.suite.model;
  const writes = options.mode === 'record' || (options.judge && options.mode !== 'live');
  const endTurn = writes ? await takeTurn(path, options) : undefined;
  let index: SearchIndex | undefined;
  try {
    index = await addSearches(loaded, options);
    return await runSuite(loaded, options);
  } finally {
    index?.close();
    endTurn?.();
  }
}

async function runSuite(loaded: LoadedSuite, options: GateOptions): Promise<GateReport> {
  const { path, suite } = loaded;
  const { mode = 'replay', repeat = 1 } = options;
  const earlier = options.baseline === undefined ? undefined : await readBaseline(options.baseline);
  const store = openStore(loaded, options.offline === true);
  const severities = suiteSeverities(suite, options);
  const plans = loaded.cases.map((planned) => ({ planned, runs: runsOf(planned, repeat) }));
  const all = plans.flatMap(({ runs }) => runs);
  const file = openDecisions(decisionsBeside(path));
  if (options.accept) {
    const quietly = { ...options, onProgress: undefined, onExchange: undefined, onAnswer: undefined };
    const chosen = runsToAccept(all, options.accept);
    const { checked } = await checkRuns(chosen, loaded, store, severities, file.ledger(), quietly);
    for (const note of acceptOpen(checked, file, options.accept)) sendNote(options, note);
  }
  const ledger = file.ledger();
  const { checked, calls, offline } = await checkRuns(all, loaded, store, severities, ledger, options);
  const decisions = countDecisions(checked, suite, ledger);

  const cases = plans.map(({ planned, runs }) =>
    caseResult(
      planned,
      runs.map((run) => checked.get(run) as CheckedRun),
      caseSeverities(planned, severities),
    ),
  );
  const measures = measuresOf([...checked.values()], suite);
  const baseline = earlier && compare(earlier, { measures, cases }, listed(options.filter).length > 0);
  const findings = applySeverities(
    [
      ...thresholdFindings(measures),
      ...(baseline ? worseFindings(baseline) : []),
      ...(mode === 'record' ? store.tidy() : []),
      ...(decisions?.lapsed.map(lapseFinding) ?? []),
    ],
    severities,
  );
  // A missed threshold or a fall from the baseline is no pass, even when its rule is lowered.
  const isDoubted = findings.some(({ rule }) => rule !== 'recording-unused' && rule !== 'decision-lapsed');
  const own = hasError(findings) ? 'failed' : isDoubted ? 'review' : 'passed';
  const outcome = worstOutcome([own, ...cases.map((each) => each.outcome)]);
  const ok = outcome !== 'failed';
  return {
    formatVersion: 1,
    ok,
    outcome,
    suite: path,
    mode,
    offline,
    calls,
    measures,
    cases,
    findings,
    decisions,
    baseline,
  };
}
