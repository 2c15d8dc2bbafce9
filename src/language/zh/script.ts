import pairs from 'opencc-js/dict/TSCharacters';
import { once } from '../word-lists.ts';

const HAN = /[\u3400-\u9fff]/;
const EACH_HAN = new RegExp(HAN, 'g');

/** Pairs with a character outside the basic plane are left out, since they would shift offsets. */
const simplified = once(
  () =>
    new Map(
      pairs.split('|').flatMap((pair) => (pair.length === 3 ? [[pair.charAt(0), pair.charAt(2)]] : [])),
    ),
);

export const hasHan = (text: string): boolean => HAN.test(text);

/** Traditional characters in their simplified form, so that one word list serves both. Offsets stay as they are. */
export function simplify(text: string): string {
  if (!hasHan(text)) return text;
  const table = simplified();
  return text.replace(EACH_HAN, (character) => table.get(character) ?? character);
}
