import { setImmediate } from 'node:timers/promises';
import { applySeverities, hasError } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import { withoutSecrets } from '../request/secrets.ts';
import { verify } from '../verify/verify.ts';
import { compare, readBaseline } from './baseline.ts';
import { excuseCaveats } from './checks/caveats.ts';
import { type Checked, checkRun, failureOf, withoutAnswer } from './checks/run.ts';
import { sharingVerifier, type Verifier } from './checks/verifier.ts';
import { assertOptions, type GateOptions } from './options.ts';
import { type Obtained, openStore } from './recordings/store.ts';
import type { GateReport } from './report.ts';
import { caseResult, measuresOf, thresholdFindings } from './results.ts';
import { type Run, runName, runsOf } from './runs.ts';
import { listed } from './suite/listed.ts';
import { loadSuite } from './suite/load.ts';

/**
 * Recordings are read this many at a time and then checked, which is faster than taking turns. A replay never waits
 * for anything, so it also pauses this often to let Ctrl-C through.
 */
const GROUP = 128;

export async function gate(path: string, options: GateOptions): Promise<GateReport> {
  assertOptions(options);
  const { mode = 'replay', repeat = 1, context } = options;
  const filter = listed(options.filter);
  const loaded = await loadSuite(path, filter);
  const { suite, target } = loaded;
  suite.model = options.model ?? suite.model;
  const baseline = options.baseline === undefined ? undefined : await readBaseline(options.baseline);
  const store = openStore(loaded, options.offline === true);
  const cases = loaded.cases.map((planned) => ({ planned, runs: runsOf(planned, repeat) }));
  const runs = cases.flatMap((each) => each.runs);

  const verified: Verifier =
    target || context ? (_, exchange, now) => verify(exchange, { now, context }) : sharingVerifier();
  let offline = false;
  const checked = new Map<Run, Checked>();
  const settle = (run: Run, result: Checked): void => {
    checked.set(run, result);
    options.onProgress?.(checked.size, runs.length);
  };
  const check = async (run: Run, { exchange, at }: Obtained): Promise<Report> => {
    exchange.origin = { ...exchange.origin, name: `${run.of.id} (${runName(run)})` };
    options.onExchange?.({ ...exchange, request: withoutSecrets(exchange.request) });
    const report = excuseCaveats(await verified(run, exchange, suite.now ?? at), run.of.kind);
    offline ||= exchange.origin.offline === true;
    const result = checkRun(run, exchange, report, target !== undefined);
    if (context) result.report = report;
    settle(run, result);
    return report;
  };

  const unasked: Run[] = mode === 'live' ? runs : [];
  for (let from = 0; mode !== 'live' && from < runs.length; from += GROUP) {
    if (from) await setImmediate();
    options.signal?.throwIfAborted();
    const group = runs.slice(from, from + GROUP).map((run) => ({ run, recalled: store.recall(run) }));
    for (const { run, recalled } of group) {
      if (options.refresh) unasked.push(run);
      else if ('exchange' in recalled) await check(run, recalled);
      else if (mode === 'record' && !recalled.keep) unasked.push(run);
      else settle(run, withoutAnswer(run, recalled.finding));
    }
  }
  if (unasked.length) {
    offline ||= options.offline === true;
    const { askAll } = await import('./calls.ts');
    await askAll(unasked, loaded, options, async (run, result) => {
      if ('rule' in result) return settle(run, withoutAnswer(run, result));
      const obtained = { exchange: result, at: new Date().toISOString() };
      const report = await check(run, obtained);
      if (mode === 'record' && !failureOf(report)) store.save(run, obtained, report);
    });
  }

  const severities = { strict: options.strict ?? suite.strict, rules: { ...suite.rules, ...options.rules } };
  const results = cases.map((each) =>
    caseResult(
      each.planned,
      each.runs.map((run) => checked.get(run) as Checked),
      severities,
    ),
  );
  const measures = measuresOf([...checked.values()], suite);
  const findings = applySeverities(
    [...thresholdFindings(measures), ...(mode === 'record' ? store.tidy() : [])],
    severities,
  );
  const ok = results.every((each) => each.ok) && !hasError(findings);
  const report: GateReport = {
    formatVersion: 1,
    ok,
    suite: path,
    mode,
    offline,
    calls: unasked.length,
    measures,
    cases: results,
    findings,
  };
  return baseline ? { ...report, baseline: compare(baseline, report, filter.length > 0) } : report;
}
