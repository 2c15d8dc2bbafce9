/** A table as text, and the line that each of its rows became. */
type Layout = (table: string[][]) => { name: string; lines: string[]; rows: string[] };

const tidy = (table: string[][]) => table.map((row) => row.map((cell) => cell.replace(/\s+/g, ' ').trim()));

export const LAYOUTS: Layout[] = [
  (table) => {
    const rows = tidy(table).map((row) => `| ${row.join(' | ')} |`);
    return { name: 'Markdown', rows, lines: rows.toSpliced(1, 0, `|${'---|'.repeat(table[0].length)}`) };
  },
  (table) => {
    const cells = tidy(table);
    const widths = cells[0].map((_, at) => Math.max(...cells.map((row) => row[at].length)));
    const rows = cells.map((row) =>
      row
        .map((cell, at) => (at ? cell.padStart(widths[at]) : cell.padEnd(widths[at])))
        .join('   ')
        .trimEnd(),
    );
    return { name: 'aligned text', rows, lines: rows };
  },
  (table) => {
    const rows = tidy(table).map((row) => row.filter(Boolean).join(' '));
    return { name: 'PDF text', rows, lines: rows };
  },
  (table) => {
    const rows = tidy(table).map((row) => row.join(' | '));
    return { name: 'Word rows', rows, lines: rows };
  },
];
