import * as v from 'valibot';
import { readParsed } from '../disk/read.ts';
import { CitetrailError } from '../model/error.ts';
import { type Finding, finding } from '../model/finding.ts';
import type { Count } from '../model/measures.ts';
import { shareOf } from '../render/summary.ts';
import { excerpt } from '../text/excerpt.ts';
import { parseJson } from '../text/json.ts';
import { type Change, type GateReport, MEASURES } from './report.ts';

function baselineShape() {
  const count = v.object({ passed: v.number(), total: v.number() });
  const findings = v.array(v.object({ rule: v.string(), severity: v.string() }));
  // A report of the first release has no outcome and no measure of support.
  const result = {
    ok: v.boolean(),
    outcome: v.optional(v.string()),
    backed: v.nullable(v.boolean()),
    passRate: count,
  };
  return v.object({
    formatVersion: v.literal(1),
    measures: v.object({
      traceability: count,
      support: v.optional(count),
      coverage: count,
      abstention: count,
    }),
    cases: v.array(v.object({ id: v.string(), ...result, runs: v.array(v.object({ findings })) })),
  });
}

/** What is read of an earlier report. */
export type Baseline = v.InferOutput<ReturnType<typeof baselineShape>>;
type Changes = NonNullable<GateReport['baseline']>;
type Case = Baseline['cases'][number];

export function readBaseline(path: string): Promise<Baseline> {
  return readParsed(path, (text) => {
    const value = parseJson(text);
    if (v.is(baselineShape(), value)) return value;
    const { formatVersion } = Object(value);
    const [message, next] =
      formatVersion > 1
        ? [`The report has format version ${formatVersion}.`, 'Upgrade citetrail to read it.']
        : [
            'This is not a report of the gate.',
            'Save one with citetrail gate SUITE --format json --output FILE.',
          ];
    throw new CitetrailError('invalid-baseline', message, { next });
  });
}

const rate = ({ passed, total }: Count): number => passed / total;
const rulesOf = ({ runs }: Case): Set<string> =>
  new Set(
    runs.flatMap(({ findings }) =>
      findings.filter((each) => each.severity !== 'note').map((each) => each.rule),
    ),
  );

/** A filtered run is of other cases than its baseline, so only its cases are compared. */
export function compare(
  before: Baseline,
  after: Pick<GateReport, 'measures' | 'cases'>,
  isFiltered: boolean,
): Changes {
  const [worse, better]: [Change[], Change[]] = [[], []];
  for (const name of isFiltered ? [] : MEASURES) {
    const [was, is] = [before.measures[name], after.measures[name]];
    if (!was) continue;
    const detail = [was, is].map((count) => shareOf({ label: name, ...count })).join(' → ');
    if (rate(is) < rate(was) || (was.total && !is.total)) worse.push({ name, detail });
    else if (rate(is) > rate(was)) better.push({ name, detail });
  }
  const earlier = new Map(before.cases.map((each) => [each.id, each]));
  for (const is of after.cases) {
    const was = earlier.get(is.id);
    earlier.delete(is.id);
    const known = was ? rulesOf(was) : new Set();
    const added = [...rulesOf(is)].filter((rule) => !known.has(rule)).join(', ');
    const decline = was ? declineOf(was, is) || (added && 'has new findings') : !is.ok && 'is new, and fails';
    if (decline) worse.push({ name: is.id, detail: added ? `${decline}: ${added}` : decline });
    else if (was && rate(is.passRate) > rate(was.passRate))
      better.push({ name: is.id, detail: is.outcome === 'passed' ? 'now passes' : rates(was, is) });
  }
  if (!isFiltered)
    for (const name of earlier.keys()) worse.push({ name, detail: 'is no longer in the suite' });
  return { worse, better };
}

export function worseFindings({ worse }: Changes): Finding[] {
  if (!worse.length) return [];
  const message = `Worse than the baseline: ${excerpt(worse.map(({ name }) => name).join(', '))}.`;
  const fix = 'If that is intended, save a new baseline with --format json --output FILE.';
  return [finding('worse-than-baseline', { message, path: 'baseline', fix })];
}

function declineOf(was: Case, is: Case): string {
  if (was.ok && !is.ok) return 'now fails';
  if (rate(is.passRate) < rate(was.passRate)) return rates(was, is);
  if (was.outcome === 'passed' && is.outcome !== 'passed') return 'now needs review';
  return was.backed && !is.backed ? 'is no longer backed' : '';
}

const rates = (...cases: Case[]): string =>
  `pass rate ${cases.map(({ passRate }) => `${passRate.passed}/${passRate.total}`).join(' → ')}`;
