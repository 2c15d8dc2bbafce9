import { says } from '../../language/figure-cues.ts';
import { recent } from '../../language/recent.ts';
import type { Span } from '../../model/geometry.ts';
import { plainForm } from '../quantities.ts';
import { cellAt, type PrintedCell, partsOf } from './cell.ts';
import { periodHeaders } from './period-headers.ts';

export type { PrintedCell };

export interface PrintedLine extends Span {
  /** `grid`: bars or tabs. `keyed`: "Item: Desk | Price: 5". `aligned`: runs of spaces. `spaced`: single spaces, as in a PDF. */
  form: 'grid' | 'keyed' | 'aligned' | 'spaced';
  /** The first cell, which names the row. It may be empty. */
  stub: PrintedCell;
  /** The others, without the empty ones. */
  cells: PrintedCell[];
  /** The number of cells in a grid, empty ones included. */
  width: number;
}

export const RULE = /^[\s|:+]*[-=─]{2,}[-=─\s|:+]*$|^\|[-:|\s]*-[-:|\s]*$/;
export const NUMBER =
  /^[-−–+(（△▲]?(?:[A-Z]{0,3}[$€£¥₹₩])?\s*[-−(]?\s*\d[\d,.\s]*(?<![,.])\)?\s?(?:%|x|[kmMB]|bn|pp|pts|bps)?[)）]?(?:\*+|\(\w\))?$/;
export const YEAR = /^(?:19|20)\d\d(?: ?\(\w\)|\*+)?$/;
const OPENS_NEXT = /^(?:[A-Z]{0,3}[$€£¥₹₩]\s?\(?|\()$/;
const CLOSES_LAST = /^(?:\)\s?%?|%\)?)$/;
const KEYED = /^(.{1,200}?)(?:: |：)(.*)$/;
const LONGEST_LABEL = 130;
const LONGEST_ROW = 4000;

/** Reports set the currency sign and the closing bracket in cells of their own. */
function compact(cells: readonly PrintedCell[]): PrintedCell[] {
  const whole: PrintedCell[] = [];
  for (const cell of cells) {
    const last = whole.at(-1);
    if (!cell.text) continue;
    const joins =
      last &&
      ((OPENS_NEXT.test(last.text) && /^[-–—(\d]/.test(cell.text)) ||
        (CLOSES_LAST.test(cell.text) && NUMBER.test(last.text) && !/^(?:19|20)\d\d$/.test(last.text)));
    if (joins)
      whole[whole.length - 1] = { ...last, text: last.text + cell.text, end: cell.end, right: cell.right };
    else whole.push(cell);
  }
  return whole;
}

/** A line as a row of a table, if it can be one. `offset` is where it starts. */
export function splitLine(line: string, offset: number): PrintedLine | undefined {
  const split = line.length > LONGEST_ROW ? null : cellsOf(line);
  return split ? { start: offset, end: offset + line.length, ...split } : undefined;
}

/** Each quote from a table needs the rows above it too, so their cells are remembered. */
const cellsOf = recent((line): Omit<PrintedLine, keyof Span> | null => {
  // A tab after a short number, and then a long text, is a numbered paragraph.
  if (/\||\S\t|^\t.*\t/.test(line) && !/^\s*(?:\S{1,6})\t[^\t]{40,}$/.test(line)) return splitGrid(line);
  if (/[.。!?！？;；,，]\s*$/.test(line) && !says('periodLabel', line)) return null;
  const cells = splitAligned(line) ?? splitPeriods(line) ?? splitSpaced(line);
  return cells ? { ...cells, width: 0 } : null;
}, 500);

function splitGrid(line: string): Omit<PrintedLine, keyof Span> {
  const all: PrintedCell[] = [];
  // Markdown has a bar on both sides. Elsewhere, a bar at the start follows an empty cell.
  let from = /^(?:\s{2,})?\|(?=.*\|\s*$)/.exec(line)?.[0].length ?? 0;
  const inner = line.replace(/\|\s*$/, (bar) => (from ? '' : bar));
  for (const { index } of `${inner}|`.matchAll(line.includes('|') ? /(?<!\\)\|/g : /[\t|]/g)) {
    if (index < from) continue;
    all.push(cellAt(line, from, index, all.length));
    from = index + 1;
  }
  const isKeyed = inner === line && all.length > 1 && all.slice(1).every(({ text }) => KEYED.test(text));
  const [stub = cellAt(line, 0, 0), ...rest] = isKeyed ? all.map(withKey) : all;
  return { form: isKeyed ? 'keyed' : 'grid', stub, cells: isKeyed ? rest : compact(rest), width: all.length };
}

function withKey(cell: PrintedCell): PrintedCell {
  const [, key, text = ''] = KEYED.exec(cell.text) ?? [];
  return key
    ? { ...cell, key: says('letteredColumn', key) ? '' : key, text, start: cell.end - text.length }
    : cell;
}

type Split = Pick<PrintedLine, 'form' | 'stub' | 'cells'>;

function splitAligned(line: string): Split | undefined {
  if (!/\S\s{2,}\S/.test(line)) return undefined;
  const [first, ...rest] = compact(partsOf(line, /\S+(?: \S+)*/g));
  if (
    !first ||
    !rest.length ||
    first.text.length > LONGEST_LABEL ||
    rest.some(({ text }) => text.length > 40)
  )
    return undefined;
  // Deep in the line, the first cell is a column's and not a label.
  const hasStub =
    (first.left < 9 && !NUMBER.test(first.text)) ||
    (rest.some(({ text }) => NUMBER.test(text) && text.length !== 4) && first.left < 9);
  return hasStub
    ? { form: 'aligned', stub: first, cells: rest }
    : { form: 'aligned', stub: cellAt(line, 0, 0), cells: [first, ...rest] };
}

function splitPeriods(line: string): Split | undefined {
  const headers = line.length > LONGEST_LABEL * 1.5 ? undefined : periodHeaders(line);
  return headers && { form: 'spaced', ...headers };
}

/** A label, and then numbers to the end of the line. */
function splitSpaced(line: string): Split | undefined {
  if (!/[\d)%—–-]\s*$/.test(line)) return undefined;
  const parts = compact(partsOf(line, /[^\s：]+：?/g));
  let first = parts.findLastIndex(({ text }) => !NUMBER.test(text) && !says('noValue', text)) + 1;
  // The year of "Balance at December 31, 2024" belongs to the label.
  if (says('endsInYearWord', parts[first - 1]?.text ?? '') && /^\d{4}$/.test(parts[first]?.text ?? ''))
    first++;
  const cells = parts.slice(first);
  const stub = cellAt(line, 0, cells[0]?.left ?? 0);
  if (!cells.length || stub.text.length > LONGEST_LABEL || (!stub.text && cells.length < 2)) return undefined;
  const isSentence =
    /[:：] ?\d/.test(stub.text) ||
    says('endsOpen', plainForm(stub.text)) ||
    (cells.length === 1 && /^\p{Ll}|[.。] /u.test(stub.text));
  return isSentence ? undefined : { form: 'spaced', stub, cells };
}
