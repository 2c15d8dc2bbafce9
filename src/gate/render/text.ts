import { shareOf } from '../../render/summary.ts';
import { findingsToText } from '../../render/terminal/findings.ts';
import {
  aligned,
  harmless,
  type Palette,
  palette,
  type TerminalOptions,
} from '../../render/terminal/layout.ts';
import { paintOutcome } from '../../render/terminal/outcome.ts';
import { excerpt, plural } from '../../text/excerpt.ts';
import type { GateCase, GateReport } from '../report.ts';
import {
  COLUMNS,
  caseRow,
  changeLines,
  measureRows,
  OFFLINE,
  problemsOf,
  totalsOf,
  worstFirst,
} from './words.ts';

/** Past this many, cases that pass cleanly are only counted. */
const LISTED = 50;
const DETAILED = 30;

const oneLine = (text: string, length = 200): string => harmless(excerpt(text, length));

/** The outcome, what went wrong, each case and the measures. A long report scrolls, so it ends with the outcome too. */
export function gateToText(report: GateReport, terminal: TerminalOptions = {}): string {
  const colors = palette(terminal.color);
  const { bold, dim, red, green, yellow } = colors;
  const hasProblems = ({ outcome, runs }: GateCase): boolean =>
    outcome !== 'passed' || runs.some(({ findings }) => findings.some(({ severity }) => severity !== 'note'));
  const troubled = report.cases.filter(hasProblems);
  const details = troubled
    .toSorted(worstFirst)
    .slice(0, DETAILED)
    .map((each) => {
      const head = `${each.ok ? yellow('!') : red('✗')} ${bold(oneLine(each.id))}  ${dim(oneLine(each.question))}`;
      return `${head}\n\n${findingsToText(problemsOf(each), terminal)}`;
    });
  const shown = report.cases.length > LISTED ? troubled : report.cases;
  const unlisted = report.cases.length - shown.length;
  const measures = measureRows(report).map((row) => {
    const paint = row.met === null ? yellow : row.met ? green : red;
    return [`  ${row.label}`, shareOf(row), `${row.passed}/${row.total}`, paint(row.verdict), dim(row.note)];
  });
  const changes = changeLines(report).map(
    (line) => `  ${(line.startsWith('worse') ? red : green)(oneLine(line, 300))}`,
  );
  const outcome = paintOutcome(report.outcome, colors);
  const parts = [
    `${outcome}  ${oneLine(report.suite)}`,
    ...details,
    troubled.length > DETAILED &&
      dim(`${troubled.length - DETAILED} more have findings; --format json gives them all.`),
    shown.length && aligned([COLUMNS.map(bold), ...shown.map((each) => painted(each, colors))]),
    unlisted && dim(`${plural(unlisted, 'case')} passed with no error or warning.`),
    `${bold('Measures')}\n${aligned(measures)}`,
    // The measures have already said which are below their thresholds.
    findingsToText(
      report.findings.filter(({ rule }) => rule !== 'below-threshold'),
      terminal,
    ),
    report.baseline &&
      [
        bold('Against the baseline'),
        ...changes,
        ...(report.baseline.worse.length ? [] : ['  Nothing got worse.']),
      ].join('\n'),
    report.offline && yellow(OFFLINE),
    `${outcome}  ${totalsOf(report)}`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function painted(each: GateCase, { red, green, yellow, dim }: Palette): string[] {
  const [id, kind, result, answered, backed] = caseRow(each);
  return [
    oneLine(id, 48),
    dim(kind),
    { passed: green, review: yellow, failed: red }[each.outcome](result),
    answered,
    backed === 'no' ? red(backed) : backed,
  ];
}
