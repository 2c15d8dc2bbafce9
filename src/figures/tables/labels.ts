import { UNIT_MARKS } from '../../language/en/figure-cues.ts';
import { says } from '../../language/figure-cues.ts';
import { recent } from '../../language/recent.ts';
import type { Quantity } from '../../model/quantity.ts';
import { clash, EARLIER, isPeriod, joined, LATER, type Period, periodsIn } from '../places/periods.ts';
import { blanked, namingWords, valueWord, type Word } from '../places/words.ts';
import { plainForm, quantities } from '../quantities.ts';

/** A header, a row's name or a caption. */
export interface Label {
  /** In plain form, without the marks of footnotes. */
  text: string;
  words: Word[];
  periods: Period[];
  values: Quantity[];
}

const FOOTNOTE = /\([\da-f]\)|(?<=\D)\(\d\d\)/g;
/** Every row of a table has the same headers, and many claims cite one table. */
const REMEMBERED = 2000;

/** A header such as "Prior year" or 本期金额 gives no date, but is a period all the same. */
export const readHeader = recent((written): Label => {
  const label = readLabel(written);
  if (label.periods.length || says('changeLabel', label.text)) return label;
  if (says('earlierColumn', label.text)) return { ...label, periods: [{ order: EARLIER }] };
  return says('laterColumn', label.text) ? { ...label, periods: [{ order: LATER }] } : label;
}, REMEMBERED);

export const readLabel = recent((written): Label => {
  const text = plainForm(written).replace(FOOTNOTE, '');
  // The zeros of "$'000" are no value.
  const values = quantities(text).filter(({ reference, value }) => !reference && value !== 0);
  const named = values.filter((value) => !isPeriod(value));
  const words = [...namingWords(blanked(text, values).replace(UNIT_MARKS, ' ')), ...named.map(valueWord)];
  return { text, words, periods: periodsIn(text, values).map(({ period }) => period), values };
}, REMEMBERED);

/** The period of a label, if it has just one. "July 1-31, 2025" is July 2025. */
export function onePeriod({ periods }: Label): Period[] {
  const wholeMonths = periods.map((period) => ({ ...period, day: undefined }));
  if (periods.length < 2) return periods;
  return periods[0]?.month && wholeMonths.every((a) => !clash(a, wholeMonths[0] as Period))
    ? [joined(wholeMonths)]
    : [];
}
