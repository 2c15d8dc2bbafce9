import { unitsToString } from './code-points.ts';
import { plainForm } from './look-alikes.ts';

/**
 * A text without its layout: no whitespace, no hyphens inside words, look-alikes in their plain form. Equal folds
 * are necessary for two texts to be the same words, but not enough: see `sameWordBreaks`.
 */
export interface Folded {
  original: string;
  text: string;
  /** For each unit of `text`, where its character starts in `original`. */
  offsets: Int32Array;
}

/** Whitespace, zero-width marks, the soft hyphen, and PDFium's two signs for a hyphen at a line end. */
const LAYOUT = /[\s\u0085\u00ad\u200b-\u200f\u2060\u0002\ufffe]/;
/** A hyphen between letters. Beside a digit it may be a sign or a range, and stays. */
const WORD_HYPHEN = /(?<=[\p{Ll}\p{Lu}\p{M}])[-‐‑](?=\s*[\p{Ll}\p{Lu}])/uy;

const forms = new Map<number, string>();

function formOf(point: number): string {
  let form = forms.get(point);
  if (form === undefined) {
    const character = String.fromCodePoint(point);
    form = LAYOUT.test(character) ? '' : plainForm(character).replaceAll(' ', '');
    if (forms.size < 20_000) forms.set(point, form);
  }
  return form;
}

/** Allocating a typed array costs more than folding a sentence, so short texts take theirs from shared ones. */
const SHORT = 1024;
const scratch = new Uint16Array(SHORT);
let pool = new Int32Array(0);
let pooled = 0;

function offsetsFor(size: number): Int32Array {
  if (size > SHORT) return new Int32Array(size);
  if (pooled + size > pool.length) [pool, pooled] = [new Int32Array(8 * SHORT), 0];
  pooled += size;
  return pool.subarray(pooled - size, pooled);
}

export function fold(original: string): Folded {
  let offsets = offsetsFor(original.length + 32);
  let units: Uint16Array = offsets.length > SHORT ? new Uint16Array(offsets.length) : scratch;
  let length = 0;
  for (let at = 0; at < original.length; at++) {
    const unit = original.charCodeAt(at);
    if (unit === 32) continue;
    if (length + 32 > offsets.length) {
      offsets = grown(offsets, new Int32Array(offsets.length * 2));
      units = grown(units.subarray(0, length), new Uint16Array(offsets.length));
    }
    // The fast path: ASCII and Chinese characters fold to themselves, apart from the hyphen and U+6236.
    if ((unit > 32 && unit < 127 && unit !== 45) || (unit >= 0x4e00 && unit < 0xa000 && unit !== 0x6236)) {
      units[length] = unit;
      offsets[length++] = at;
      continue;
    }
    if (isWordHyphen(original, at, unit)) continue;
    const point = original.codePointAt(at) as number;
    const form = isHyphenOfNumber(original, at, unit) ? '-' : formOf(point);
    for (let i = 0; i < form.length; i++) {
      units[length] = form.charCodeAt(i);
      offsets[length++] = at;
    }
    if (point > 0xffff) at++;
  }
  return { original, text: unitsToString(units.subarray(0, length)), offsets: offsets.subarray(0, length) };
}

/** Where the character behind folded unit `index` ends in the original. */
export function endOf({ original, offsets }: Folded, index: number): number {
  const start = offsets[index] as number;
  return start + ((original.codePointAt(start) as number) > 0xffff ? 2 : 1);
}

function isWordHyphen(text: string, at: number, unit: number): boolean {
  if (unit !== 45 && unit !== 0x2010 && unit !== 0x2011) return false;
  WORD_HYPHEN.lastIndex = at;
  return WORD_HYPHEN.test(text);
}

/** A word is never broken beside a digit, so PDFium's sign there stands for a real hyphen, as in "B-12". */
function isHyphenOfNumber(text: string, at: number, unit: number): boolean {
  return (unit === 2 || unit === 0xfffe) && /\d/.test(text.charAt(at - 1) + text.charAt(at + 1));
}

function grown<T extends Uint16Array | Int32Array>(from: T, to: T): T {
  to.set(from);
  return to;
}
