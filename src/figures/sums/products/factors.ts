import { cueIn, says } from '../../../language/figure-cues.ts';
import { type Quantity, ratesOf } from '../../../model/quantity.ts';
import type { Figure } from '../../places/figure.ts';
import { quantities } from '../../quantities.ts';
import { factor, unitOf } from '../../units.ts';
import { constant, joined } from '../expression.ts';
import { canAdd, isAlike } from '../sum.ts';
import type { SumTask } from '../terms.ts';
import { isPeriodName, type Measured } from './dimensions.ts';
import { poolOf } from './pool.ts';

/** A figure as part of a product, or a sum of such figures. */
export interface Factor extends Measured {
  figures: Figure[];
  /** The claim or the question gives one of them. */
  isGiven: boolean;
  /** The claim has words that only its multiplier has: "the late fee", for "a late fee of 5%". */
  isNamed?: boolean;
  isSpare?: boolean;
}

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

const SPEEDS: Record<string, [unit: string, per: string]> = {
  'm/s': ['m', 'second'],
  'km/h': ['km', 'hour'],
  mph: ['mi', 'hour'],
};

/** A speed is a distance in a time, and a kilowatt is a kilowatt-hour an hour. */
function asRate(quantity: Quantity): Quantity {
  const { unit: name = '' } = quantity;
  const isPower = dimensionOf(name) === 'power' && unitOf(`${name}h`);
  const [unit, per] = isPower ? [`${name}h`, 'hour'] : (SPEEDS[name] ?? []);
  return unit ? { ...quantity, unit, per } : quantity;
}

/** The 10 of "per 10 shares", or the "100 ml" of a column "Per 100 ml". */
function basisOf({
  cell,
  phrase,
  quantity,
}: Figure): { value: number; unit?: string; written: string } | undefined {
  if (quantity.perCount) return { value: quantity.perCount, written: `${quantity.perCount}` };
  const text = cell && quantity.kind !== 'percent' && !perOf(quantity) ? `${phrase} ${cell.heading}` : '';
  const cue = cueIn('basis', text);
  const basis = cue && quantities(text).find(({ start }) => start === cue.index + cue[0].length);
  return basis?.unit ? { ...basis, written: text.slice(basis.start, basis.end) } : undefined;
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

/** The periods and counts that its words give a figure, besides its unit. */
function ratesOfFigure(figure: Figure, stated: Figure): Pick<Measured, 'every' | 'per'> {
  const { quantity, cell, phrase, sentence } = figure;
  // The price of the first kilogram is paid once.
  if (says('firstUnit', phrase)) return {};
  const { every, per } = unitsOf(figure);
  if (every) return { every, per };
  const isPrice = quantity.kind === 'money' ? sentence !== stated.sentence : cell && !quantity.unit;
  const [implied, another] = isPrice ? periodsIn(phrase) : [];
  return { every: another ? undefined : implied, per: per ?? (says('each', phrase) ? 'count' : undefined) };
}

/** The figures that a product may use, in one unit for each dimension. */
export function factorsOf(task: SumTask): Factor[] {
  const { stated } = task;
  const pool = poolOf(task);
  const values = [stated, ...pool.map(({ figure }) => figure)].map(({ quantity }) => asRate(quantity));
  const units = [values[0]?.unit, ...values.map(perOf), ...values.map(({ unit }) => unit)];
  const sizeOf = (unit?: string): number => {
    const dimension = dimensionOf(unit);
    if (dimension === 'count' || dimension === 'duration') return 1;
    if (dimension === 'percent') return factor({ unit }, { unit: '%' }) / 100;
    return factor({ unit }, { unit: units.find((each) => dimensionOf(each) === dimension) });
  };
  const { dimension } = unitsOf(stated);
  const hasUnits = pool.some(({ figure }) => figure.cell && dimensionOf(figure.quantity.unit) === dimension);

  return pool.flatMap(({ figure, isGiven, isSpare }): Factor[] => {
    const { quantity, cell, phrase } = figure;
    if (quantity.kind === 'money' && dimension === 'money' && !isAlike(quantity, stated.quantity)) return [];
    const { every, per } = ratesOfFigure(figure, stated);
    const by = sizeOf(asRate(quantity).unit) / (per ? sizeOf(perOf(quantity)) : 1);
    const term = { value: Math.abs(quantity.value) * by, term: figure, by };
    const basis = says('firstUnit', phrase) ? undefined : basisOf(figure);
    const itself: Factor = {
      ...unitsOf(figure),
      every,
      per: basis?.unit ? dimensionOf(basis.unit) : per,
      expression: basis ? joined(term, '÷', constant(basis.value * sizeOf(basis.unit), basis.written)) : term,
      figures: [figure],
      isGiven,
      isSpare,
      isCalledFor: true,
    };
    if (quantity.unit || ['count', 'duration', 'percent'].includes(dimension)) return [itself];
    // A bare number is a count, or else has left the stated unit out. A cell has not, if others show that unit.
    const isAmount = cell
      ? cell.scaleNote !== undefined || !hasUnits
      : canAdd(stated, figure) || (dimension === 'money' && isGiven && quantity.scale !== undefined);
    const isCount =
      !cell ||
      (Number.isInteger(quantity.value) &&
        (!cell.scaleNote || unitsOf(stated).per !== undefined || says('shareCount', phrase)));
    return [...(isAmount ? [{ ...itself, dimension }] : []), ...(isCount || !isAmount ? [itself] : [])];
  });
}
