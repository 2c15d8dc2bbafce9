import { h, serialize, type Tag } from '../../render/markup.ts';
import { shareOf } from '../../render/summary.ts';
import { findingsToText } from '../../render/terminal/findings.ts';
import { harmless } from '../../render/terminal/layout.ts';
import type { GateCase, GateReport } from '../report.ts';
import {
  COLUMNS,
  caseRow,
  changeLines,
  isUnchecked,
  measureRows,
  OFFLINE,
  problemsOf,
  totalsOf,
} from './words.ts';

/** What XML cannot hold in any form, once control characters are gone. */
const NOT_XML = /[\ufffe\uffff]|\p{Cs}/gu;

/**
 * A test for each case, and one for each measure. A case with no answer to judge is an error, not a failure, and one
 * that was let through for review is skipped, so that it never shows as a pass.
 */
export function gateToJunit(report: GateReport): string {
  const classname = report.offline ? `${report.suite} (passage search, not Claude)` : report.suite;
  const measures = measureRows(report).map((row) => {
    const message = `${shareOf(row)} (${row.passed}/${row.total}), ${row.verdict}`;
    const fails = report.findings.some(
      ({ path, severity }) => severity === 'error' && path === `thresholds.${row.label.toLowerCase()}`,
    );
    const result =
      row.met === null
        ? h('skipped', { message })
        : fails
          ? h('failure', { type: 'below-threshold', message })
          : h('system-out', {}, message);
    return h('testcase', { classname, name: `Measure: ${row.label}` }, result);
  });
  const others = report.findings
    .filter(({ rule, severity }) => severity === 'error' && rule !== 'below-threshold')
    .map(({ rule, message }) =>
      h('testcase', { classname, name: rule }, h('failure', { type: rule, message })),
    );
  const tests = [...report.cases.map((each) => testOf(each, classname)), ...measures, ...others];
  const count = (name: string): number =>
    tests.filter(({ children }) => (children[0] as Tag).name === name).length;
  const totals = { tests: tests.length, failures: count('failure'), errors: count('error') };
  const lapses = report.findings.flatMap(({ rule, message }) => (rule === 'decision-lapsed' ? message : []));
  const decided = report.decisions ? [totalsOf(report), ...lapses] : [];
  const notes = [...(report.offline ? [OFFLINE] : []), ...changeLines(report), ...decided].join('\n');
  const outcome = h('properties', {}, h('property', { name: 'outcome', value: report.outcome }));
  const suite = h(
    'testsuite',
    { name: classname, ...totals, skipped: count('skipped') },
    [outcome, ...tests, notes && h('system-out', {}, notes)].map((each) => each && ['\n  ', each]),
    '\n',
  );
  const xml = serialize(h('testsuites', { name: 'citetrail gate', ...totals }, '\n', suite, '\n'));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${harmless(xml).replace(NOT_XML, '\ufffd')}\n`;
}

function testOf(each: GateCase, classname: string): Tag {
  const problems = problemsOf(each);
  const details = findingsToText(problems);
  const { rule, message } = problems.find(({ severity }) => severity === 'error') ?? {};
  const columns = caseRow(each).map((cell, at) => `${COLUMNS[at]}: ${cell}`);
  return h(
    'testcase',
    { classname, name: each.id },
    !each.ok && h(isUnchecked(each) ? 'error' : 'failure', { type: rule, message }, details),
    each.outcome === 'review' && h('skipped', { message: 'It has not passed, and needs review.' }),
    h('system-out', {}, [columns.slice(1).join(' · '), each.ok && details].filter(Boolean).join('\n')),
  );
}
