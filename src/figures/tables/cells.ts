import { SUBSTANCE } from '../../language/en/figure-cues.ts';
import { says } from '../../language/figure-cues.ts';
import { recent } from '../../language/recent.ts';
import type { Span } from '../../model/geometry.ts';
import { type Quantity, ratesOf } from '../../model/quantity.ts';
import { type Figure, isAmount, seriesOf } from '../places/figure.ts';
import { clash, joined, type Period } from '../places/periods.ts';
import { plainForm, quantities } from '../quantities.ts';
import { measured } from './captions.ts';
import { headersOver } from './columns.ts';
import { onePeriod, readHeader, readLabel } from './labels.ts';
import { NUMBER, type PrintedCell } from './lines.ts';
import type { PrintedRow, PrintedTable } from './rows.ts';

/** A longer cell is a remark, and does not help to name its row. */
const LONGEST_NAME = 60;

/** An article number such as D-140 or 031 measures nothing. */
const CODE = /^(?:[A-Z]{1,4}-\d|0\d)[\w-]*$/;

const isName = ({ text }: PrintedCell): boolean =>
  text.length < LONGEST_NAME && !/\d/.test(text) && !says('noValue', plainForm(text));
const isWhen = ({ text, key = '' }: PrintedCell): boolean =>
  says('periodColumn', key) && readLabel(text).periods.length === 1;
/** Reports print the currency on their first row alone. */
const firstSign = ({ rows }: PrintedTable): string => rows[0]?.line.cells[0]?.text.replace(/\d.*/, '') ?? '';

/** The key is the row's text with all that stands over it. Neighbouring claims bring along the same rows. */
const knownRow = recent((_key, row: PrintedRow) => readRow(row), 1000);

/** The figures in the cells of some rows of one table. Those that overlap `quote` are cited. */
export function figuresOfRows(
  table: PrintedTable,
  rows: readonly PrintedRow[],
  text: string,
  quote: Span,
): Figure[] {
  const frame = [
    firstSign(table),
    ...table.captions,
    ...table.headers.map(({ start, end }) => text.slice(start, end)),
  ].join('\n');
  return rows.flatMap((row) => {
    const { stub, cells, start, end } = row.line;
    const byCell = knownRow(`${text.slice(start, end)}\n${row.section}\n${frame}`, row);
    return [stub, ...cells].flatMap((cell, at) => {
      const figures = byCell[at] ?? [];
      return start + cell.start < quote.end && start + cell.end > quote.start
        ? figures.map((figure) => ({ ...figure, cited: true }))
        : figures;
    });
  });
}

/** What a row has in a column of units. With single spaces, that is the last word of its label. */
function unitOfRow({ line, table }: PrintedRow, over: string[][]): string | undefined {
  const isUnits = (header: string): boolean => says('unitColumn', plainForm(header));
  const isInLabel = table.headers.some(({ stub }) => isUnits(stub.text.split(' ').at(-1) ?? ''));
  const written = isInLabel
    ? / (\S+)$/.exec(line.stub.text)?.[1]
    : line.cells.find((_, at) => over[at + 1]?.some(isUnits))?.text;
  // Under "Units" or 单位, a number is a count or an employer's share.
  return written && !/[1-9]/.test(written.replace(SUBSTANCE, '')) ? plainForm(written) : undefined;
}

