import { says } from '../../language/figure-cues.ts';
import type { Figure } from '../places/figure.ts';
import { factor } from '../units.ts';
import { isPoints } from '../values.ts';
import type { ComparedPair } from './pairs.ts';
import type { Sum } from './sum.ts';

/** What two values give, in the stated figure's unit: their difference, or their change in percent. */
export function sumsOf(pair: ComparedPair, stated: Figure): Sum[] {
  const { now, base, isOrdered } = pair;
  const { kind, unit = '' } = stated.quantity;
  const terms = [now, base];
  const convert = factor(base.quantity, now.quantity);
  // A loss or a deduction in brackets grows as it becomes more negative.
  const areNegative = now.quantity.value < 0 && base.quantity.value < 0;
  const isSigned =
    isOrdered &&
    !areNegative &&
    !(says('loss', stated.phrase) && terms.some(({ quantity }) => quantity.value < 0));
  const common = { operation: 'change' as const, terms, isSigned, isCertain: pair.isCertain };
  const toStated = factor(
    now.quantity.unit || kind !== 'percent' ? now.quantity : { unit: '%' },
    stated.quantity,
  );
  const difference: Sum = {
    ...common,
    formula: '$1 − $2',
    compute: ([a = 0, b = 0]) => (a - b * convert) * toStated,
  };
  // A bare cell may be in dollars or in cents.
  if (unit === 'cent' && !now.quantity.unit)
    return [difference, { ...difference, compute: (values) => difference.compute(values) * 100 }];
  if (kind !== 'percent') return [difference];
  if (isPoints({ name: unit }))
    return now.quantity.kind === 'percent' ||
      (!now.quantity.unit && !now.quantity.scale && Math.abs(now.quantity.value) <= 100)
      ? [difference]
      : [];

  const years = (now.periods[0]?.year ?? 0) - (base.periods[0]?.year ?? 0);
  if (says('compound', stated.phrase))
    return [
      {
        ...common,
        formula: `($1 ÷ $2)^(1/${years}) − 1`,
        compute: ([a = 0, b = 0]) => ((a / b) ** (1 / years) - 1) * 100,
      },
    ];
  const relative: Sum = {
    ...common,
    isCertain: pair.isCertain && isOrdered && now.quantity.value * base.quantity.value > 0,
    formula: base.quantity.value < 0 ? '($1 − $2) ÷ |$2|' : '($1 − $2) ÷ $2',
    compute: ([a = 0, b = 0]) => ((a - b * convert) / Math.abs(b * convert)) * 100,
  };
  const sums =
    areNegative && isOrdered
      ? [
          relative,
          {
            ...relative,
            formula: '($1 − $2) ÷ $2',
            compute: (values: number[]) => -relative.compute(values),
          },
        ]
      : isOrdered
        ? [relative]
        : [relative, { ...relative, terms: [base, now] }];
  // Between two percentages, people write "%" for points as well.
  return now.quantity.kind === 'percent' ? [difference, ...sums] : sums;
}
