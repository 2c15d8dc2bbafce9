import { TOTAL_LABEL } from '../../language/en/figure-cues.ts';
import { says } from '../../language/figure-cues.ts';
import { isPeriod } from '../places/periods.ts';
import { plainForm, quantities } from '../quantities.ts';
import { leafOf } from './columns.ts';
import { NUMBER, type PrintedCell, type PrintedLine, RULE, splitLine, YEAR } from './lines.ts';
import { headersInText, secondHeader } from './word-headers.ts';

export interface PrintedTable {
  headers: PrintedLine[];
  /** The lines above it, nearest first. */
  captions: string[];
  rows: PrintedRow[];
}

export interface PrintedRow {
  line: PrintedLine;
  label: string;
  /** The headings inside the table that it stands under. */
  section: string;
  table: PrintedTable;
}

const CAPTION_LINES = 5;
/** A heading inside a table has one long line at most. */
const [SHORT_SECTION, LONGEST_SECTION] = [80, 140];

const isNumber = ({ text }: PrintedCell): boolean =>
  NUMBER.test(text) && !YEAR.test(text) && !says('scaleCaption', text);
const namesPeriod = ({ text }: PrintedCell): boolean => text.length < 60 && quantities(text).some(isPeriod);

function isHeader(line: PrintedLine, table: PrintedTable, isPastRule: boolean): boolean {
  const { cells, stub, form } = line;
  if (form === 'keyed' || !cells.length || cells.some(isNumber)) return false;
  const years = cells.filter(({ text }) => YEAR.test(text)).map(({ text }) => Number.parseInt(text, 10));
  const isYears =
    years.length > 1 && new Set(years).size > 1 && Math.max(...years) - Math.min(...years) <= years.length;
  if (form === 'spaced') return cells.length > 1 && !cells.some(({ text }) => says('noValue', text));
  if (cells.every(({ text }) => says('noValue', text))) return false;
  const isMarked = !stub.text || says('scaleCaption', plainForm(stub.text)) || says('periodLabel', stub.text);
  if (table.rows.at(-1)?.line.form === 'keyed') return true;
  if (table.rows.length) return (isMarked && cells.some(namesPeriod)) || (isYears && !table.headers.length);
  if (isMarked || isYears || !table.headers.length) return true;
  // A header row adds columns to those above it, or their units.
  return (
    cells.every(({ text }) => says('scaleCaption', plainForm(text))) ||
    (cells.length > (leafOf(table.headers)?.cells.length ?? 0) &&
      !(isPastRule && cells.some(({ text }) => /\d/.test(text) && !/\d{4}/.test(text))))
  );
}

