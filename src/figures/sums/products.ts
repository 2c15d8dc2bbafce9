import { type Cue, says } from '../../language/figure-cues.ts';
import { isOtherPeriod, subjectOf } from '../matching/naming.ts';
import type { Figure } from '../places/figure.ts';
import { shareIn } from '../places/words.ts';
import { factor } from '../units.ts';
import { combined, multiplesOf, percentagesOf } from './steps.ts';
import { isAlike, isPrecise, type Sum } from './sum.ts';
import { isTerm, named, type SumTask } from './terms.ts';

const MOST_OF_A_KIND = 6;

/** The sums of prices, rents and doses. Units tell what is multiplied by what, and words what is added or taken off. */
export function products(task: SumTask): Sum[] {
  const { stated, context, own } = task;
  const { quantity } = stated;
  const has = (cue: Cue): boolean => says(cue, stated.sentence?.text ?? '');
  if (quantity.loose) return [];
  const isAside = /[(（]\s*$/.test(context.text.slice(0, quantity.boundStart ?? quantity.start));
  const isAnnounced =
    isAside || says('result', stated.phrase) || has('supposing') || !context.claim.quotes.length;
  if (
    task.usesWholeAnswer &&
    !isAside &&
    !says('result', stated.phrase) &&
    context.claim.quotes.length &&
    !has('supposing')
  )
    return [];
  const given = [...own, ...context.inQuestion()].filter(isTerm);
  const cells = named(
    stated,
    task.sources.filter(({ cell }) => cell),
  );
  const wording = (each: Figure): number =>
    shareIn(subjectOf(stated.sentence?.words ?? []), each.sentence?.words ?? each.words);
  const quoted = task.sources
    .filter(
      (each) =>
        each.cited && isTerm(each) && !isOtherPeriod(stated, each) && (!each.cell || cells.includes(each)),
    )
    .slice(0, 200)
    .map((each) => ({ each, share: wording(each) }))
    .sort((a, b) => b.share - a.share)
    .map(({ each }) => each);
  const pick = (isWanted: (each: Figure) => boolean, from = [...given, ...quoted]): Figure[] =>
    [
      ...new Map(
        from
          .filter(isWanted)
          .reverse()
          .map((each) => [`${each.quantity.value} ${each.quantity.unit}`, each]),
      ).values(),
    ]
      .reverse()
      .map((each) =>
        each.quantity.per
          ? each
          : (quoted.find((other) => other.quantity.per && other.quantity.value === each.quantity.value) ??
            each),
      )
      .slice(0, MOST_OF_A_KIND);
  const amounts = pick(
    (each) =>
      isAlike(quantity, each.quantity) &&
      (each.quantity.kind !== 'number' || quantity.kind === 'number' || each.cell !== undefined),
  );
  const isCount = (each: Figure): boolean =>
    each.quantity.kind !== 'percent' &&
    each.quantity.kind !== 'money' &&
    !each.cell &&
    (each.quantity.value !== 1 || each.quantity.kind === 'duration');
  const counts = pick(isCount, isAnnounced || has('total') || has('each') ? undefined : given);
  const rates =
    quantity.kind === 'percent' || quantity.kind === 'duration'
      ? []
      : pick((each) => each.quantity.kind === 'percent');

  const sums = amounts.flatMap((amount) => {
    const by = factor(amount.quantity, quantity);
    const start: Sum = {
      terms: [amount],
      formula: '$1',
      compute: ([value = 0]) => value * by,
      isCertain: amounts.length === 1 && (quantity.kind === 'money' || quantity.kind === 'measure'),
    };
    const parts = rates.flatMap((rate) =>
      percentagesOf(start, rate, stated, rates.length === 1 && !counts.some((each) => given.includes(each))),
    );
    const multiples = [start, ...parts].flatMap((sum) =>
      multiplesOf(
        sum,
        sum === start ? counts : counts.filter((each) => given.includes(each)),
        stated,
        given,
      ).map((each) => ({
        ...each,
        isCertain: each.isCertain && sum.terms.length - 1 === rates.length,
      })),
    );
    // A price per share is not added to millions.
    const others = amounts.filter(
      (each) =>
        each !== amount && (!each.cell || !amount.cell || each.cell.scaleNote === amount.cell.scaleNote),
    );
    return [
      ...parts,
      ...multiples,
      ...(has('total') || has('further') || others.some(({ phrase }) => says('further', phrase))
        ? [start, ...multiples]
        : []
      ).flatMap((sum) => others.map((each) => combined(sum, '+', each, stated))),
      ...(has('remainder') || has('reduced') ? others : [])
        .filter((each) => each.quantity.value < amount.quantity.value)
        .flatMap((each) => {
          const rest = combined(start, '−', each, stated);
          return [
            {
              ...rest,
              isCertain:
                amounts.length === 2 && !rates.length && !amount.cell && says('remainder', stated.phrase),
            },
            ...rates.flatMap((rate) =>
              percentagesOf({ ...rest, formula: `(${rest.formula})` }, rate, stated, false),
            ),
          ];
        }),
      ...(has('each') || (quantity.per && !amount.quantity.per) ? counts : [])
        .filter((each) => each !== amount)
        .map((each) => combined(start, '÷', each, stated)),
    ];
  });
  if (
    quantity.unit === '%' &&
    (has('remainder') ||
      has('reduced') ||
      amounts.some(({ sentence }) => says('theRest', sentence?.text ?? '')))
  )
    for (const rate of amounts)
      sums.push({ terms: [rate], formula: '100% − $1', compute: ([value = 0]) => 100 - value });
  // Round numbers are easily each other's products, so a round one needs a word that announces it, or a term from the claim or the question.
  const isAsked = (sum: Sum): boolean =>
    sum.terms.length === 1 ||
    sum.terms.some((term) => given.some((each) => each.quantity.value === term.quantity.value));
  return sums
    .filter(
      (sum) =>
        isAnnounced ||
        (says('remainder', stated.phrase) && sum.formula.includes('−')) ||
        (says('further', stated.phrase) && sum.formula.includes('+')) ||
        isAsked(sum) ||
        (isPrecise(stated) && sum.formula.includes('×')),
    )
    .map((sum) => ({
      ...sum,
      isCertain: sum.isCertain && (isAside || says('result', stated.phrase) || isAsked(sum)),
    }));
}
