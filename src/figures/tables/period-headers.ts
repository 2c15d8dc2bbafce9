import { SPAN_HEADER, UNIT_AFTER_YEAR } from '../../language/en/figure-cues.ts';
import { says } from '../../language/figure-cues.ts';
import { periodsIn } from '../places/periods.ts';
import { plainForm, quantities } from '../quantities.ts';
import { cellAt, type PrintedCell, partsOf } from './cell.ts';

/** A period, masked with #, or a word. "% Change", "% of sales", "2025 vs. 2024" and "Change (%)" are one each. */
const HEADER =
  /#+ (?:vs?\.?|to) #+|% of(?: [A-Za-z]+)+|(?:[%$] (?=[A-Za-z])|[Pp]ercent(?:age)? (?=[Cc]hange))?\S+(?: \([\w%$]+\))?/g;

function periodsInHeader(line: string): ReturnType<typeof periodsIn> {
  if (!says('twoPeriods', line)) return [];
  // The year of "2024 % Change" is no percentage.
  const all = periodsIn(plainForm(line), quantities(line.replace(UNIT_AFTER_YEAR, ';')));
  // In "At December 31: 2025 2024", the day is that of both columns.
  return all.length > 2 && !all[0]?.period.year && all[1]?.period.year ? all.slice(1) : all;
}

/** Divides a header with single spaces, such as "(in millions) Q1 2025 Q1 2024 % Change". */
export function periodHeaders(line: string): { stub: PrintedCell; cells: PrintedCell[] } | undefined {
  // A scale at the end is that of every column.
  const scale = /\([^()]*\)\s*$/.exec(line);
  if (
    scale?.[0].includes(' ') &&
    says('scaleCaption', scale[0]) &&
    !line.slice(0, scale.index).includes(scale[0].trim())
  ) {
    const rest = periodHeaders(line.slice(0, scale.index));
    return rest && { ...rest, stub: cellAt(line, scale.index, line.length) };
  }
  const periods = periodsInHeader(line);
  const spans = partsOf(line, SPAN_HEADER);
  if (spans.length > 1 && !periods.some(({ period }) => period.year))
    return { stub: cellAt(line, 0, 0), cells: spans };
  const [first, last] = [periods[0], periods.at(-1)];
  if (!first || !last || first === last) return undefined;
  const from = /\bTotal $/.exec(line.slice(0, first.start))?.index ?? first.start;
  const masked = periods.reduce(
    (rest, { start, end }) => `${rest.slice(0, start)}${'#'.repeat(end - start)}${rest.slice(end)}`,
    ' '.repeat(from) + line.slice(from),
  );

  const cells: PrintedCell[] = [];
  for (const { left, right, text: mask } of partsOf(masked, HEADER)) {
    const [text, previous] = [plainForm(line.slice(left, right)), cells.at(-1)];
    const isPeriod = mask.startsWith('#');
    if (!isPeriod && previous && says('scaleCaption', text))
      cells.splice(-1, 1, cellAt(line, previous.left, right));
    else if (isPeriod || says('changeLabel', text) || says('totalLabel', text) || says('amountColumn', text))
      cells.push(cellAt(line, left, right));
    else if (says('besidePeriod', text)) continue;
    else if (left > last.start && says('changeLabel', plainForm(line.slice(left)))) {
      // The words of "Year-on-year percent change" are one header.
      cells.push(cellAt(line, left, line.length));
      break;
    } else if (!says('titleWord', text)) return undefined;
    else if (left > last.start) {
      // In "2025 Actual 2024 Actual" the word belongs to its period. In "2025 2024 Better (Worse)" it is a column.
      if (!line.slice(0, last.start).includes(text)) cells.push(cellAt(line, left, line.length));
      break;
    }
  }
  return cells.length > 1 ? { stub: cellAt(line, 0, from), cells } : undefined;
}
