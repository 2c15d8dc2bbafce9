import type { FieldStatus, Row } from '../../model/field.ts';
import type { Finding } from '../../model/finding.ts';
import type { Outcome } from '../../model/report.ts';
import { worstOutcome } from '../../model/summary.ts';
import { excerpt, plural } from '../../text/excerpt.ts';
import { SIGNS, type Tone } from '../review.ts';
import { findingsToText } from '../terminal/findings.ts';
import {
  harmless,
  type Paint,
  pad,
  palette,
  type TerminalOptions,
  widthOf,
  wrap,
} from '../terminal/layout.ts';
import { paintOutcome } from '../terminal/outcome.ts';
import { cellText, fieldsOf, quotesOf, statusText, toneOf } from './cells.ts';

export const OFFLINE_FIELDS = 'Offline: these fields are from passage search, not from Claude.';

const MOST_FINDINGS = 50;
const CELL_LENGTH = 200;
/** In a narrower column a value is cut to shreds, so each document gets a block instead. */
const NARROWEST = 20;

interface Cell {
  text: string;
  tone?: Tone;
}

/** One document is shown with its quotes. Several are a table, with a row for each. */
export function fieldsTable(terminal: Required<TerminalOptions>): { add(row: Row): void; text(): string } {
  const colors = palette(terminal.color);
  const { bold, dim, red, green, yellow, cyan } = colors;
  const paints: Record<Tone, Paint> = { good: green, warning: yellow, error: red, unchecked: cyan };
  const rows: Cell[][] = [];
  const findings: Finding[] = [];
  const counts = new Map<FieldStatus, number>();
  let first: Row | undefined;
  const outcomes: Outcome[] = [];
  let [unlisted, offline] = [0, false];

  const show = ({ text, tone }: Cell): string => (tone ? `${paints[tone](SIGNS[tone])} ${text}` : text);

  function block(
    [document, ...cells]: Cell[],
    names: string[],
    below: (index: number) => string[] = () => [],
  ): string {
    const width = Math.max(...names.map(widthOf));
    const lines = cells.flatMap((cell, index) => [
      wrap(show(cell), `  ${pad(names[index] ?? '', width)}  `, terminal.columns),
      ...below(index).map((text) => dim(wrap(text, ' '.repeat(width + 6), terminal.columns))),
    ]);
    return [bold(document?.text ?? ''), ...lines].join('\n');
  }

  function grid(names: string[]): string | undefined {
    const table = [['document', ...names], ...rows.map((cells) => cells.map(show))];
    const wanted = (table[0] ?? []).map((_, at) =>
      table.reduce((most, row) => Math.max(most, widthOf(row[at] ?? '')), 0),
    );
    const total = (cap: number): number => wanted.reduce((sum, width) => sum + Math.min(width, cap) + 2, -2);
    let cap = Math.max(...wanted);
    while (total(cap) > terminal.columns) if (--cap < NARROWEST) return undefined;
    const lines = table.map((row) => {
      const cells = row.map((text, at) => ((wanted[at] ?? 0) > cap ? wrap(text, '', cap) : text).split('\n'));
      return Array.from({ length: Math.max(...cells.map((cell) => cell.length)) }, (_, line) =>
        cells
          .map((cell, at) => pad(cell[line] ?? '', Math.min(wanted[at] ?? 0, cap)))
          .join('  ')
          .trimEnd(),
      ).join('\n');
    });
    return lines.with(0, bold(lines[0] ?? '')).join('\n');
  }

  return {
    add(row) {
      first ??= row;
      outcomes.push(row.outcome);
      offline ||= row.offline === true;
      rows.push([{ text: harmless(row.document) }, ...cellsOf(row, CELL_LENGTH)]);
      for (const [, { status }] of fieldsOf(row)) counts.set(status, (counts.get(status) ?? 0) + 1);
      const listed = row.findings.slice(0, Math.max(0, MOST_FINDINGS - findings.length));
      findings.push(...listed.map((each) => ({ ...each, path: row.document })));
      unlisted += row.findings.length - listed.length;
    },
    text() {
      if (!first) return '';
      const fields = fieldsOf(first);
      const names = fields.map(([name]) => harmless(name));
      const quotes = (index: number): string[] =>
        fields
          .slice(index, index + 1)
          .flatMap(([, field]) =>
            quotesOf(field).map(({ text, place }) => harmless(`${place}: “${excerpt(text, 300)}”`)),
          );
      const table =
        rows.length === 1
          ? block([{ text: harmless(first.document) }, ...cellsOf(first, Infinity)], names, quotes)
          : (grid(names) ?? rows.map((cells) => block(cells, names)).join('\n\n'));
      const tally = [...counts].map(([status, count]) => `${count} ${status}`).join(', ');
      const outcome = paintOutcome(worstOutcome(outcomes), colors);
      const some = (wanted: Outcome, label: string): string => {
        const { length } = outcomes.filter((each) => each === wanted);
        return length ? `, ${length} ${label}` : '';
      };
      const parts = [
        `${outcome}  ${plural(rows.length, 'document')}${some('failed', 'failed')}${some('review', 'to review')}`,
        offline && yellow(OFFLINE_FIELDS),
        table,
        findingsToText(findings, terminal),
        unlisted && dim(`${plural(unlisted, 'more finding')}. --format csv and --format json have them all.`),
        `${outcome}  Fields: ${tally}.`,
      ];
      return `${parts.filter(Boolean).join('\n\n')}\n`;
    },
  };
}

function cellsOf(row: Row, length: number): Cell[] {
  return fieldsOf(row).map(([name, field]) => {
    const [status, tone] = [statusText(field), toneOf(field)];
    const value = tone === 'error' ? '' : harmless(excerpt(cellText(row, name, field), length));
    return { text: status === 'found' ? value : value ? `${value} (${status})` : status, tone };
  });
}
