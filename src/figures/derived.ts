import type { DateParts, Quantity } from '../model/quantity.ts';
import { unitOf } from './units.ts';

/** With many values, some pair gives almost any number. */
const MOST_TERMS = 8;

/** "Five percent (5%)" is one term. */
const repeats = (term: Quantity, before: Quantity | undefined): boolean =>
  before?.value === term.value && Math.abs(term.start - before.end) <= 3;

/** Could the value have been worked out from the others? Then it is not shown, but it is no conflict either. */
export function isDerived(stated: Quantity, others: Quantity[]): boolean {
  if (stated.date) return isLaterBy(stated, others.slice(0, MOST_TERMS));
  if (stated.version || stated.kind === 'ordinal') return false;
  const terms = others
    .filter((each, index) => !Number.isNaN(each.value) && !repeats(each, others[index - 1]))
    .slice(0, MOST_TERMS);
  const slack = stated.bound === 'about' ? stated.value * 0.02 : (stated.step ?? 1) / 2;
  const gives = (result: number): boolean =>
    Math.abs(Math.abs(result) - stated.value) <= Math.min(slack, stated.value * 0.03);
  const alike = terms.filter((each) => each.kind === stated.kind);
  if (alike.length > 2 && gives(alike.reduce((sum, each) => sum + each.value, 0))) return true;
  if (stated.kind === 'percent' && alike.some(({ value }) => gives(100 - value))) return true;
  return terms.some((a) => terms.some((b) => a !== b && results(stated, a, b).some(gives)));
}

function results({ kind }: Quantity, a: Quantity, b: Quantity): number[] {
  if (a.kind === b.kind) {
    if (a.kind === kind)
      return [a.value + b.value, a.value - b.value, ...(kind === 'number' ? [a.value * b.value] : [])];
    if (kind === 'percent') return [(100 * a.value) / b.value, (100 * (a.value - b.value)) / b.value];
    return a.date ? [a.value - b.value] : [a.value / b.value];
  }
  if (a.kind !== kind || b.date) return [];
  if (b.kind !== 'percent') return [a.value * b.value, a.value / b.value];
  if (kind === 'duration') return [];
  return [b.value, 100 + b.value, 100 - b.value].map((share) => (a.value * share) / 100);
}

const DAY = 86_400;

/** A start and a period give an end, and the other way round. */
function isLaterBy({ date: stated = {} }: Quantity, others: Quantity[]): boolean {
  const secondsOf = ({ year = stated.year ?? 2000, month = 7, day = 15 }: DateParts): number =>
    Date.UTC(year, month - 1, day) / 1000;
  const slack = (stated.day ? 3 : stated.month ? 18 : 200) * DAY;
  const periods = others.flatMap(({ kind, value, unit = '' }) =>
    kind === 'duration' ? value * (unitOf(unit)?.size ?? 0) : [],
  );
  return others.some(({ date }) => {
    const gap = date && Math.abs(secondsOf(stated) - secondsOf(date));
    return gap && periods.some((period) => period > slack && Math.abs(gap - period) <= slack);
  });
}
