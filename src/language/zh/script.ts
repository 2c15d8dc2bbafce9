import pairs from 'opencc-js/dict/TSCharacters';
import { hasHan } from '../../text/han.ts';
import { once } from '../word-lists.ts';

/**
 * The code of each Traditional character's simplified form, by its own code. Pairs with a character outside the basic
 * plane are left out, since they would shift offsets.
 */
const simplifiedCodes = once(() => {
  const codes = new Uint16Array(0xa000);
  for (const pair of pairs.split('|'))
    if (pair.length === 3 && hasHan(pair.charAt(0))) codes[pair.charCodeAt(0)] = pair.charCodeAt(2);
  return codes;
});

/** Traditional characters in their simplified form, so that one word list serves both. Offsets stay as they are. */
export function simplify(text: string): string {
  if (!hasHan(text)) return text;
  const codes = simplifiedCodes();
  let [result, copied] = ['', 0];
  for (let at = 0; at < text.length; at++) {
    const code = codes[text.charCodeAt(at)];
    if (!code || code === text.charCodeAt(at)) continue;
    result += text.slice(copied, at) + String.fromCharCode(code);
    copied = at + 1;
  }
  return result + text.slice(copied);
}