/** The rows of every table in a text, each with its headers, section and captions. */
export function rowsIn(text: string): PrintedRow[] {
  const rows: PrintedRow[] = [];
  const lines = [...text.matchAll(/[^\r\n]*\S[^\r\n]*|[^\r\n]+/g)].filter(([line]) => line.trim());
  let table: PrintedTable = { headers: [], captions: [], rows: [] };
  /** The lines since the last row that are no rows. */
  let between: string[] = [];
  let [section, isPastRule, wide] = ['', false, ''];
  const open = (): void => {
    const captions = between.length ? [...between.slice(-CAPTION_LINES).reverse(), wide] : table.captions;
    table = { headers: [], captions: captions.filter(Boolean), rows: [] };
    [between, section, isPastRule] = [[], '', false];
  };

  for (const [at, { 0: written, index }] of lines.entries()) {
    if (RULE.test(written)) {
      isPastRule = true;
      continue;
    }
    const split = splitLine(written, index);
    const line = !table.rows.length && isTitle(split, lines.slice(at + 1, at + 4)) ? undefined : split;
    if (!line?.cells.length) {
      const words = line ? line.stub.text : written.trim();
      if (words) between.push(words.slice(-400));
      if (says('wideCaption', words) && says('scaleCaption', plainForm(words))) wide = words.slice(-400);
      if (!line && endsTable(between, table)) table = { headers: [], captions: [], rows: [] };
      continue;
    }
    const isUnderlined =
      line.form === 'grid' &&
      RULE.test(lines[at + 1]?.[0] ?? '') &&
      (!table.rows.length || !line.cells.some(isNumber));
    if (isUnderlined || isHeader(line, table, isPastRule)) {
      if (table.rows.length || !table.headers.length) {
        const upper = secondHeader(between.at(-1), line);
        open();
        table.headers.push(...upper);
      }
      table.headers.push(line);
      continue;
    }
    if (!table.rows.length && !table.headers.length) {
      const above = between;
      open();
      if (line.form === 'spaced') table.headers = headersInText(above, line);
    }
    const lower = table.rows.length || !table.headers.length ? [] : secondHeader(between.at(-1), line);
    if (lower.length) [table.headers, between] = [[...table.headers, ...lower], between.slice(0, -1)];
    const [scales, titles] = [between.filter(isScaleLine), between.filter((each) => !isScaleLine(each))];
    if (scales.length)
      table = table.rows.length
        ? { ...table, captions: [...scales, ...table.captions], rows: [] }
        : Object.assign(table, { captions: [...scales, ...table.captions] });
    if (titles.length) section = titles.slice(-2).join(' ');
    between = [];
    const row = { line: withLongLabel(withGroupedDigits(line, table), table), label: '', section, table };
    row.label =
      row.line.stub.text || (line.cells.every(isNumber) && section ? `${TOTAL_LABEL} ${section}` : '');
    rows.push(row);
    table.rows.push(row);
    if (says('totalLabel', plainForm(row.label))) section = '';
  }
  return rows;
}

/** "Budget 2025" looks like a row with one value, but stands above a header or a table of another form. */
function isTitle(line: PrintedLine | undefined, below: readonly RegExpMatchArray[]): boolean {
  if (line?.form !== 'spaced' || line.cells.length !== 1) return false;
  const next = below.map(([text]) => splitLine(text, 0)).find((each) => each?.cells.length);
  return (
    next !== undefined && (next.form !== 'spaced' || (next.cells.length > 1 && !next.cells.some(isNumber)))
  );
}

const isScaleLine = (text: string): boolean =>
  (/^[(（]|^.{0,4}[:：]/.test(text) || says('onlyScale', text)) && says('scaleCaption', plainForm(text));

/** A short line between rows is a heading inside the table. In a grid it would have bars, so there it ends the table. */
function endsTable(between: string[], { rows }: PrintedTable): boolean {
  const text = between.at(-1) ?? '';
  const longest = between.slice(0, -1).some(({ length }) => length > SHORT_SECTION)
    ? SHORT_SECTION
    : LONGEST_SECTION;
  const form = rows.at(-1)?.line.form;
  return form === 'grid' || text.length > longest || /[.。]$|^#/.test(text);
}

/** Under two headers, "48 210 52 549" is two numbers whose thousands are set off by spaces. */
function withGroupedDigits(line: PrintedLine, { headers }: PrintedTable): PrintedLine {
  const columns = leafOf(headers)?.cells.length ?? Infinity;
  if (line.form !== 'spaced' || line.cells.length <= columns + 1) return line;
  if (!line.cells.every(({ text }) => /^[-−]?\d{1,3}$/.test(text))) return line;
  const cells: PrintedCell[] = [];
  for (const cell of line.cells) {
    const last = /^\d{3}$/.test(cell.text) ? cells.pop() : undefined;
    cells.push(
      last ? { ...last, text: `${last.text} ${cell.text}`, end: cell.end, right: cell.right } : cell,
    );
  }
  return cells.length === columns ? { ...line, cells } : line;
}

/** With one number too many for the columns, the first belongs to the label: "Level 3 500 400". */
function withLongLabel(line: PrintedLine, { headers }: PrintedTable): PrintedLine {
  const [first, ...cells] = line.cells;
  const columns = leafOf(headers)?.cells.length;
  if (line.form !== 'spaced' || !first || cells.length !== columns || !/^\(?\d{1,4}\)?$/.test(first.text))
    return line;
  return {
    ...line,
    stub: { ...line.stub, text: `${line.stub.text} ${first.text}`.trim(), end: first.end },
    cells,
  };
}
