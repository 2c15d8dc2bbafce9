import { endOf, type Folded, fold } from './fold.ts';

/** What a gap between two characters can be read as, as bits. A hyphen at a line end has two readings. */
const JOINED = 1;
const SPACED = 2;
const HYPHENATED = 4;

/** Letters of the scripts that put spaces between words, and digits. */
const WORD = /[\p{Ll}\p{Lu}\p{Nd}\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Devanagari}\p{sc=Inherited}]/u;
/** Four characters around a gap that splits a number at its separator: "1, 500" is not "1,500". */
const IN_NUMBER = /^(?:\d[.,]\d.|.\d[.,]\d)$/s;

function readings(gap: string): number {
  if (/[\u0002\ufffe\u00ad]|[-‐‑]\s/.test(gap)) return JOINED | HYPHENATED;
  if (/[-‐‑]/.test(gap)) return HYPHENATED;
  return /[^\S\ufeff]|\u0085/.test(gap) ? SPACED : JOINED;
}

function gapBefore(folded: Folded, index: number): string {
  return folded.original.slice(endOf(folded, index - 1), folded.offsets[index]);
}

/** Whether a space before unit `index` would change the words. */
function spaceMatters(text: string, index: number): boolean {
  if (WORD.test(text.charAt(index - 1)) && WORD.test(text.charAt(index))) return true;
  return IN_NUMBER.test((text[index - 2] ?? ' ') + text.slice(index - 1, index + 2).padEnd(3));
}

/**
 * Given that `quote.text` stands at `at` in `source.text`: do they break into the same words? This is what keeps
 * "not able" from "notable", "re-sign" from "resign" and "1 5" from "15".
 */
export function sameWordBreaks(source: Folded, at: number, quote: Folded): boolean {
  for (let i = 1; i < quote.text.length; i++) {
    const theirs = gapBefore(source, at + i);
    const ours = gapBefore(quote, i);
    if (theirs === ours || readings(theirs) & readings(ours)) continue;
    // Versions of PDFium differ on whether a line break goes around a superscript, as in "km2" or a note mark.
    const pair = quote.text.slice(i - 1, i + 1);
    if (theirs + ours === '\r\n' && /^(?:\d\p{L}|\p{L}\d)$/u.test(pair)) continue;
    if (spaceMatters(quote.text, i)) return false;
    // A dash with a space after it is no sign: "fee - 5" is not "fee -5". In "10 - 20" it is a range either way.
    if (/^-\d$/.test(pair) && !/[\d\n]/.test(quote.text.charAt(i - 2) + theirs + ours)) return false;
  }
  return true;
}

/** Whether `index` falls inside a word or a number of `source`, as in "non-|refundable", "-|5" and "1.|5". */
export function splitsToken(source: Folded, index: number): boolean {
  const { text } = source;
  if (index === 0 || index === text.length || /\s|[\u0085\u200b]/.test(gapBefore(source, index)))
    return false;
  if (spaceMatters(text, index)) return true;
  return /^(?:[-+]\d|\d[%²³¹⁰-⁹])$/.test(text.slice(index - 1, index + 1));
}

/** The same question for an offset in a text that has not been folded. */
export function splitsTokenAt(text: string, offset: number): boolean {
  const from = Math.max(0, offset - 4);
  const around = fold(text.slice(from, offset + 4));
  return splitsToken(around, around.offsets.filter((each) => from + each < offset).length);
}

/** Whether two texts differ in layout only. */
export function sameApartFromLayout(a: string, b: string): boolean {
  const second = fold(b);
  // A damaged range can span a whole book: its start is enough to tell.
  const enough = b.length * 2 + 100;
  if (a.length > enough && fold(a.slice(0, enough)).text.length > second.text.length + 1) return false;
  const first = fold(a);
  return first.text === second.text && sameWordBreaks(first, 0, second);
}
