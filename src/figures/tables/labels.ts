import { UNIT_MARKS } from '../../language/en/figure-cues.ts';
import type { Quantity } from '../../model/quantity.ts';
import { isPeriod, type Period, periodsIn } from '../places/periods.ts';
import { blanked, namingWords, valueWord, type Word } from '../places/words.ts';
import { plainForm, quantities } from '../quantities.ts';
import { remembered } from './remembered.ts';

/** A header, a row's name or a caption. */
export interface Label {
  /** In plain form, without the marks of footnotes. */
  text: string;
  words: Word[];
  periods: Period[];
  values: Quantity[];
}

const FOOTNOTE = /\([\da-f]\)|(?<=\D)\(\d\d\)/g;
const recall = remembered<Label>();

export function readLabel(written: string): Label {
  return recall(written, () => {
    const text = plainForm(written).replace(FOOTNOTE, '');
    // The zeros of "$'000" are no value.
    const values = quantities(text).filter(({ reference, value }) => !reference && value !== 0);
    const named = values.filter((value) => !isPeriod(value));
    const words = [...namingWords(blanked(text, values).replace(UNIT_MARKS, ' ')), ...named.map(valueWord)];
    return { text, words, periods: periodsIn(text, values).map(({ period }) => period), values };
  });
}
