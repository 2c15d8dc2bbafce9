import { says } from '../../language/figure-cues.ts';
import { tidy } from '../numerals.ts';
import type { Figure } from '../places/figure.ts';
import { factor, unitOf } from '../units.ts';
import { isAlike, type Sum } from './sum.ts';
import { pairsOf } from './terms.ts';

/** How many of each period make a year, as people reckon them. */
const IN_A_YEAR: Record<string, number> = { year: 1, quarter: 4, month: 12, week: 52, day: 365 };
/** How many of `short` make one `long`, if they are periods or units of one dimension. */
function howMany(short: string | undefined, long: string | undefined): number | undefined {
  if (!short || !long) return undefined;
  if (short === long) return 1;
  const [a, b] = [IN_A_YEAR[short], IN_A_YEAR[long]];
  if (
    a &&
    b &&
    (a <= 12 || b === 1) &&
    (b <= 12 || a === 1) &&
    (Math.max(a, b) <= 12 || Math.min(a, b) === 1)
  )
    return a / b;
  const [from, to] = [unitOf(long), unitOf(short)];
  if (!from || from.dimension !== to?.dimension) return undefined;
  return a && b && Math.min(a, b) === 12
    ? Math.round(Math.max(a, b) / 12) ** Math.sign(a - b)
    : tidy(from.size / to.size);
}

const timesText = (by: number): string => (by === 1 ? '' : by > 1 ? ` × ${tidy(by)}` : ` ÷ ${tidy(1 / by)}`);

/** The product of a sum and one more term. */
function times(sum: Sum, term: Figure, by = 1, shown = timesText(by)): Sum {
  const count = sum.terms.length;
  return {
    terms: [...sum.terms, term],
    formula: `${sum.formula} × $${count + 1}${shown}`,
    compute: (values) => sum.compute(values) * (values[count] as number) * by,
    isCertain: sum.isCertain,
  };
}

/** A sum with one more term added, taken off or divided by. */
export function combined(sum: Sum, operator: '+' | '−' | '÷', term: Figure, stated: Figure): Sum {
  const count = sum.terms.length;
  const by = factor(term.quantity, stated.quantity);
  return {
    terms: [...sum.terms, term],
    formula: `${sum.formula} ${operator} $${count + 1}`,
    compute: (values) => {
      const [left, right] = [sum.compute(values), values[count] as number];
      return operator === '÷'
        ? left / right
        : operator === '+'
          ? left + right * by
          : left - Math.abs(right) * by;
    },
  };
}

/** A percentage of an amount, or the amount with it added or taken off. */
export function percentagesOf(sum: Sum, rate: Figure, stated: Figure, isOnly: boolean): Sum[] {
  const share = factor(rate.quantity, { unit: '%' }) / 100;
  const count = sum.terms.length;
  const text = stated.sentence?.text ?? '';
  const adjusted = (sign: 1 | -1): Sum => ({
    terms: [...sum.terms, rate],
    formula: `${sum.formula} × (1 ${sign > 0 ? '+' : '−'} $${count + 1})`,
    compute: (values) => sum.compute(values) * (1 + sign * (values[count] as number) * share),
    isCertain: sum.isCertain && isOnly,
  });
  return [
    {
      ...times(sum, rate, share, ''),
      isCertain: sum.isCertain && isOnly && !says('theRest', rate.sentence?.text ?? ''),
    },
    ...(says('raised', text) || says('total', text) ? [adjusted(1)] : []),
    ...(says('reduced', text) ||
    says('remainder', text) ||
    says('reduced', rate.phrase) ||
    says('theRest', rate.sentence?.text ?? '')
      ? [adjusted(-1)]
      : []),
  ];
}

/** A rate times a period, a price times a count, or a rate for another period. */
export function multiplesOf(sum: Sum, counts: Figure[], stated: Figure, given: Figure[]): Sum[] {
  const per = sum.terms.findLast(({ quantity }) => quantity.per)?.quantity.per;
  const usable = counts.filter((each) => !sum.terms.includes(each));
  const isOnly = usable.filter((each) => given.includes(each)).length === 1;
  const byCount = (start: Sum, count: Figure): Sum[] => {
    const { unit } = count.quantity;
    const by = unit ? howMany(per, unit) : 1;
    const isCertain =
      start.isCertain &&
      isOnly &&
      given.includes(count) &&
      per !== undefined &&
      (unit !== undefined || !(per in IN_A_YEAR));
    return (by ||
      (!per &&
        stated.quantity.kind !== 'duration' &&
        !count.isInBand &&
        !isAlike(count.quantity, stated.quantity))) &&
      count.quantity.value * (by ?? 1) !== 1
      ? [{ ...times(start, count, by), isCertain }]
      : [];
  };
  const by = per === stated.quantity.per ? undefined : howMany(per, stated.quantity.per);
  const rescaled = by
    ? [
        {
          ...sum,
          formula: sum.formula + timesText(by),
          compute: (values: number[]) => sum.compute(values) * by,
          isCertain: sum.isCertain && !usable.some((each) => given.includes(each)),
        },
      ]
    : [];
  return [
    ...rescaled,
    ...rescaled.flatMap((each) =>
      usable
        .filter(({ quantity }) => !quantity.unit)
        .map((count) => ({ ...times(each, count), isCertain: false })),
    ),
    ...usable.flatMap((count) => byCount(sum, count)),
    ...pairsOf(usable)
      .filter(([a, b]) => a.quantity.kind !== b.quantity.kind || !a.quantity.unit)
      .flatMap(([a, b]) => {
        const [plain, measured] = howMany(per, a.quantity.unit) ? [b, a] : [a, b];
        return byCount(times(sum, plain), measured).map((each) => ({ ...each, isCertain: false }));
      }),
  ];
}
