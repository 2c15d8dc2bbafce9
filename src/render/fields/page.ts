import { decidedValue, type FieldItem, itemsOf, linkOf, type Row } from '../../model/field.ts';
import type { Finding } from '../../model/finding.ts';
import { conclude } from '../../model/outcome.ts';
import type { Outcome, Report } from '../../model/report.ts';
import { worstOutcome } from '../../model/summary.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { Cell, ReportPageOptions } from '../page/sections.ts';
import { cellText, fieldsOf, quotesOf, statusText, toneOf, valueText } from './cells.ts';

/** Every document has its row. This many that pass, and as many that fail, have their answers in the page too. */
const MOST_ANSWERS = 100;

const DOCUMENT_RULES = ['extraction-failed', 'field-narrowed', 'decision-lapsed'];
const DECISION_COLUMNS = [
  'Document',
  'Field',
  'Value',
  'Status',
  'Quote',
  'Model’s value',
  'Changed by',
  'Reason',
];

/** What a person has settled no longer needs a second look. */
function withWaivers(report: Report, { findings }: Row): Report {
  const waived = new Set(findings.flatMap(({ accepted, path }) => (accepted ? path : [])));
  if (!waived.size) return report;
  const kept = report.findings
    .filter(({ rule }) => rule !== 'needs-review')
    .map((each): Finding => (waived.has(each.path) ? { ...each, accepted: true } : each));
  return { ...report, ...conclude({ ...report, findings: kept }, {}) };
}

function decisionRow(document: string, item: FieldItem): string[] {
  const { by = '', at = '', reason = '' } = item.decision ?? {};
  const quote = quotesOf(item)
    .map(({ text, place }) => `${place}: “${excerpt(text, 300)}”`)
    .join(' ');
  const was = `${excerpt(item.raw ?? '', 400)} (${item.status})`;
  return [
    document,
    item.path,
    valueText(decidedValue(item)),
    statusText(item),
    quote,
    was,
    `${by}, ${at.slice(0, 10)}`,
    reason,
  ];
}

/** Gathers rows for `reportPage`: a table whose cells open their citations. */
export function fieldsPage(): {
  add(row: Row): void;
  showsAnswers(row: Pick<Row, 'ok'>): boolean;
  options(): ReportPageOptions;
} {
  const rows: (Cell | string)[][] = [];
  const reports: Report[] = [];
  const decisions: string[][] = [];
  const findings: Row['findings'] = [];
  const counts = { passed: 0, failed: 0, unshown: 0, settled: 0, fields: 0 };
  const outcomes = new Set<Outcome>();
  let names: string[] = [];
  const showsAnswers = ({ ok }: Pick<Row, 'ok'>): boolean => counts[ok ? 'passed' : 'failed'] < MOST_ANSWERS;
  return {
    showsAnswers,
    add(row) {
      const { document } = row;
      const isShown = showsAnswers(row);
      counts[row.ok ? 'passed' : 'failed']++;
      const cells = fieldsOf(row).map(([name, field]): Cell => {
        const status = statusText(field);
        // The model's quote is not that of a correction.
        const link = isShown && !field.decision?.correction ? linkOf(row, field) : undefined;
        return {
          text: excerpt(cellText(row, name, field), 400),
          tone: toneOf(field),
          status: status === 'found' ? undefined : status,
          link: link && { ...link, report: reports.length + link.report },
        };
      });
      outcomes.add(row.outcome);
      names = Object.keys(row.fields);
      rows.push([document, ...cells]);
      counts.fields += cells.length;
      counts.settled += cells.filter(({ tone }) => !tone || tone === 'good').length;
      for (const item of fieldsOf(row).flatMap(([name, field]) => itemsOf(name, field)))
        if (item.decision) decisions.push(decisionRow(document, item));
      counts.unshown += Number(!isShown);
      if (!isShown) return;
      const failures = row.findings.filter(({ rule }) => DOCUMENT_RULES.includes(rule));
      findings.push(...failures.map((each) => ({ ...each, path: document })));
      for (const [round, report] of row.reports.entries())
        reports.push({
          ...withWaivers(report, row),
          question: round ? `${document} (asked again)` : document,
        });
    },
    options() {
      const { passed, failed, unshown, settled, fields } = counts;
      const note = unshown
        ? `The answers of ${unshown} more documents are not in this page. CSV has every quote.`
        : undefined;
      const measures = [
        { label: 'Documents with no error', passed, total: passed + failed },
        { label: 'Fields found or not stated', passed: settled, total: fields },
      ];
      return {
        title: 'Extracted fields',
        outcome: worstOutcome([...outcomes]),
        reports,
        sections: [
          { type: 'measures', measures },
          { type: 'table', title: 'Fields', note, columns: ['Document', ...names], rows },
          ...(decisions.length
            ? [{ type: 'table' as const, title: 'Decisions', columns: DECISION_COLUMNS, rows: decisions }]
            : []),
          ...(findings.length ? [{ type: 'findings' as const, title: 'Documents', findings }] : []),
        ],
      };
    },
  };
}
