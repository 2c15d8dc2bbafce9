import { cueIn, says } from '../../../language/figure-cues.ts';
import { type Quantity, ratesOf } from '../../../model/quantity.ts';
import { isOtherPeriod, subjectOf } from '../../matching/naming.ts';
import type { Figure } from '../../places/figure.ts';
import { shareIn } from '../../places/words.ts';
import { quantities } from '../../quantities.ts';
import { factor, unitOf } from '../../units.ts';
import { constant, joined } from '../expression.ts';
import { canAdd, isAlike } from '../sum.ts';
import { isCopy, isInBands, isTerm, named, type SumTask } from '../terms.ts';
import { isPeriodName, type Measured } from './dimensions.ts';

/** A figure as part of a product, or a sum of such figures. */
export interface Factor extends Measured {
  figures: Figure[];
  /** The claim or the question gives one of them. */
  isGiven: boolean;
  /** The claim has words that only its multiplier has: "the late fee", for "a late fee of 5%". */
  isNamed?: boolean;
  /** It is from a band that the claim does not name, and takes part only as a tier. */
  isSpare?: boolean;
}

const [MOST_FACTORS, MOST_QUOTED] = [12, 200];
const PERIOD_CUES = [
  ['monthly', 'month'],
  ['quarterly', 'quarter'],
  ['weekly', 'week'],
  ['daily', 'day'],
  ['yearly', 'year'],
] as const;

export const periodsIn = (text: string): string[] =>
  PERIOD_CUES.filter(([cue]) => says(cue, text)).map(([, period]) => period);

const dimensionOf = (unit = ''): string => unitOf(unit)?.dimension ?? 'count';
export const perOf = (quantity: Quantity): string | undefined =>
  ratesOf(quantity).find((each) => !isPeriodName(each));

/** A kilowatt is a kilowatt-hour an hour. */
const asRate = (quantity: Quantity): Quantity =>
  dimensionOf(quantity.unit) === 'power' && unitOf(`${quantity.unit}h`)
    ? { ...quantity, unit: `${quantity.unit}h`, per: 'hour' }
    : quantity;

/** The "100 ml" of a column "Per 100 ml". */
function basisOf({ cell, phrase }: Figure): { quantity: Quantity; written: string } | undefined {
  const text = cell ? `${phrase} ${cell.heading}` : '';
  const cue = cueIn('basis', text);
  const quantity = cue && quantities(text).find(({ start }) => start === cue.index + cue[0].length);
  return quantity?.unit ? { quantity, written: text.slice(quantity.start, quantity.end) } : undefined;
}

/** What a figure measures, and what it is counted by. */
export function unitsOf(figure: Figure): Omit<Measured, 'expression' | 'isCalledFor'> {
  const quantity = asRate(figure.quantity);
  const dimension = dimensionOf(quantity.unit);
  const per = perOf(quantity);
  return {
    dimension,
    period: dimension === 'duration' ? quantity.unit : undefined,
    every: ratesOf(quantity).find(isPeriodName),
    per: per && dimensionOf(per),
  };
}

/** The cited cells that the claim or the question names, then the rest of their rows, then those of other rows. */
function namedCells({ stated, sources, context }: SumTask): Figure[] {
  const cells = sources.filter(({ cell }) => cell);
  const asked = context.inQuestion().flatMap(({ sentence }) => sentence?.words ?? []);
  const byClaim = named(stated, cells);
  const chosen = byClaim.length || !asked.length ? byClaim : named({ words: asked, shared: [] }, cells);
  const rows = new Set(chosen.map(({ cell }) => cell?.rowWords));
  const mayJoinRows =
    chosen.every(({ quantity }) => quantity.kind === 'percent') ||
    says('total', stated.phrase) ||
    says('difference', stated.phrase);
  // In accounts, the other columns are other periods or segments.
  const rest = cells.filter(({ cell, quantity }) => !cell?.scaleNote || quantity.kind === 'percent');
  // A margin that the claim names is a part of some other row.
  if (chosen.length && chosen.every(({ quantity }) => quantity.kind === 'percent'))
    rest.push(...cells.filter(({ cell }) => cell?.scaleNote));
  const isInRow = ({ cell }: Figure): boolean => rows.has(cell?.rowWords);
  return [
    ...chosen,
    ...rest.filter(isInRow),
    ...rest.filter((each) => mayJoinRows && !(chosen.length && isInBands(each))),
  ];
}

