import { roundness } from '../../values.ts';
import { isAdditive } from '../expression.ts';
import { mayJoin } from '../terms.ts';
import { added } from './adding.ts';
import type { Factor } from './factors.ts';
import { multiplied, TWO } from './multiplying.ts';
import type { Goal } from './wording.ts';

/** A longer sum is not tried if that would take more pairs than this. */
const MOST_PAIRS = 2500;

function joinings(a: Factor, b: Factor, goal: Goal): Factor[] {
  if (b === TWO && isAdditive(a.expression)) return [];
  if (!a.figures.every((x) => b.figures.every((y) => mayJoin(x, y)))) return [];
  const [figures, isGiven] = [[...a.figures, ...b.figures], a.isGiven || b.isGiven];
  return [...multiplied(a, b, goal), ...added(a, b, goal).map((sum) => ({ ...sum, isNamed: false }))].map(
    (sum) => ({ ...sum, figures, isGiven }),
  );
}

/** The same for a sum whose terms come in another order. */
const keyOf = ({ expression, dimension, every, per, figures }: Factor): string =>
  `${Math.fround(expression.value)} ${dimension} ${every} ${per} ${figures.reduce((sum, { quantity }) => sum + quantity.value, 0)}`;

/** The sums of one figure, of two, and so on. One that nothing calls for is kept as a guess, and is not built on. */
export function sumsByLength(singles: Factor[], goal: Goal): Factor[][] {
  const rights = goal.claimSays('doubling') ? [...singles, TWO] : singles;
  const levels = [singles];
  const built = (length: number): Factor[] =>
    levels[length - 1]?.filter(({ isCalledFor }) => isCalledFor) ?? [];
  // One digit cannot tell one long sum from another.
  const { quantity } = goal.stated;
  const longest = Math.abs(quantity.value) < roundness(quantity) * 10 ? 3 : 4;
  for (let length = 2; length <= longest; length++) {
    const sides = [
      [built(length - 1), rights],
      [built(length - 2), built(2)],
    ] as const;
    if (sides.reduce((pairs, [as, bs]) => pairs + as.length * bs.length, 0) > MOST_PAIRS) break;
    const made = new Map<string, Factor>();
    for (const [as, bs] of sides)
      for (const sum of as.flatMap((a) => bs.flatMap((b) => joinings(a, b, goal)))) {
        if (!sum.isCalledFor && length > 2) continue;
        const key = keyOf(sum);
        if (!made.get(key)?.isCalledFor) made.set(key, sum);
      }
    levels.push([...made.values()]);
  }
  return levels;
}
