import { MEASURE_WORDS, percent } from '../../model/measures.ts';
import type { Language } from '../../model/messages/template.ts';
import type { Tone } from '../tone.ts';
import type { Words } from '../words/index.ts';
import type { Measure } from './view.ts';

/** One of the measures of model/measures.ts, with its words. */
export function measureOf(
  name: keyof typeof MEASURE_WORDS,
  count: Omit<Measure, 'label' | 'note'>,
  language: Language,
): Measure {
  return { ...count, ...MEASURE_WORDS[name][language] };
}

export function isMet({ passed, total, threshold = 0 }: Measure): boolean {
  return !total || passed / total >= threshold;
}

/** What every format says of a measure. */
export interface MeasureText {
  /** From 0 to 1. Absent when nothing was counted, or nothing could be checked. */
  share?: number;
  /** "97.5%", "Not checked" or "Not measured". */
  figure: string;
  /** "39 of 40, 1 not checked". */
  count: string;
  /** Only for a measure that has a threshold and something to count. */
  verdict?: { tone: Tone; text: string };
}

export function measureText(measure: Measure, words: Words): MeasureText {
  const { passed, total, unchecked, threshold } = measure;
  if (!total) return { figure: words.notMeasured, count: '' };
  const met = isMet(measure);
  // A share below 100% gets no tick, even if it meets a lowered threshold.
  const tone: Tone = !met ? 'error' : passed < total ? 'warning' : 'good';
  const verdict =
    threshold === undefined ? undefined : { tone, text: words.threshold(percent(threshold), met) };
  if (unchecked === total) return { figure: words.notChecked, count: words.inAll(total), verdict };
  const count = words.outOf(measure) + (unchecked ? words.comma + words.someUnchecked(unchecked) : '');
  return { share: passed / total, figure: percent(passed / total), count, verdict };
}
