import { quantities } from '../../figures/quantities.ts';
import { holdsValue, sameValue } from '../../figures/values.ts';
import { periodsIn, type RatePeriod } from '../../language/expectations.ts';
import { type Token, tokenize } from '../../language/tokens.ts';
import type { Span } from '../../model/geometry.ts';
import type { Bound, Quantity } from '../../model/quantity.ts';
import { sentences } from '../../text/sentences.ts';

const DIRECTIONS: Record<Bound, number> = { 'at-least': 1, over: 1, about: 0, under: -1, 'at-most': -1 };

/**
 * Does an answer give all of an expected value? In "$900 a year with tax", the amount may be spelled in any way, it
 * must be yearly, and the other words must be in the answer in some form.
 */
export function givesValue(answer: string, value: string): boolean {
  const wanted = quantities(value).filter(({ loose }) => !loose);
  if (!wanted.length) return holdsValue(answer, value);
  const periods = periodsOutside(value, wanted);
  const held = quantities(answer);
  const heldPeriods = periods.length ? periodsOutside(answer, held) : [];
  const isGiven = (amount: Quantity): boolean => {
    const period = periodOf(amount, value, wanted, periods);
    return held.some(
      (other) =>
        sameValue(amount, other) &&
        directionOf(amount) * directionOf(other) >= 0 &&
        (!period || period === periodOf(other, answer, held, heldPeriods)),
    );
  };
  return wanted.every(isGiven) && hasWords(answer, without(value, [...wanted, ...periods]));
}

const directionOf = ({ bound = 'about' }: Quantity): number => DIRECTIONS[bound];

/** The periods that are rates. In "lasts a year" and 5月付款, "year" and 月 belong to a value instead. */
function periodsOutside(text: string, amounts: Quantity[]): RatePeriod[] {
  return periodsIn(text).filter(
    ({ start, end }) => !amounts.some((each) => each.start < end && start < each.end),
  );
}

/** The amount's own rate, or else a period in its sentence that no other amount has: "$900, payable each month". */
function periodOf(
  amount: Quantity,
  text: string,
  amounts: Quantity[],
  periods: RatePeriod[],
): string | undefined {
  if (amount.per || !periods.length) return amount.per;
  const sentence = sentences(text).find(({ end }) => amount.start < end);
  const isInSentence = ({ start }: Span): boolean =>
    !sentence || (sentence.start <= start && start < sentence.end);
  const taken = amounts.filter(isInSentence).map(({ per }) => per);
  const free = periods.filter((each) => isInSentence(each) && !taken.includes(each.name));
  return (free.findLast(({ end }) => end <= amount.start) ?? free[0])?.name;
}

function without(text: string, spans: (Span & Pick<Quantity, 'boundStart'>)[]): string {
  return spans.reduce(
    (rest, { start, boundStart = start, end }) =>
      rest.slice(0, boundStart) + ' '.repeat(end - boundStart) + rest.slice(end),
    text,
  );
}

/** Short function words, such as "of" and "the", come and go with the wording. */
function hasWords(answer: string, rest: string): boolean {
  if (!rest.trim()) return true;
  const keyOf = ({ word }: Token): string => `${word.negative ? 'not ' : ''}${word.key}`;
  // An answer with "v8.10" meets "Version 8.10", so the word "version" is always taken as given.
  const given = new Set(tokenize(`${answer}\nversion`).tokens.map(keyOf));
  return tokenize(rest).tokens.every(
    (token) => given.has(keyOf(token)) || (!token.weight && token.end - token.start < 5),
  );
}
