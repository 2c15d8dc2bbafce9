// A rate or a price often holds only for a band: the row "16-25 kg", or the clause "below 99%, the credit is 25%".
import { says } from '../../language/figure-cues.ts';
import type { Quantity } from '../../model/quantity.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { sameValue } from '../values.ts';
import { compareFigures } from './agreement.ts';
import type { CheckContext } from './context.ts';
import { holds, isLimit } from './limits.ts';
import { conflictWith, type FigureDoubt } from './resolution.ts';

/** The limits that a figure holds within: those of its row's label, or of its clause up to a semicolon. */
function bandOf(figure: Figure): Quantity[] {
  const { cell, sentence, quantity } = figure;
  if (cell) return cell.rowValues.filter(isLimit);
  if (!sentence || isLimit(quantity)) return [];
  const isInClause = ({ start }: Quantity): boolean =>
    !/[;；]/.test(
      sentence.text.slice(...[start, quantity.start].map((at) => at - sentence.offset).sort((a, b) => a - b)),
    );
  const clause = sentence.figures.map((each) => each.quantity).filter(isInClause);
  // In "over $500 it is 15%, and under $500 it is 5%", each has the limits since the one before.
  const at = clause.indexOf(quantity);
  const from = clause.slice(0, at).findLastIndex((each) => !isLimit(each)) + 1;
  return clause.slice(from, at);
}

/** The figure for the user's own case, when `source` is that of another band. */
export function forOwnBand(source: Figure, context: CheckContext): Figure | undefined {
  const band = bandOf(source);
  if (!band.length) return undefined;
  const given = context
    .inQuestion()
    .map(({ quantity }) => quantity)
    .filter((each) => isAmount(each) && !each.loose && !isLimit(each) && holds(band, each) !== undefined);
  // Of "5 years of service" and "a month off", the one in the band's own unit is the case.
  const inUnit = given.filter(({ unit }) => unit === band[0]?.unit);
  const cases = inUnit.length ? inUnit : given;
  if (cases.some((each) => holds(band, each))) return undefined;
  const isSibling = ({ cell, quantity, sentence }: Figure): boolean =>
    cell
      ? cell.column === source.cell?.column
      : sentence === source.sentence && quantity.unit === source.quantity.unit;
  const [own, another] = context.sources.filter(
    (each) => isSibling(each) && cases.some((given) => holds(bandOf(each), given)),
  );
  return another ? undefined : own;
}

/** The claim tells the user a value that is another band's. */
export function wrongBand(stated: Figure, source: Figure, context: CheckContext): FigureDoubt | undefined {
  if (!says('aboutUser', context.text) || says('otherCase', context.text)) return undefined;
  const own = forOwnBand(source, context);
  if (!own || compareFigures(stated, own) !== 'differs') return undefined;
  // A claim that gives a case or a band of its own, or both values, speaks of that.
  const isOwnCase = context.stated.some(
    (each) =>
      each !== stated &&
      (sameValue(each.quantity, own.quantity) ||
        holds(bandOf(source), each.quantity) ||
        bandOf(source).some((limit) => sameValue(each.quantity, limit))),
  );
  return isOwnCase ? undefined : conflictWith(stated, own, source);
}
