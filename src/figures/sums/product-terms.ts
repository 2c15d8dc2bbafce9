import { says } from '../../language/figure-cues.ts';
import { isOtherPeriod, subjectOf } from '../matching/naming.ts';
import type { Figure } from '../places/figure.ts';
import { shareIn } from '../places/words.ts';
import { isAlike } from './sum.ts';
import { isTerm, named, type SumTask } from './terms.ts';

/** In "12 months at $900, less 10%": $900 is an amount, 12 months a count and 10% a rate. */
export interface ProductTerms {
  amounts: Figure[];
  counts: Figure[];
  rates: Figure[];
  /** Those of the claim and the question. */
  given: Figure[];
}

const [MOST_OF_A_KIND, MOST_QUOTED] = [6, 200];

/** The cited terms, those whose sentence is most like the claim first. */
function quotedTerms({ stated, sources }: SumTask): Figure[] {
  const cells = named(
    stated,
    sources.filter(({ cell }) => cell),
  );
  const claimed = subjectOf(stated.sentence?.words ?? []);
  return sources
    .filter(
      (each) =>
        each.cited && isTerm(each) && !isOtherPeriod(stated, each) && (!each.cell || cells.includes(each)),
    )
    .slice(0, MOST_QUOTED)
    .map((each) => ({ each, share: shareIn(claimed, each.sentence?.words ?? each.words) }))
    .sort((a, b) => b.share - a.share)
    .map(({ each }) => each);
}

const isCount = ({ quantity: { kind, value }, cell }: Figure): boolean =>
  kind !== 'percent' && kind !== 'money' && !cell && (value !== 1 || kind === 'duration');

/** `isAnnounced`: the claim presents the figure as a result. */
export function productTerms(task: SumTask, isAnnounced: boolean): ProductTerms {
  const { stated, context, own } = task;
  const { quantity } = stated;
  const given = [...own, ...context.inQuestion()].filter(isTerm);
  const quoted = quotedTerms(task);
  // The claim may repeat "$900" without the source's "a month".
  const withRate = (each: Figure): Figure =>
    each.quantity.per
      ? each
      : (quoted.find((other) => other.quantity.per && other.quantity.value === each.quantity.value) ?? each);
  const firstOfEachValue = (figures: Figure[]): Figure[] => {
    const keyed = figures
      .toReversed()
      .map((each) => [`${each.quantity.value} ${each.quantity.unit}`, each] as const);
    return [...new Map(keyed).values()].reverse().map(withRate).slice(0, MOST_OF_A_KIND);
  };
  const isAmount = (each: Figure): boolean =>
    isAlike(quantity, each.quantity) &&
    (each.quantity.kind !== 'number' || quantity.kind === 'number' || each.cell !== undefined);

  const all = [...given, ...quoted];
  const claim = stated.sentence?.text ?? '';
  const mayUseQuotedCount = isAnnounced || says('total', claim) || says('each', claim);
  const mayUseRate = quantity.kind !== 'percent' && quantity.kind !== 'duration';
  return {
    amounts: firstOfEachValue(all.filter(isAmount)),
    counts: firstOfEachValue((mayUseQuotedCount ? all : given).filter(isCount)),
    rates: mayUseRate ? firstOfEachValue(all.filter((each) => each.quantity.kind === 'percent')) : [],
    given,
  };
}