/** The figures of each cell, the first included. */
function readRow(row: PrintedRow): Figure[][] {
  const { line, table } = row;
  const over = [[line.stub.key ?? ''], ...headersOver(line, table.headers)];
  const stubs = table.headers.flatMap(({ stub }) => stub.text || []).reverse();
  const captions = [...stubs, ...table.captions].map(readLabel);
  const [label, section] = [readLabel(row.label), readLabel(row.section)];
  // Every cell of words helps to name its row: "Region: North | Item: Desk".
  const names = line.cells.filter((cell) => isName(cell) || isWhen(cell)).map(({ text }) => readLabel(text));
  const keys = [line.stub, ...line.cells.filter(isName)].map(({ key = '' }) => readLabel(key));
  const captionWords = [...captions.slice(0, stubs.length + 2), ...keys].flatMap(({ words }) => words);
  const heading = [section, ...captions.slice(0, stubs.length + 1)].map(({ text }) => text).join(' ');
  const captionTexts = captions.map(({ text }) => text);
  // The header over the row labels gives their unit when they are values: "Weight (kg)" over "16-25".
  const titles = captionTexts
    .slice(label.values.some(isAmount) ? stubs.length : 0, stubs.length + 2)
    .filter((text) => !/[.。]$/.test(text));
  const unit = unitOfRow(row, over);
  const periodsOver = over.map((headers) => headers.map(readHeader).flatMap(onePeriod));
  // "2024 Actual" and "2025 Budget" are one series, since the years alone tell them apart.
  const dates = periodsOver.flatMap(([period], at) =>
    period && !says('changeLabel', over[at]?.join(' ') ?? '') ? [period] : [],
  );
  const isToldByPeriod =
    dates.length > 1 && dates.every((a, at) => dates.slice(0, at).every((b) => clash(a, b)));
  const hasSeveral = line.cells.filter(({ text }) => NUMBER.test(text)).length > 1;

  return [line.stub, ...line.cells].map((cell, at) => {
    const [headers = [], isPure] = [over[at], NUMBER.test(cell.text)];
    const isLabel = !at && (!cell.key || !isPure || label.periods.length > 0);
    if (isLabel || headers.some((header) => says('noteColumn', header))) return [];
    const columns = headers.map(readHeader);
    const column = columns.map(({ text }) => text).join(' ');
    const text = isPure ? cell.text.replace(/(?<=\D)\s+|\s+(?=\D)/g, '') : cell.text;
    const columnWords = columns.flatMap(({ words }) => words);
    const words = [...label.words, ...columnWords];
    // A cell's own value does not name it, or no two cells would be of one series.
    const inCell = isPure ? [] : readLabel(text).words.filter(({ stem }) => !/^-?\d/.test(stem));
    const shared = [...[section, ...names].flatMap((each) => each.words), ...inCell];
    const span = columns.find(({ periods }) => periods.length > 1)?.periods;
    const dated = [
      ...columns.toReversed(),
      label,
      ...names,
      section,
      ...captions.slice(0, stubs.length),
    ].flatMap(onePeriod);
    // 2019 in a column of amounts is no year.
    const asAmount = (value: Quantity): Quantity =>
      isPure && value.date && !says('periodColumn', `${column} ${label.text}`)
        ? { kind: 'number', start: 0, end: 4, value: value.value, step: 1 }
        : value;

    return quantities(text)
      .filter(({ reference }) => !reference)
      .map((value): Figure => {
        const labels = {
          // In a bill of quantities, the row's unit is not that of its price.
          row: unit && !says('currencyCaption', column) ? `${label.text} (${unit})` : label.text,
          column,
          section: section.text,
          captions: captionTexts,
          titles,
          firstSign: firstSign(table),
        };
        const { quantity, scaleNote, isScaleUnseen, currency } = measured(asAmount(value), labels);
        const name = [row.label, ...headers].filter(Boolean).join(', ');
        const isColumnUnknown = !headers.length && hasSeveral;
        return {
          quantity,
          written: isPure ? text : text.slice(value.start, value.end),
          phrase: `${label.text} ${column} ${isPure ? '' : plainForm(text)}`,
          words,
          // "An hour" fits every hourly rate, and not only those under "After hours".
          shared: quantity.per ? [...shared, ...readLabel(ratesOf(quantity).join(' ')).words] : shared,
          series: seriesOf([
            ...(isToldByPeriod && dates.includes(periodsOver[at]?.[0] as Period) ? label.words : words),
            ...shared,
          ]),
          periods: span ?? (dated.length ? [joined(dated)] : []),
          role: says('changeLabel', column) ? 'change' : undefined,
          cited: false,
          nameAfter: CODE.test(text) ? '' : undefined,
          cell: {
            name,
            heading,
            rowWords: label.words,
            rowValues: label.values,
            wording: `${seriesOf([...words, ...shared])}/${quantity.per}`,
            column,
            columnWords,
            captionWords,
            isColumnUnknown,
            scaleNote,
            isScaleUnseen,
            currency,
          },
        };
      });
  });
}
