import type { Problems, Summary } from '../model/summary.ts';
import { excerpt, plural } from '../text/excerpt.ts';
import type { Measure } from './page/sections.ts';

// The words of a Summary, shared by the terminal, Markdown and the page.

export interface SummaryTable {
  title: string;
  rows: (Problems & { label: string; notes?: number; detail?: string })[];
}

/** "120 exchanges, 3 failed, 8 to review, 1 unreadable · 4 errors, 9 warnings". */
export function totalsOf({
  exchanges,
  failed,
  review,
  steps,
  unreadable,
  errors,
  warnings,
}: Summary): string {
  const counts = [
    plural(exchanges, 'exchange'),
    failed && `${failed} failed`,
    review && `${review} to review`,
    steps && plural(steps, 'tool step'),
    unreadable && `${unreadable} unreadable`,
  ];
  return `${counts.filter(Boolean).join(', ')} · ${plural(errors, 'error')}, ${plural(warnings, 'warning')}`;
}

export function measuresOf({
  measures: { traceability, support, coverage, abstention },
}: Summary): (Measure & { note: string })[] {
  const { passed, total, unchecked } = traceability;
  return [
    {
      label: 'Traceability',
      passed,
      total,
      note: `citations in place${unchecked ? `, ${unchecked} unchecked` : ''}`,
    },
    { label: 'Support', ...support, note: 'cited sentences that their passages show' },
    { label: 'Coverage', ...coverage, note: 'factual sentences cited' },
    { label: 'Abstention', ...abstention, note: 'declining answers that invent no source' },
  ];
}

/** Rounded down, so that 100% means all. */
export function shareOf({ passed, total }: Measure): string {
  return total ? `${(Math.floor((passed * 1000) / total) / 10).toFixed(1)}%` : 'n/a';
}

const MODELS = 20;

/** The tables that have rows. */
export function tablesOf({ byRule, byModel, byDocument, worst }: Summary): SummaryTable[] {
  const tables: SummaryTable[] = [
    { title: 'By rule', rows: byRule.map((row) => ({ ...row, label: row.rule })) },
    {
      title: 'By model',
      rows: byModel.slice(0, MODELS).map((row) => ({
        ...row,
        label: excerpt(row.model, 60),
        detail: `${row.failed} of ${row.exchanges} failed`,
      })),
    },
    {
      title: 'By document',
      rows: byDocument.map((row) => ({
        ...row,
        label: excerpt(row.document, 60),
        detail: row.sha256 ? `sha256 ${row.sha256.slice(0, 8)}` : undefined,
      })),
    },
    {
      title: 'Worst exchanges',
      rows: worst.map((row) => ({ ...row, label: row.name, detail: row.rules.join(', ') })),
    },
  ];
  return tables.filter(({ rows }) => rows.length);
}

/** What a page or a Markdown file leaves out, if anything. */
export function omissionOf({ exchanges, unreadable }: Summary, shown: number): string | undefined {
  if (shown >= exchanges + unreadable) return undefined;
  return `The figures cover all ${exchanges + unreadable} results. Only ${shown} are shown in full, failures first; --format jsonl gives them all.`;
}
