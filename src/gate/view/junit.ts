import { MEASURE_WORDS } from '../../model/measures.ts';
import { type Language, phrase } from '../../model/messages/phrase.ts';
import { sayIn } from '../../model/messages/translate.ts';
import { h, serialize, type Tag } from '../../render/markup.ts';
import { findingsToText } from '../../render/terminal/findings.ts';
import { harmless } from '../../render/terminal/layout.ts';
import { measureOf, measureText } from '../../render/view/measures.ts';
import { cellOf } from '../../render/view/view.ts';
import { wordsFor } from '../../render/words/index.ts';
import { type GateCase, type GateReport, MEASURES, type MeasureName } from '../report.ts';
import { caseColumns, caseProblems, caseRow, isUnchecked } from './cases.ts';
import { baselineTable, countsOf } from './view.ts';

/** What XML cannot hold in any form, once control characters are gone. */
const NOT_XML = /[\ufffe\uffff]|\p{Cs}/gu;

/**
 * A test for each case, and one for each measure. CI follows a test by its name, so names are the same in every
 * language.
 */
export function gateToJunit(report: GateReport, language: Language = 'en'): string {
  const say = sayIn(language);
  const classname = report.offline ? `${report.suite} (passage search, not Claude)` : report.suite;
  const test = (name: string, ...results: (Tag | false)[]): Tag =>
    h('testcase', { classname, name }, ...results);
  const tests = [
    ...report.cases.map((each) => test(each.id, ...caseResults(each, language))),
    ...MEASURES.map((name) =>
      test(`Measure: ${MEASURE_WORDS[name].en.label}`, measureResult(name, report, language)),
    ),
    ...report.findings
      .filter(({ rule, severity }) => severity === 'error' && rule !== 'below-threshold')
      .map(({ rule, message, phrase }) =>
        test(rule, h('failure', { type: rule, message: say(phrase ?? message) })),
      ),
  ];
  const count = (name: string): number =>
    tests.filter(({ children }) => (children[0] as Tag).name === name).length;
  const totals = { tests: tests.length, failures: count('failure'), errors: count('error') };
  const notes = notesOn(report, language).join('\n');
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

/** A case with no answer to judge is an error, not a failure. One that was let through is skipped, and so is no pass. */
function caseResults(each: GateCase, language: Language): (Tag | false)[] {
  const say = sayIn(language);
  const problems = caseProblems(each, say);
  const details = findingsToText(problems, { language });
  const error = problems.find(({ severity }) => severity === 'error');
  const message = error && say(error.phrase ?? error.message);
  const columns = caseColumns(say);
  const row = caseRow(each, say).map(({ text }, at) => columns[at] + wordsFor(language).colon + text);
  return [
    !each.ok && h(isUnchecked(each) ? 'error' : 'failure', { type: error?.rule, message }, details),
    each.outcome === 'review' && h('skipped', { message: say(phrase('gate.needs-review')) }),
    h('system-out', {}, [row.slice(1).join(' · '), each.ok && details].filter(Boolean).join('\n')),
  ];
}

function measureResult(name: MeasureName, { measures, findings }: GateReport, language: Language): Tag {
  const { figure, count, verdict } = measureText(
    measureOf(name, measures[name], language),
    wordsFor(language),
  );
  const message = [figure, count, verdict?.text].filter(Boolean).join(' · ');
  if (measures[name].met === null) return h('skipped', { message });
  const fails = findings.some(({ path, severity }) => severity === 'error' && path === `thresholds.${name}`);
  return fails ? h('failure', { type: 'below-threshold', message }) : h('system-out', {}, message);
}

function notesOn(report: GateReport, language: Language): string[] {
  const say = sayIn(language);
  const { offline, baseline, decisions, findings } = report;
  const changes = baseline ? baselineTable(baseline, language, say).rows : [];
  return [
    ...(offline ? [say(phrase('gate.offline'))] : []),
    ...changes.map((row) => row.map((cell) => cellOf(cell).text).join(' · ')),
    ...(decisions ? [countsOf(report).map(say).join(' · ')] : []),
    ...findings.flatMap(({ rule, message, phrase }) =>
      rule === 'decision-lapsed' ? say(phrase ?? message) : [],
    ),
  ];
}
