// Formatting that changes what a text says. In plain text 10² must not become 102, nor a struck-out price the price.
import { type Conversion, NOTES } from './conversion.ts';

/** Stands for an empty form field, or one that still shows its prompt. */
export const NOT_FILLED_IN = '[not filled in]';

const PLAIN = '0123456789+-−()';
const SHIFTED = { superscript: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾', subscript: '₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎' };

/** Letters stay as they are: "1st" reads the same either way. */
export function raisedOrLowered(text: string, position: string | undefined): string {
  if (position !== 'superscript' && position !== 'subscript') return text;
  return text.replace(/[\d+()−-]/g, (character) => SHIFTED[position].charAt(PLAIN.indexOf(character)));
}

export function struck(text: string, { notes }: Pick<Conversion, 'notes'>): string {
  if (!text.trim()) return text;
  notes.add(NOTES.struck);
  return `~~${text}~~`;
}

/** Editors split a run at every edit, so one struck-out phrase is often several. */
export const joinStruck = (text: string): string => text.replaceAll('~~~~', '');
