import { format, isDateFormat } from 'numfmt';
import { shifted } from '../emphasis.ts';
import { attribute, child, type Element, setting, textIn, within } from '../markup.ts';
import type { Archive } from '../office/archive.ts';
import { damagedDocument } from '../refusals.ts';

const DATE = 'yyyy"年"m"月"d"日"';
const [MONTH, DAY] = ['yyyy"年"m"月"', 'm"月"d"日"'];
const [MINUTE, SECOND] = ['h"时"mm"分"', 'h"时"mm"分"ss"秒"'];

/** A file gives these by number alone. Excel shows 14 and 22 in the reader's own order, so we use one that is plain to all. */
// biome-ignore format: a table
const BUILT_IN: Record<number, string> = {
  1: '0', 2: '0.00', 3: '#,##0', 4: '#,##0.00', 9: '0%', 10: '0.00%', 11: '0.00E+00', 12: '# ?/?', 13: '# ??/??',
  5: '#,##0;(#,##0)', 6: '#,##0;(#,##0)', 7: '#,##0.00;(#,##0.00)', 8: '#,##0.00;(#,##0.00)',
  14: 'yyyy-mm-dd', 15: 'd-mmm-yy', 16: 'd-mmm', 17: 'mmm-yy', 22: 'yyyy-mm-dd h:mm',
  18: 'h:mm AM/PM', 19: 'h:mm:ss AM/PM', 20: 'h:mm', 21: 'h:mm:ss', 45: 'mm:ss', 46: '[h]:mm:ss', 47: 'mm:ss.0',
  37: '#,##0;(#,##0)', 38: '#,##0;(#,##0)', 39: '#,##0.00;(#,##0.00)', 40: '#,##0.00;(#,##0.00)', 48: '##0.0E+0',
  41: '#,##0;(#,##0);-', 42: '#,##0;(#,##0);-', 43: '#,##0.00;(#,##0.00);-', 44: '#,##0.00;(#,##0.00);-',
  27: MONTH, 28: DAY, 29: DAY, 30: 'yyyy-mm-dd', 31: DATE, 32: MINUTE, 33: SECOND, 34: MINUTE, 35: SECOND, 36: MONTH,
  50: MONTH, 51: DAY, 52: MONTH, 53: DAY, 54: DAY, 55: MINUTE, 56: SECOND, 57: MONTH, 58: DAY,
};

/** Days between the two dates that workbooks count from. */
const DAYS_TO_1904 = 1462;

/** Returns a function from a cell to its value as Excel displays it. A formula gives the result that was saved. */
export async function cellReader(
  archive: Archive,
  from1904: boolean,
  notes: Set<string>,
): Promise<(cell: Element) => string> {
  const strings: string[] = [];
  for (const { part } of archive.relations.filter(({ type }) => type === 'sharedStrings')) {
    await archive.read(part, ['si'], (item) => strings.push(richText(item)));
  }
  const styles = await archive.collect('styles', 'numFmts', 'cellXfs');
  const listed = (name: string): Element[] => styles.flatMap((list) => within(list, name));
  const codes = new Map(
    listed('numFmt').map((each) => [attribute(each, 'numFmtId'), attribute(each, 'formatCode')]),
  );
  const formats = listed('xf').map((style) => {
    const id = attribute(style, 'numFmtId');
    return numberFormat(codes.get(id) ?? BUILT_IN[Number(id)], from1904, notes);
  });

  return (cell) => {
    const { t: type = 'n', s: style = 0 } = cell.attributes;
    if (type === 'inlineStr') return richText(child(cell, 'is'));
    const value = textIn(child(cell, 'v'));
    if (!value && type !== 'str' && child(cell, 'f')) {
      notes.add('Some formulas have no saved result, and are not sent. Open the file in Excel and save it.');
    }
    if (!value) return '';
    if (type === 'b') return value === '0' || value === 'false' ? 'FALSE' : 'TRUE';
    if (type === 'n' && Number.isFinite(Number(value)))
      return (formats[Number(style)] ?? general)(Number(value));
    if (type !== 's') return unescaped(type === 'd' ? value.replace(/T00:00:00[.0]*Z?$/, '') : value);
    const shared = strings[Number(value)];
    if (shared === undefined) throw damagedDocument('The file is damaged: the text of a cell is missing.');
    return shared;
  };
}

/** Every digit that Excel keeps. Its own display depends on the column's width, and would round off a long id. */
const general = (value: number): string =>
  `${Number.isInteger(value) ? value : Number(value.toPrecision(15))}`;

function numberFormat(
  code: string | undefined,
  from1904: boolean,
  notes: Set<string>,
): (value: number) => string {
  if (!code || /^(?:general|@)$/i.test(code)) return general;
  // A span of hours is no date, so it does not move with the calendar.
  const shift = from1904 && !/\[(?:h+|m+|s+)\]/i.test(code) && isDateFormat(code) ? DAYS_TO_1904 : 0;
  return (value) => {
    try {
      return format(code, value + shift, { nbsp: false, throws: true })
        .replace(/ {2,}/g, ' ')
        .trim();
    } catch {
      notes.add(
        `The number format ${code.slice(0, 60)} is not known, so its cells are sent as plain numbers.`,
      );
      return general(value);
    }
  };
}

/** Without the reading aids (`rPh`) that East Asian editions keep beside the text. */
function richText(item: Element | undefined): string {
  const runs = within(item, 'r', 't', 'rPh').map((run) => {
    if (run.name === 't') return textIn(run);
    return run.name === 'r' ? shifted(textIn(child(run, 't')), setting(child(run, 'rPr'), 'vertAlign')) : '';
  });
  return unescaped(runs.join(''));
}

function unescaped(text: string): string {
  return text
    .replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .trim();
}
