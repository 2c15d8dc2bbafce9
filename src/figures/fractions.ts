import { once } from '../language/word-lists.ts';
import { execAt, type Quantity } from '../model/quantity.ts';
import { HAN_NUMERALS, hanValue, readNumberWords } from './numerals.ts';

const PARTS: Record<string, number> = { half: 2, third: 3, quarter: 4, fifth: 5, tenth: 10 };
/** Only before "of", since "1/3" may be a date and "two quarters" a period. */
const ENGLISH =
  /(?:([1-9])\/(10|[2-9])|(?:(one|two|three|four)[- ])?(half|(?<=[a-z][- ])(?:third|quarter|fifth|tenth))s?)(?= of\b)/iy;
const chinese = once(
  () =>
    new RegExp(`([${HAN_NUMERALS}]{1,3})分之([${HAN_NUMERALS}点]{1,12}|\\d{1,9}(?:\\.\\d{1,9})?)|一半`, 'y'),
);

/** "Two-thirds of", 三分之一 and 百分之五, as percentages. */
export function readFraction(text: string, start: number): Quantity | undefined {
  const match = execAt(text.charCodeAt(start) > 127 ? chinese() : ENGLISH, text, start);
  if (!match) return undefined;
  const [written, first, second, count, name] = match;
  let share = 0.5;
  if (name) {
    if (!count && name.toLowerCase() !== 'half' && !/\ba $/i.test(text.slice(Math.max(0, start - 3), start)))
      return undefined;
    share = (readNumberWords(count ?? 'one', 0)?.value ?? 1) / (PARTS[name.toLowerCase()] as number);
  } else if (first && second) {
    share = written.includes('/') ? Number(first) / Number(second) : hanValue(second) / hanValue(first);
  }
  const value = Number((share * 100).toPrecision(12));
  // A third is as good as 33%.
  const step = Number.isInteger(value * 1000) ? 0.001 : 1;
  return Number.isFinite(value)
    ? { kind: 'percent', start, end: start + written.length, value, unit: '%', step }
    : undefined;
}
