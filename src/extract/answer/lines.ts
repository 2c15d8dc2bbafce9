import { citeTags } from '../../claims/markup.ts';
import type { FieldSpec } from '../../model/field.ts';
import type { Span } from '../../model/geometry.ts';
import { hasLetterOrDigit } from '../../text/sentences.ts';
import { finderOf } from '../schema/names.ts';

/** One value that the answer gives for a field. Its span is that of the value alone, in the answer. */
export interface FieldLine extends Span {
  /** The field and the columns that its label names. */
  target: LineTarget;
  raw: string;
  /** Where its line starts. */
  from: number;
}

/** "parties[2].name" is the field `parties` with the index 2, and then its column `name`. */
export type LineTarget = { spec: FieldSpec; index?: number }[];

const INDEX = /\[(\d{1,6})\][\s*`_]*$/;

function targetOf(written: string, specs: readonly FieldSpec[]): LineTarget | undefined {
  const find = finderOf(specs);
  const stepOf = (name: string): LineTarget[number] | undefined => {
    const index = INDEX.exec(name);
    const spec = find(name.slice(0, index?.index));
    return spec ? { spec, index: index ? Number(index[1]) : undefined } : undefined;
  };
  // A name may have a point of its own, so each point is tried.
  for (const { index } of written.matchAll(/\./g)) {
    const step = stepOf(written.slice(0, index));
    const rest = step?.spec.columns && targetOf(written.slice(index + 1), step.spec.columns);
    if (step && rest) return [step, ...rest];
  }
  const step = stepOf(written);
  return step && [step];
}

const BULLET = /^\s{0,20}(?:[-+•·*] |[•·]|[(（]?\d{1,3}(?:[.)）]\s|[)）、]))/;
const TABLE_ROW = /^\s{0,20}\|([^|]{1,200})\|/;
/** Longer than any name, with its bullet and emphasis. */
const NAME_LENGTH = 300;

/** Reads `field: value` lines. It sees only the joined text, so the borders of blocks cannot change a value. */
export function readFieldLines(answer: string, specs: readonly FieldSpec[]): FieldLine[] {
  const named = (written: string): LineTarget | undefined =>
    targetOf(written, specs) ?? targetOf(written.replace(BULLET, ''), specs);
  const lines: FieldLine[] = [];
  /** The field whose name stood alone, and whose values follow on lines of their own. */
  let heading: LineTarget | undefined;
  let previous: FieldLine | undefined;

  for (const { 0: text, index: from } of answer.matchAll(/[^\r\n]+/g)) {
    if (!hasLetterOrDigit(text)) continue;
    const add = (target: LineTarget, start: number, end = text.length): FieldLine | undefined => {
      const line = { target, from, ...valueAt(answer, from + start, from + end) };
      return line.raw ? lines[lines.push(line) - 1] : undefined;
    };
    const row = TABLE_ROW.exec(text);
    const colon = row ? row[0].length - 1 : text.slice(0, NAME_LENGTH).search(/[:：]/);
    const isTitle = colon < 0 && text.length < NAME_LENGTH && /^\s*(?:#|\*\*)/.test(text);
    const label = colon < 0 ? text : text.slice(0, colon);
    const bullet = BULLET.exec(text)?.[0].length;
    const columns = heading?.at(-1)?.spec.columns;
    // Under a list of records, "- total: 5" starts an item, even if another field is called total too.
    const isItem = bullet && /^\s/.test(text) && columns && finderOf(columns)(label);
    const target = (colon >= 0 || isTitle) && !isItem ? named(label) : undefined;
    if (target) {
      const closing = row ? text.lastIndexOf('|') : -1;
      previous = isTitle ? undefined : add(target, colon + 1, closing > colon ? closing : undefined);
      // A line of JSON.
      if (previous && /^\s*"/.test(text)) previous.raw = previous.raw.replace(/,$/, '');
      heading = previous ? undefined : target;
    } else if (heading && (bullet || lines.at(-1)?.target !== heading)) {
      // A line with a colon and no bullet is probably a field that was not asked for, and not an item of this one.
      previous = bullet || colon < 0 || columns ? add(heading, bullet ?? 0) : undefined;
      if (!previous) heading = undefined;
    } else if (previous && !bullet && colon < 0 && continues(answer, previous, from, text)) {
      const more = valueAt(answer, from, from + text.length);
      Object.assign(previous, { raw: `${previous.raw} ${more.raw}`, end: more.end });
    } else [heading, previous] = [undefined, undefined];
  }
  return lines;
}

/** A value goes on in the very next line if that is indented, or if it broke off at a comma. */
function continues(answer: string, { end }: FieldLine, from: number, text: string): boolean {
  const isNext = /^[^\n]*\n$/.test(answer.slice(end, from));
  return isNext && (/^\s/.test(text) || /[,，、]/.test(answer.charAt(end - 1)));
}

const isWrapping = (character: string): boolean => /[\s*`]/.test(character);

/** Leaves out the emphasis around a value, and around its name, which may close after the colon. */
function valueAt(answer: string, from: number, to: number): Span & { raw: string } {
  let [start, end] = [from, to];
  start += /^(?:__|\*{1,3})?/.exec(answer.slice(start, start + 3))?.[0].length ?? 0;
  // Four stars or more mask digits, as in ****1234.
  while (start < end && isWrapping(answer.charAt(start)) && !answer.startsWith('****', start)) start++;
  while (end > start && isWrapping(answer.charAt(end - 1)) && !answer.endsWith('****', end)) end--;
  const written = answer.slice(start, end);
  let [raw, at] = ['', 0];
  for (const tag of citeTags(written)) [raw, at] = [raw + written.slice(at, tag.start), tag.end];
  raw = (raw + written.slice(at)).replace(/(?<!\*)\*\*(?!\*)|`/g, '').replace(/^(__?)(.+)\1$/, '$2');
  return { start, end, raw: raw.trim() };
}
