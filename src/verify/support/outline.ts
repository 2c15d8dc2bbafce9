import { hanValue } from '../../figures/numerals.ts';
import type { SectionOpening } from '../../language/sections.ts';

/** Keeps a text with very many lists from being slow. */
const LEVELS = 9;

const ROMAN: Record<string, number> = { I: 1, V: 5, X: 10, L: 50 };

/** In digits, so that "IV", "四" and "4" are equal. */
export function inDigits(number: string): string {
  if (/^\d/.test(number)) return number.replace(/\b0+(?=\d)/g, '');
  const values = [...number].map((letter) => ROMAN[letter] ?? 0);
  const roman = values.reduce((sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value), 0);
  return `${roman || hanValue(number)}`;
}

/** The sections that are open, outermost first, once another has started. */
export function openSectionsAfter(open: SectionOpening[], next: SectionOpening): SectionOpening[] {
  const value = Number.parseInt(next.number, 10);
  const alike = (step: (from: number) => boolean): number =>
    open.findLastIndex(({ style, number }) => style === next.style && step(Number.parseInt(number, 10)));
  // A list inside a section counts from 1 again, in the same style as the sections themselves.
  const siblings = next.style
    ? [alike(() => true)]
    : [alike((from) => from === value - 1), alike((from) => from < value)];
  const sibling = siblings.find((at) => at >= 0);
  const outer = open.slice(0, sibling ?? LEVELS - 1);
  // Section "4." ends subsection "3.2", even if the heading "3." is too far back to have been seen.
  const isEnded = ({ number }: SectionOpening): boolean =>
    sibling === undefined && number.includes('.') && Number.parseInt(number, 10) < value;
  return [...outer.filter((each) => !isEnded(each)), next];
}
