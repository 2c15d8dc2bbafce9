import { type Language, phrase } from '../../model/messages/phrase.ts';
import { sayIn } from '../../model/messages/translate.ts';
import type { Outcome } from '../../model/report.ts';
import { OUTCOME_TONES, SIGNS, type Tone } from '../tone.ts';
import type { Paint, Palette } from './layout.ts';

/** More terminal fonts have this cross than the page's. */
export const TERMINAL_SIGNS: Record<Tone, string> = { ...SIGNS, error: '✗' };

export function paintOf(tone: Tone, { green, yellow, red, cyan }: Palette): Paint {
  return { good: green, warning: yellow, error: red, unchecked: cyan }[tone];
}

/** Only `passed` gets a tick or the word OK. */
export function outcomeLabel(outcome: Outcome, language?: Language): string {
  return `${TERMINAL_SIGNS[OUTCOME_TONES[outcome]]} ${sayIn(language)(phrase(`render.${outcome}`))}`;
}

export function paintOutcome(outcome: Outcome, colors: Palette, language?: Language): string {
  return colors.bold(paintOf(OUTCOME_TONES[outcome], colors)(outcomeLabel(outcome, language)));
}
