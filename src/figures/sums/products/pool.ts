// Which figures a product may use.
import { says } from '../../../language/figure-cues.ts';
import { isOtherPeriod, subjectOf } from '../../matching/naming.ts';
import { forOwnBand } from '../../matching/wrong-band.ts';
import type { Figure } from '../../places/figure.ts';
import { shareIn } from '../../places/words.ts';
import { isCopy, isInBands, isTerm, named, type SumTask } from '../terms.ts';
import { isPeriodName } from './dimensions.ts';

export interface Pooled {
  figure: Figure;
  /** The claim or the question gives it. */
  isGiven: boolean;
  /** It is from another band than the claim's or the user's, and takes part only as a tier. */
  isSpare: boolean;
}

const [MOST_POOLED, MOST_QUOTED] = [12, 200];

const isRate = ({ quantity }: Figure): boolean => quantity.kind === 'percent';
/** "Twice daily", "double the rate". */
const isMultiplier = ({ quantity, written }: Figure): boolean =>
  quantity.kind === 'number' && says('doubling', written);

/** The cells that the claim or the question names, then the rest of their rows, then those of other rows. */
function namedCells({ stated, sources, context }: SumTask): Figure[] {
  const cells = sources.filter(({ cell }) => cell);
  const asked = context.inQuestion().flatMap(({ sentence }) => sentence?.words ?? []);
  const byClaim = named(stated, cells);
  const chosen = byClaim.length || !asked.length ? byClaim : named({ words: asked, shared: [] }, cells);
  // A margin that the claim names is a part of some other row.
  const isOnlyRates = chosen.length > 0 && chosen.every(isRate);
  // In accounts, the other columns are other periods or segments.
  const isPerUnit = stated.quantity.per !== undefined && !isPeriodName(stated.quantity.per);
  const rest = cells.filter((each) => !each.cell?.scaleNote || isRate(each) || isOnlyRates || isPerUnit);
  const rows = new Set(chosen.map(({ cell }) => cell?.rowWords));
  const joinsRows =
    isOnlyRates || isPerUnit || says('total', stated.phrase) || says('difference', stated.phrase);
  return [
    ...chosen,
    ...rest.filter(({ cell }) => rows.has(cell?.rowWords)),
    ...rest.filter((each) => !chosen.length || (joinsRows && !isInBands(each))),
  ];
}

/** The cited terms, those whose sentence is most like the claim first. */
function quotedTerms(task: SumTask): Figure[] {
  const { stated, sources } = task;
  const claimed = subjectOf(stated.sentence?.words ?? []);
  return [...new Set([...namedCells(task), ...sources.filter(({ cell }) => !cell)])]
    .filter((each) => each.cited && (isTerm(each) || isMultiplier(each)) && !isOtherPeriod(stated, each))
    .slice(0, MOST_QUOTED)
    .map((each) => ({ each, share: shareIn(claimed, each.sentence?.words ?? each.words) }))
    .sort((a, b) => b.share - a.share)
    .map(({ each }) => each);
}

/** The copy that says most of a value. The claim may repeat "$900" without the source's "a month". */
function fullest(copies: Figure[], stated: Figure): Figure | undefined {
  const worth = ({ quantity, sentence, cell }: Figure): number =>
    8 * Number(!quantity.range) +
    4 * Number(Boolean(quantity.unit)) +
    2 * Number(Boolean(quantity.per)) +
    Number(!cell && (sentence === stated.sentence) === Boolean(quantity.per));
  const [best] = copies.toSorted((a, b) => worth(b) - worth(a));
  const { per, alsoPer } = copies.find(({ quantity }) => quantity.per)?.quantity ?? {};
  return best && per && !best.quantity.per ? { ...best, quantity: { ...best.quantity, per, alsoPer } } : best;
}

/** Each value once, those of the claim and the question first. */
export function poolOf(task: SumTask): Pooled[] {
  const { stated, own, context, sources } = task;
  const given = [...own, ...context.inQuestion()].filter(isTerm);
  const quoted = quotedTerms(task);
  const inBands = sources.filter((each) => each.cited && isTerm(each) && isInBands(each));
  // The 10 of "per 10 shares" is part of its rate.
  const isBasis = ({ quantity, sentence }: Figure): boolean =>
    sentence?.figures.some((each) => each.quantity.perCount === quantity.value) ?? false;
  const all = [...given, ...quoted, ...inBands].filter((each) => each.quantity.value && !isBasis(each));
  const isUsersCase = !says('otherCase', context.text);
  const pool: Pooled[] = [];
  for (const each of all) {
    if (pool.length === MOST_POOLED) break;
    if (pool.some(({ figure }) => isCopy(figure, each))) continue;
    const copies = all.filter((other) => isCopy(other, each));
    const isGiven = given.includes(each);
    const isSpare =
      !isGiven && (!quoted.includes(each) || (isUsersCase && forOwnBand(each, context) !== undefined));
    pool.push({ figure: fullest(copies, stated) ?? each, isGiven, isSpare });
  }
  return pool;
}
