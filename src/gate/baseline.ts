import * as v from 'valibot';
import { readParsed } from '../disk/read.ts';
import { CitetrailError } from '../model/error.ts';
import { type Finding, finding } from '../model/finding.ts';
import { type Count, percent } from '../model/measures.ts';
import { inEnglish, type Phrase, phrase, phraseIn, type Wording } from '../model/messages/phrase.ts';

import { excerpt } from '../text/excerpt.ts';
import { parseJson } from '../text/json.ts';
import { type Change, type GateReport, MEASURES } from './report.ts';

function baselineShape() {
  const count = v.object({ passed: v.number(), total: v.number() });
  const findings = v.array(v.object({ rule: v.string(), severity: v.string() }));
  // An older report has no outcome and no measure of support.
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
type BaselineChanges = NonNullable<GateReport['baseline']>;
type Case = Baseline['cases'][number];

export function readBaseline(path: string): Promise<Baseline> {
  return readParsed(path, (text) => {
    const value = parseJson(text);
    if (v.is(baselineShape(), value)) return value;
    const { formatVersion } = Object(value);
    const [message, next] =
      formatVersion > 1
        ? [phrase('gate.baseline-version', { version: formatVersion }), phrase('gate.upgrade')]
        : [phrase('gate.not-a-baseline'), phrase('gate.not-a-baseline.next')];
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

/** A filtered run has fewer cases than its baseline, so its measures are not compared, and no case counts as removed. */
export function compare(
  before: Baseline,
  after: Pick<GateReport, 'measures' | 'cases'>,
  isFiltered: boolean,
): BaselineChanges {
  const [worse, better]: [Change[], Change[]] = [[], []];
  for (const name of isFiltered ? [] : MEASURES) {
    const [was, is] = [before.measures[name], after.measures[name]];
    if (!was) continue;
    const moved = change(
      name,
      [was, is].map((count) => (count.total ? percent(rate(count)) : '–')).join(' → '),
    );
    if (rate(is) < rate(was) || (was.total && !is.total)) worse.push(moved);
    else if (rate(is) > rate(was)) better.push(moved);
  }
  const earlier = new Map(before.cases.map((each) => [each.id, each]));
  for (const is of after.cases) {
    const was = earlier.get(is.id);
    earlier.delete(is.id);
    const known = was ? rulesOf(was) : new Set();
    const added = [...rulesOf(is)].filter((rule) => !known.has(rule));
    const decline = declineOf(was, is, added.length > 0);
    if (decline)
      worse.push(
        change(is.id, added.length ? phrase('gate.change.with-rules', { decline, rules: added }) : decline),
      );
    else if (was && rate(is.passRate) > rate(was.passRate))
      better.push(change(is.id, is.outcome === 'passed' ? phrase('gate.change.passes') : rates(was, is)));
  }
  if (!isFiltered) for (const name of earlier.keys()) worse.push(change(name, phrase('gate.change.gone')));
  return { worse, better };
}

export function worseFindings({ worse }: BaselineChanges): Finding[] {
  if (!worse.length) return [];
  const message = phrase('gate.worse', { names: excerpt(worse.map(({ name }) => name).join(', ')) });
  const fix = phrase('gate.worse.fix');
  return [finding('worse-than-baseline', { message, path: 'baseline', fix })];
}

function declineOf(was: Case | undefined, is: Case, hasNewFindings: boolean): Phrase | undefined {
  if (!was) return is.ok ? undefined : phrase('gate.change.new-and-fails');
  if (was.ok && !is.ok) return phrase('gate.change.fails');
  if (rate(is.passRate) < rate(was.passRate)) return rates(was, is);
  if (was.outcome === 'passed' && is.outcome !== 'passed') return phrase('gate.change.review');
  if (was.backed && !is.backed) return phrase('gate.change.unbacked');
  return hasNewFindings ? phrase('gate.change.findings') : undefined;
}

const rates = (...cases: Case[]): Phrase =>
  phrase('gate.change.rate', {
    rates: cases.map(({ passRate }) => `${passRate.passed}/${passRate.total}`).join(' → '),
  });

const change = (name: string, detail: Wording): Change => ({
  name,
  detail: inEnglish(detail),
  phrase: phraseIn(detail),
});
