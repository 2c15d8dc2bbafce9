import { says } from '../../language/figure-cues.ts';
import { compareFigures } from '../matching/agreement.ts';
import { labelCoverage, subjectOf, wordMatcher } from '../matching/naming.ts';
import type { Figure } from '../places/figure.ts';
import { agrees } from '../values.ts';
import { endsOfChange, fromAmountOfChange } from './change-parts.ts';
import { sumsOf } from './pair-sums.ts';
import { ownPairs, pairsBetween, pairsOverTime, pairsWithOthers } from './pairs.ts';
import { isAlike, type Sum } from './sum.ts';
import {
  claimedPeriods,
  during,
  groupsOf,
  isOpenEnded,
  isTerm,
  isTermFor,
  named,
  namedInTurn,
  periodKey,
  type SumTask,
  sideOfLimit,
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
  const { stated } = task;
  if (stated.role === 'level' || stated.role === 'base') return endsOfChange(task);
  const earlier =
    says('priorPeriod', stated.phrase) && !says('comparison', stated.phrase) ? endsOfChange(task) : [];
  const isAsked =
    stated.role || (['change', 'difference', 'compound'] as const).some((cue) => says(cue, stated.phrase));
  return [...earlier, ...(isAsked ? differences(task) : [])];
}

function differences(task: SumTask): Sum[] {
  const { stated, context } = task;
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
  const isOverTime = pairs.some(({ now, base }) => periodKey(now) !== periodKey(base));
  const others =
    (isOverTime && says('change', stated.phrase) && !isCompared) ||
    !(says('difference', stated.phrase) || sideOfLimit(stated))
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
