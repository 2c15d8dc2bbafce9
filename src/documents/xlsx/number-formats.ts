import { format, isDateFormat } from 'numfmt';
import { phrase } from '../../model/messages/phrase.ts';
import { NOTES, type NoteList } from '../conversion/conversion.ts';
import { plainNumbers } from './plain-numbers.ts';

const ISO_DATE = 'yyyy-mm-dd';
const DATE = 'yyyy"年"m"月"d"日"';
const [MONTH, DAY] = ['yyyy"年"m"月"', 'm"月"d"日"'];
const [MINUTE, SECOND] = ['h"时"mm"分"', 'h"时"mm"分"ss"秒"'];

/**
 * Excel's built-in formats, which a file gives by number alone. 14 and 22 follow the computer's locale, so we write
 * them as ISO dates.
 */
// biome-ignore format: a table
const BUILT_IN: Record<number, string> = {
  1: '0', 2: '0.00', 3: '#,##0', 4: '#,##0.00', 9: '0%', 10: '0.00%', 11: '0.00E+00', 12: '# ?/?', 13: '# ??/??',
  5: '#,##0;(#,##0)', 6: '#,##0;(#,##0)', 7: '#,##0.00;(#,##0.00)', 8: '#,##0.00;(#,##0.00)',
  14: ISO_DATE, 15: 'd-mmm-yy', 16: 'd-mmm', 17: 'mmm-yy', 22: 'yyyy-mm-dd h:mm',
  18: 'h:mm AM/PM', 19: 'h:mm:ss AM/PM', 20: 'h:mm', 21: 'h:mm:ss', 45: 'mm:ss', 46: '[h]:mm:ss', 47: 'mm:ss.0',
  37: '#,##0;(#,##0)', 38: '#,##0;(#,##0)', 39: '#,##0.00;(#,##0.00)', 40: '#,##0.00;(#,##0.00)', 48: '##0.0E+0',
  41: '#,##0;(#,##0);-', 42: '#,##0;(#,##0);-', 43: '#,##0.00;(#,##0.00);-', 44: '#,##0.00;(#,##0.00);-',
  27: MONTH, 28: DAY, 29: DAY, 30: ISO_DATE, 31: DATE, 32: MINUTE, 33: SECOND, 34: MINUTE, 35: SECOND, 36: MONTH,
  50: MONTH, 51: DAY, 52: MONTH, 53: DAY, 54: DAY, 55: MINUTE, 56: SECOND, 57: MONTH, 58: DAY,
};

/** Workbooks count days from 1900 or from 1904. This is the difference. */
const DAYS_TO_1904 = 1462;
const REMEMBERED = 4096;

/** Every digit that Excel keeps. Its own display depends on the column's width, and would round off a long id. */
export const general = (value: number): string => {
  const text = `${value}`;
  return text.length <= 15 || Number.isInteger(value) ? text : `${Number(value.toPrecision(15))}`;
};

/** Day 25,569 is the start of 1970. Excel counts a 29 February 1900 too, so the library is left the days up to it. */
function isoDate(day: number): string | undefined {
  if (!Number.isInteger(day) || day <= 60 || day > 1e6) return undefined;
  return new Date((day - 25_569) * 86_400_000).toISOString().slice(0, 10);
}

/** Returns a function from a number to its text. The format is a code, or the number of a built-in one. */
export function numberFormat(
  given: string | number,
  from1904: boolean,
  notes: NoteList,
): (value: number) => string {
  const code = typeof given === 'number' ? BUILT_IN[given] : given;
  if (!code || /^(?:general|@)$/i.test(code)) return general;
  // A format such as [h]:mm is a duration, so the workbook's first year does not apply to it.
  const shift = from1904 && !/\[(?:h+|m+|s+)\]/i.test(code) && isDateFormat(code) ? DAYS_TO_1904 : 0;
  const shown = (value: number): string =>
    format(code, value + shift, { nbsp: false, throws: true })
      .replace(/ {2,}/g, ' ')
      .trim();
  const textOf = (value: number): string => {
    try {
      const text = shown(value);
      if (!text && value) notes.add(NOTES.hidden);
      // The format may show a negative by its colour alone.
      const lacksSign = value < 0 && /[1-9]/.test(text) && signsIn(text) === signsIn(shown(-value));
      return lacksSign ? `-${text}` : text;
    } catch {
      notes.add(phrase('documents.note.number-format', { code: code.slice(0, 60) }));
      return general(value);
    }
  };
  let plain: ReturnType<typeof plainNumbers> | undefined;
  // The library is slow, and dates repeat down a column.
  const known = new Map<number, string>();
  const remembered = (value: number): string => {
    const text = known.get(value) ?? ((code === ISO_DATE && isoDate(value + shift)) || textOf(value));
    if (known.size < REMEMBERED) known.set(value, text);
    return text;
  };
  return (value) => {
    // Made on first use, since a workbook lists many formats that no cell has.
    plain ??= plainNumbers(code, textOf);
    return plain(value) ?? remembered(value);
  };
}

const signsIn = (text: string): string => text.replace(/[\d\s.,]/g, '');
