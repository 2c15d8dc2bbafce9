import { subjectOf } from '../matching/naming.ts';
import type { Figure } from '../places/figure.ts';
import { shareIn } from '../places/words.ts';
import { roundness } from '../values.ts';
import { isAllStated } from './meant.ts';
import { distinctResults, isPrecise, resultOf, type Sum } from './sum.ts';
import type { SumTask } from './terms.ts';

/** The odds, at most, that one of the sums that the words ask for gives a figure by chance. */
const CHANCE = 0.15;
/** So few sums are taken to be chosen by the words, however round the result. */
export const FEW = 4;

/** Very many sums round to "$1 trillion". */
export const isOneDigit = ({ quantity: { value, step = 1, scale, kind } }: Figure): boolean =>
  scale !== undefined && kind !== 'percent' && Math.abs(value) < step * 10;

/** Could one of so many sums give the figure by chance? Only those within a factor of two of it count. */
export function mayBeChance(right: Sum, sums: Sum[], task: SumTask): boolean {
  const { stated, context } = task;
  const { value, step = 1, bound, date } = stated.quantity;
  if (isAllStated(right, task) && !isOneDigit(stated)) return false;
  const all = distinctResults(sums);
  if (date) return all.length > FEW && all.length / (date.day ? 365 : 12) > CHANCE;
  const isExact = Math.abs(resultOf(right)) === Math.abs(value);
  if (!isExact && !right.isCertain && isOneDigit(stated)) return true;
  const near = all.filter((sum) => Math.abs(Math.log2(Math.abs(resultOf(sum) / value))) <= 1);
  const oddsOf = (rivals: Sum[], place: number): number => (rivals.length * place) / Math.abs(value);
  if (right.operation !== 'product')
    return (
      all.length > (isExact ? FEW * 3 : FEW) &&
      near.length > 1 &&
      oddsOf(near, bound ? roundness(stated.quantity) : step) > CHANCE
    );

  // Long products of round numbers give most round numbers, but few of them use all that the user said
  // and only the cells that the claim names.
  const isLong = right.terms.length > 2;
  if (isLong && !isExact && !isPrecise(stated)) return true;
  const asked = ({ terms }: Sum): number =>
    context.inQuestion().filter((each) => terms.some((term) => term.quantity.value === each.quantity.value))
      .length;
  const unnamed = ({ terms }: Sum): number =>
    terms.filter(({ cell, words }) => cell && shareIn(subjectOf(words), stated.sentence?.words ?? []) < 0.75)
      .length;
  const rivals = near.filter((sum) => asked(sum) >= asked(right) && unnamed(sum) <= unnamed(right));
  const few = isExact ? (isLong ? 2 + Number(asked(right) > 0) : FEW) : Number(!isLong);
  return rivals.length > few && oddsOf(rivals, isExact || bound ? roundness(stated.quantity) : step) > CHANCE;
}
