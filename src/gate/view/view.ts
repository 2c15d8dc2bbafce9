import { basename, isAbsolute } from 'node:path';
import type { Finding } from '../../model/finding.ts';
import { MEASURE_WORDS } from '../../model/measures.ts';
import { type Language, type Phrase, phrase } from '../../model/messages/phrase.ts';
import { type Say, sayIn } from '../../model/messages/translate.ts';
import type { Report } from '../../model/report.ts';
import { OUTCOME_TONES } from '../../render/tone.ts';
import { measureOf } from '../../render/view/measures.ts';
import type { Cell, FindingsSection, MeasuresSection, TableSection, View } from '../../render/view/view.ts';
import { excerpt } from '../../text/excerpt.ts';
import { type GateReport, MEASURES } from '../report.ts';
import { caseColumns, caseProblems, caseRow, isUnchecked, shownAnswers, worstFirst } from './cases.ts';

/** More would make a page that is slow to open. */
const MOST_ANSWERS = 200;
/** In a terminal or a comment, the cases past this many are only counted. */
const MOST_ROWS = 50;

/** The outcome, what went wrong in each case, the cases, the measures, and what has changed since the baseline. */
export function gateView(report: GateReport, language: Language = 'en'): View {
  const say = sayIn(language);
  const reports: Report[] = [];
  const problems: FindingsSection[] = [];
  const rows: Cell[][] = [];
  let isCut = false;
  for (const each of report.cases.toSorted(worstFirst)) {
    const answers = shownAnswers(each, say);
    const shown = answers.slice(0, MOST_ANSWERS - reports.length);
    isCut ||= shown.length < answers.length;
    rows.push(caseRow(each, say, shown.length ? { report: reports.length } : undefined));
    reports.push(...shown.map((answer) => answer.report));
    // The problems of an answer that is shown stand beside it.
    const rest = each.runs.filter((run) => !shown.some(({ runs }) => runs.includes(run)));
    const findings = caseProblems(each, say, rest);
    const tone = OUTCOME_TONES[each.ok ? 'review' : 'failed'];
    if (findings.length)
      problems.push({ type: 'findings', title: each.id, note: excerpt(each.question, 200), tone, findings });
  }
  const unchecked = report.cases.filter(isUnchecked).map(({ id }) => id);
  const notices = [
    report.offline && phrase('gate.offline'),
    unchecked.length &&
      phrase('gate.notice.unchecked', { count: unchecked.length, ids: excerpt(unchecked.join(', ')) }),
    isCut && phrase('gate.notice.cut', { most: MOST_ANSWERS }),
  ];
  return {
    language,
    title: say(phrase('gate.title', { suite: shareable(report.suite) })),
    outcome: report.outcome,
    counts: countsOf(report).map(say),
    notices: notices.flatMap((each) => (each ? say(each) : [])),
    sections: [
      // These come first, since a long list of findings is cut at its end.
      { type: 'findings', title: say(phrase('gate.whole-suite')), findings: suiteFindings(report) },
      ...problems,
      { type: 'table', title: say(phrase('gate.cases')), columns: caseColumns(say), rows, listed: MOST_ROWS },
      measuresSection(report, language, say),
      ...(report.baseline ? [baselineTable(report.baseline, language, say)] : []),
    ],
    reports,
  };
}

/** A report is sent to others, so it names no folder outside the project. */
const shareable = (path: string): string =>
  isAbsolute(path) || path.startsWith('..') ? basename(path) : path;

function measuresSection({ measures, cases }: GateReport, language: Language, say: Say): MeasuresSection {
  const count = cases.flatMap(({ runs }) => runs).filter(({ answered }) => answered === null).length;
  return {
    type: 'measures',
    note: count ? say(phrase('gate.unmeasured', { count })) : undefined,
    measures: MEASURES.map((name) => measureOf(name, measures[name], language)),
  };
}

/** The findings that belong to no case. A missed threshold is news only when no case has failed. */
function suiteFindings({ findings, cases }: GateReport): Finding[] {
  const hasFailedCase = cases.some(({ ok }) => !ok);
  return findings
    .filter(({ rule }) => rule !== 'below-threshold' || !hasFailedCase)
    .map((each) => ({ ...each, path: each.rule === 'recording-unused' ? shareable(each.path) : '' }));
}

export function countsOf({ cases, calls, decisions }: GateReport): Phrase[] {
  const runs = cases.flatMap((each) => each.runs);
  const unpassed = runs.filter(({ ok }) => !ok).length;
  const unchecked = cases.filter(isUnchecked).length;
  const counts = {
    failed: cases.filter(({ ok }) => !ok).length - unchecked,
    unchecked,
    review: cases.filter(({ outcome }) => outcome === 'review').length,
    accepted: decisions?.accepted,
    rejected: decisions?.rejected,
    lapsed: decisions?.lapsed.length,
  };
  return [
    phrase('gate.count.cases', { count: cases.length }),
    ...Object.entries(counts).flatMap(([name, count]) =>
      count ? phrase(`gate.count.${name as keyof typeof counts}`, { count }) : [],
    ),
    unpassed
      ? phrase('gate.count.unpassed-runs', { unpassed, count: runs.length })
      : phrase('gate.count.runs', { count: runs.length }),
    phrase('gate.count.calls', { count: calls }),
  ];
}

export function baselineTable(
  changes: NonNullable<GateReport['baseline']>,
  language: Language,
  say: Say,
): TableSection {
  const rows = (['worse', 'better'] as const).flatMap((way) =>
    changes[way].map(({ name, detail, phrase: worded }) => {
      // The change in a measure is two bare figures, so it alone has no phrase.
      const measure = worded ? undefined : MEASURES.find((each) => each === name);
      return [
        measure ? MEASURE_WORDS[measure][language].label : name,
        { text: say(phrase(`gate.change.${way}`)), tone: way === 'worse' ? ('error' as const) : undefined },
        say(worded ?? detail),
      ];
    }),
  );
  return {
    type: 'table',
    title: say(phrase('gate.baseline')),
    note: changes.worse.length ? undefined : say(phrase('gate.baseline.no-worse')),
    columns: [phrase('render.column.name'), phrase('gate.column.change'), phrase('render.column.detail')].map(
      say,
    ),
    rows,
  };
}
