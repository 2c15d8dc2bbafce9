// A case as its reader meets it: its row, its problems, and the answers that a page shows of it.

import type { Finding } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { Say } from '../../model/messages/translate.ts';
import type { Outcome, Report } from '../../model/report.ts';
import { OUTCOMES } from '../../model/summary.ts';
import { OUTCOME_TONES } from '../../render/tone.ts';
import type { Cell } from '../../render/view/view.ts';
import type { GateCase, GateRun } from '../report.ts';
import { runName } from '../runs.ts';

export const worstFirst = (a: { outcome: Outcome }, b: { outcome: Outcome }): number =>
  OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome);

/** It did not pass, but only because some run has no answer to judge. */
export const isUnchecked = ({ ok, runs }: GateCase): boolean =>
  !ok && runs.every((run) => run.ok || run.answered === null);

export const caseColumns = (say: Say): string[] =>
  (['case', 'kind', 'result', 'answered', 'backed'] as const).map((name) =>
    say(phrase(`gate.column.${name}`)),
  );

/** The cells under `caseColumns`. */
export function caseRow(each: GateCase, say: Say, link?: Cell['link']): Cell[] {
  const { id, kind, outcome, answered, backed, passRate } = each;
  const result = say(phrase(`gate.result.${isUnchecked(each) ? 'error' : outcome}`));
  const rate = passRate.total > 1 ? ` ${passRate.passed}/${passRate.total}` : '';
  const unknown = answered ? say(phrase('gate.unchecked')) : '-';
  return [
    { text: id, link },
    { text: say(phrase(`gate.kind.${kind}`)) },
    { text: result + rate, tone: OUTCOME_TONES[outcome] },
    { text: answered === null ? '-' : say(phrase(answered ? 'gate.yes' : 'gate.declined')) },
    { text: backed === null ? unknown : say(phrase(backed ? 'gate.yes' : 'gate.no')) },
  ];
}

/** Names some of a case's runs: "every run", "every streamed run", or else each of them. */
function nameRuns(some: readonly GateRun[], { runs }: GateCase, say: Say): string {
  const [first, second] = some;
  const areAllWith = (key: 'form' | 'mode'): boolean =>
    runs.every((run) => some.includes(run) === (run[key] === first?.[key]));
  if (first && second) {
    if (some.length === runs.length) return say(phrase('gate.every-run'));
    if (areAllWith('mode')) return say(phrase('gate.every-run-as', { way: phrase(`gate.${first.mode}`) }));
    if (first.form && areAllWith('form'))
      return say(phrase('gate.every-run-as', { way: phrase(`gate.form.${first.form}`) }));
  }
  return some.map((run) => say(runName(run))).join('; ');
}

/** A run can be in review for no more than a note, such as that a claim was not checked. */
const problemsIn = ({ findings, outcome }: GateRun): Finding[] =>
  findings.filter(({ severity }) => severity !== 'note' || outcome === 'review');

/** A finding that several of these runs share is given once, with their names as its path. */
export function caseProblems(each: GateCase, say: Say, runs = each.runs): Finding[] {
  const groups = new Map<string, { first: Finding; hit: Set<GateRun> }>();
  for (const run of runs) {
    for (const problem of problemsIn(run)) {
      // The API gives every refusal its own request id.
      const key = problem.rule + problem.message.replace(/request \w+/, '');
      if (!groups.get(key)?.hit.add(run)) groups.set(key, { first: problem, hit: new Set([run]) });
    }
  }
  return [...groups.values()].map(({ first, hit }) => ({ ...first, path: nameRuns([...hit], each, say) }));
}

/** One answer on a page, with the verdict of its case, and the runs that it stands for. */
interface ShownAnswer {
  report: Report;
  runs: GateRun[];
}

/** Each distinct answer that has a problem, or else the first answer. Only a report made with `context` has any. */
export function shownAnswers(each: GateCase, say: Say): ShownAnswer[] {
  const answered = each.runs.filter(({ report }) => report).sort(worstFirst);
  const alike = new Map<string, GateRun[]>();
  for (const run of answered) {
    const key = JSON.stringify([run.answer, run.findings.map(({ message }) => message)]);
    if (!alike.get(key)?.push(run)) alike.set(key, [run]);
  }
  const troubled = [...alike.values()].filter((runs) => runs.some((run) => problemsIn(run).length));
  return (troubled.length ? troubled : [...alike.values()].slice(0, 1)).map((runs) => {
    const { report, ok, outcome, findings } = runs[0] as Required<GateRun>;
    const name = say(phrase('gate.answer-name', { id: each.id, runs: nameRuns(runs, each, say) }));
    return { report: { ...report, ok, outcome, findings, origin: { ...report.origin, name } }, runs };
  });
}
