// A symbol font draws other signs at the codes of ordinary letters: its "m" is μ, so 5 μg would be sent as 5 mg.
import { codePoint } from 'dingbat-to-unicode';

const SYMBOL_FONT = /^(?:symbol|webdings|wingdings(?: [23])?)$/i;
/** Office also stores the codes of these fonts moved up into the private use area. */
const MOVED = 0xf000;

/** These fonts have many boxes and ticks. One sign for each meaning is easier to read, and to check. */
const PLAIN_SIGNS = new Map(
  Object.entries({ '☐': '◻□❑❒🞎🞏⬜', '☑': '🗹', '☒': '🗷🗵⌧⮽', '✓': '🗸✔', '✗': '🗶🗴' }).flatMap(([plain, signs]) =>
    [...signs].map((sign) => [sign, plain]),
  ),
);

/** A sign that we do not know leaves a visible gap, so that its neighbours do not join up. */
export function signAt(code: number, font = ''): string {
  const isMoved = code >= MOVED && code <= MOVED + 0xff;
  if (!isMoved && code > 0xff && code <= 0x10ffff && (code < 0xd800 || code > 0xf8ff))
    return String.fromCodePoint(code);
  const sign = codePoint(font, isMoved ? code - MOVED : code)?.string ?? '\ufffd';
  return PLAIN_SIGNS.get(sign) ?? sign;
}

export const isSymbolFont = (font = ''): boolean => SYMBOL_FONT.test(font);

/** The text as that font draws it. */
export function inFont(text: string, font: string | undefined): string {
  if (!isSymbolFont(font)) return text;
  return text.replace(/[!-~\xa1-\xff\uf020-\uf0ff]/g, (character) => signAt(character.charCodeAt(0), font));
}
