// Formatting that changes what a text says. In plain text 10² must not become 102, nor a struck-out price the price.

const PLAIN = '0123456789+-()';
const SHIFTED = { superscript: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾', subscript: '₀₁₂₃₄₅₆₇₈₉₊₋₍₎' };

/** Letters stay as they are: "1st" reads the same either way. */
export function shifted(text: string, position: string | undefined): string {
  if (position !== 'superscript' && position !== 'subscript') return text;
  return text.replace(/[\d+()-]/g, (character) => SHIFTED[position].charAt(PLAIN.indexOf(character)));
}

export function struck(text: string): string {
  return text.trim() ? `~~${text}~~` : text;
}

export const STRUCK_NOTE = 'Struck-out text is sent between ~~ marks.';
