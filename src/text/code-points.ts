import { partitionPoint } from './sorted.ts';

/** Converts between code points, which the API counts, and the UTF-16 units of a JavaScript string. */
export interface CodePoints {
  readonly length: number;
  toUnit(point: number): number;
  toPoint(unit: number): number;
}

const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

export function codePoints(text: string): CodePoints {
  // Only astral characters make the two counts differ, so only they are recorded.
  const pairs: number[] = [];
  SURROGATE_PAIR.lastIndex = 0;
  while (SURROGATE_PAIR.test(text)) pairs.push(SURROGATE_PAIR.lastIndex - 2);
  return {
    length: text.length - pairs.length,
    toUnit: (point) => point + partitionPoint(pairs, (unit, before) => unit - before < point),
    toPoint: (unit) => unit - partitionPoint(pairs, (each) => each < unit),
  };
}

export function unitsToString(units: Uint16Array): string {
  let text = '';
  // Not TextDecoder, which would replace a lone surrogate. Slices keep the argument list short.
  for (let at = 0; at < units.length; at += 8192) {
    text += Reflect.apply(String.fromCharCode, null, units.subarray(at, at + 8192));
  }
  return text;
}
