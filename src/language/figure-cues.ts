import { englishCues } from './en/figure-cues.ts';
import { chineseCues } from './zh/figure-cues.ts';

export type Cue = keyof typeof englishCues;

/** The first match of a cue, in either language. Chinese text must be simplified. */
export function cueIn(cue: Cue, text: string): RegExpExecArray | null {
  return englishCues[cue].exec(text) ?? chineseCues[cue]?.exec(text) ?? null;
}

export const says = (cue: Cue, text: string): boolean => cueIn(cue, text) !== null;
