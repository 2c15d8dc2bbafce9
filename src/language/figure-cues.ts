import { englishCues } from './en/figure-cues.ts';
import { chineseCues } from './zh/figure-cues.ts';

export type Cue = keyof typeof englishCues;

/** Every Chinese cue has such a character, so none need be compiled for English text. */
const BEYOND_LATIN = /[\u25a0-\uffff]/;

/** The first match of a cue, in either language. Chinese text must be simplified. */
export function cueIn(cue: Cue, text: string): RegExpExecArray | null {
  return englishCues[cue].exec(text) ?? ((BEYOND_LATIN.test(text) && chineseCues[cue]?.exec(text)) || null);
}

export const says = (cue: Cue, text: string): boolean =>
  englishCues[cue].test(text) || (BEYOND_LATIN.test(text) && !!chineseCues[cue]?.test(text));
