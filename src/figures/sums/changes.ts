import { says } from '../../language/figure-cues.ts';
import { compareFigures } from '../matching/agreement.ts';
import { labelCoverage, subjectOf, wordMatcher } from '../matching/naming.ts';
import type { Figure } from '../places/figure.ts';
import { factor } from '../units.ts';
import { agrees, isPoints } from '../values.ts';
import { type ComparedPair, ownPairs, pairsBetween, pairsOverTime, pairsWithOthers } from './pairs.ts';
import { isAlike, type Sum } from './sum.ts';
import {
  claimedPeriods,
  during,
  groupsOf,
  isCopy,
  isOpenEnded,
  isTerm,
  isTermFor,
  named,
  namedInTurn,
  type SumTask,
} from './terms.ts';

/** From "a loss of $28 million" to a profit, the loss is negative. */
function withSigns(own: Figure[], sources: Figure[]): Figure[] {
  const signed = own.map((each) => {
    const unsigned = (source: Figure): Figure => ({
      ...source,
      quantity: { ...source.quantity, value: -source.quantity.value },
    });
    const source =
      says('loss', each.phrase) &&
      sources.find((other) => other.quantity.value < 0 && agrees(compareFigures(each, unsigned(other))));
    return source
      ? {
          ...each,
          written: `(−${each.written})`,
          quantity: { ...each.quantity, value: -each.quantity.value },
        }
      : each;
  });
  return signed.some(({ quantity }) => quantity.value > 0) ? signed : own;
}

/** A change over time, or the difference between two things: as an amount, in percent or in points. */
export function changes(task: SumTask): Sum[] {
  const { stated, context } = task;
  if (stated.role === 'level' || stated.role === 'base') return endsOfChange(task);
  if (!(['change', 'difference', 'compound'] as const).some((cue) => says(cue, stated.phrase))) return [];
  const isInPoints = says('points', context.text.slice(stated.quantity.end));
  const isLevel = (each: Figure): boolean =>
    isTermFor(stated, each) ||
    (isTerm(each) &&
      each.role !== 'change' &&
      (stated.quantity.kind === 'percent' || (isInPoints && each.quantity.kind === 'percent')));
  const periods = claimedPeriods(task);
  // A row may have both amounts and their shares, and a change in percent may be of either.
  const kinds = groupsOf(task.sources.filter(isLevel), ({ quantity }) => `${quantity.kind === 'percent'}`);
  const { best, isNamed } = wordMatcher({ words: subjectOf(stated.words), shared: [] });
  const bestNamed = best(kinds.flat()).filter(isNamed);
  const namedKinds = kinds.filter((levels) =>
    levels.some((each) => bestNamed.includes(each) || (isNamed(each) && labelCoverage(each, stated) >= 0.75)),
  );
  const pairs = (namedKinds.length ? namedKinds : kinds).flatMap((levels) => {
    const sources = named(stated, levels);
    const overTime = groupsOf(sources, ({ series }) => series).flatMap((series) =>
      pairsOverTime(series, task),
    );
    const between = pairsBetween(
      during(periods, [...new Set([...sources, ...namedInTurn(stated, levels)])]),
      stated,
    );
    const isOverTime =
      overTime.length > 0 && (periods.length > 1 || !says('difference', stated.phrase) || !between.length);
    return isOverTime
      ? overTime
      : between.length
        ? between
        : ownPairs(
            levels.filter(({ cited, cell }) => cited && !cell),
            stated,
          )
            .filter(({ now, base }) => now.sentence === base.sentence)
            .filter(({ now, base }) => now.series === base.series || !says('changeVerb', stated.phrase))
            .filter((_, __, all) => all.length <= 3)
            .map((pair) => ({ ...pair, isCertain: false }));
  });
  // "A cut of $14 million, $5 million more than last year's" compares two changes.
  const isCompared = says(
    'comparison',
    `${stated.phrase} ${context.text.slice(stated.quantity.end, stated.quantity.end + 20)}`,
  );
  const levels = withSigns(task.own.filter(isLevel), task.sources);
  const own =
    levels.length === 1 && isCompared
      ? task.own.filter((each) => isLevel({ ...each, role: undefined }))
      : levels;
  const others =
    (pairs.length && says('change', stated.phrase) && !isCompared) || !says('difference', stated.phrase)
      ? []
      : kinds.flatMap((each) => pairsWithOthers(during(periods, named(stated, each)), each, stated));
  return [
    ...[
      ...ownPairs(own, stated).map((pair) => (own === levels ? pair : { ...pair, isCertain: false })),
      ...pairs,
      ...others,
    ]
      .filter(({ now, base }) => isAlike(now.quantity, base.quantity) && ![now, base].some(isOpenEnded))
      .flatMap((pair) => sumsOf(pair, stated)),
    ...fromAmountOfChange(task),
  ];
}

/** The old value from the new one and the change, or the new one from the old. */
function endsOfChange({ stated, own, sources }: SumTask): Sum[] {
  const terms = [...own, ...sources.filter(({ cited, cell }) => cited && !cell)]
    .filter((each) => isTerm(each) && isAlike(stated.quantity, each.quantity))
    .slice(0, 6);
  const toward = stated.role === 'base' ? -1 : 1;
  return terms.flatMap((change) => {
    const sign = change.role === 'change' && change.direction ? change.direction * toward : 0;
    const ends = sign
      ? terms.filter(
          (each) =>
            each.role !== 'change' &&
            each.sentence === change.sentence &&
            (each.role === 'base') !== (stated.role === 'base'),
        )
      : [];
    return ends.map(
      (end): Sum => ({
        terms: [end, change],
        formula: `$1 ${sign > 0 ? '+' : '−'} $2`,
        compute: ([a = 0, b = 0]) => a + sign * b,
      }),
    );
  });
}

/** "Rose by $60 million, or 12%, to $560 million". */
function fromAmountOfChange({ stated, own, sources }: SumTask): Sum[] {
  const isAmount = (each: Figure): boolean => isTerm(each) && each.quantity.kind !== 'percent';
  const ownAmounts = own.filter((each) => isAmount(each) && each.series === stated.series);
  // The source may have the level that the claim leaves out.
  const inSource = sources.find(
    (each) => each.role === 'change' && ownAmounts.some((other) => isCopy(other, each)),
  );
  const amounts = [
    ...ownAmounts,
    ...(inSource?.sentence?.figures.filter((each) => isAmount(each) && each.series === inSource.series) ??
      []),
  ];
  const [change, end] = [
    amounts.find(({ role }) => role === 'change'),
    amounts.find(({ role }) => role !== 'change'),
  ];
  if (stated.quantity.unit !== '%' || !change?.direction || !end || !isAlike(change.quantity, end.quantity))
    return [];
  const sign = end.role === 'base' ? 0 : -change.direction;
  const formula = sign ? `$1 ÷ ($2 ${sign > 0 ? '+' : '−'} $1)` : '$1 ÷ $2';
  return [{ terms: [change, end], formula, compute: ([a = 0, b = 0]) => (100 * a) / (b + sign * a) }];
}

function sumsOf(pair: ComparedPair, stated: Figure): Sum[] {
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