/** "Twice daily", "double the rate". */
const isMultiplier = ({ quantity, written }: Figure): boolean =>
  quantity.kind === 'number' && says('doubling', written);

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

/** Each value once. The claim may repeat "$900" without the source's "a month". */
function poolOf(figures: Figure[]): Figure[] {
  const all = figures.filter(({ quantity }) => quantity.value);
  const pool: Figure[] = [];
  for (const figure of all) {
    if (pool.length === MOST_FACTORS || pool.some((each) => isCopy(each, figure))) continue;
    const copies = all.filter((each) => isCopy(each, figure) && !each.quantity.range);
    pool.push(
      copies.find(({ quantity }) => quantity.per) ??
        copies.find((each) => each.sentence !== figure.sentence && !each.cell) ??
        copies[0] ??
        figure,
    );
  }
  return pool;
}

/** The figures that a product may use, in one unit for each dimension. */
export function factorsOf(task: SumTask): Factor[] {
  const { stated, own, context } = task;
  const given = [...own, ...context.inQuestion()].filter(isTerm);
  const quoted = quotedTerms(task);
  const spare = task.sources.filter(
    (each) => each.cited && isTerm(each) && isInBands(each) && !quoted.includes(each),
  );
  const pool = poolOf([...given, ...quoted, ...spare]);
  const values = [stated, ...pool].map(({ quantity }) => asRate(quantity));
  const units = [values[0]?.unit, ...values.map(perOf), ...values.map(({ unit }) => unit)];
  const sizeOf = (unit?: string): number => {
    const dimension = dimensionOf(unit);
    if (dimension === 'count' || dimension === 'duration') return 1;
    if (dimension === 'percent') return factor({ unit }, { unit: '%' }) / 100;
    return factor({ unit }, { unit: units.find((each) => dimensionOf(each) === dimension) });
  };
  const { dimension } = unitsOf(stated);
  const hasUnits = pool.some(({ cell, quantity }) => cell && dimensionOf(quantity.unit) === dimension);

  return pool.flatMap((figure): Factor[] => {
    const { quantity, cell, phrase } = figure;
    if (quantity.kind === 'money' && dimension === 'money' && !isAlike(quantity, stated.quantity)) return [];
    const by = sizeOf(asRate(quantity).unit) / (says('firstUnit', phrase) ? 1 : sizeOf(perOf(quantity)));
    const { every, per, ...measures } = unitsOf(figure);
    const isPrice =
      (quantity.kind === 'money' && figure.sentence !== stated.sentence) ||
      (cell !== undefined && !quantity.unit);
    const [implied, another] = isPrice && !every ? periodsIn(phrase) : [];
    const itself: Factor = {
      ...measures,
      every: every ?? (another ? undefined : implied),
      per: per ?? (!every && says('each', phrase) ? 'count' : undefined),
      expression: { value: Math.abs(quantity.value) * by, term: figure, by },
      figures: [figure],
      isGiven: given.some((each) => isCopy(each, figure)),
      isSpare: spare.includes(figure),
      isCalledFor: true,
    };
    // The price of the first kilogram is paid once.
    if (says('firstUnit', phrase)) itself.every = itself.per = undefined;
    const basis = per ? undefined : basisOf(figure);
    if (basis && quantity.kind !== 'percent') {
      const { unit, value } = basis.quantity;
      itself.expression = joined(itself.expression, '÷', constant(value * sizeOf(unit), basis.written));
      itself.per = dimensionOf(unit);
    }
    // A bare cell may be a count, or be in the stated unit if no other cell shows that unit.
    const mayBeAmount =
      !quantity.unit &&
      (cell
        ? cell.scaleNote !== undefined || !hasUnits
        : canAdd(stated, figure) ||
          (dimension === 'money' && given.includes(figure) && quantity.value >= 1000));
    if (!mayBeAmount || dimension === 'count' || dimension === 'duration' || dimension === 'percent')
      return [itself];
    const isCount =
      !cell || (Number.isInteger(quantity.value) && (!cell.scaleNote || says('shareCount', phrase)));
    return [{ ...itself, dimension }, ...(isCount ? [itself] : [])];
  });
}
