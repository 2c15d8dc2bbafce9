import { says } from '../../language/figure-cues.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { Quantity } from '../../model/quantity.ts';
import type { Figure } from '../places/figure.ts';
import { agrees, compareValues, rescaled, type ValueMatch } from '../values.ts';
import { conflict, conflictWith, type FigureDoubt, shown, unshown } from './resolution.ts';

const SCALES = [1e3, 1e4, 1e6, 1e8, 1e9];

const unsigned = (quantity: Quantity): Quantity =>
  quantity.value < 0 ? { ...quantity, value: -quantity.value } : quantity;

/** Compares sizes, and leaves the signs to `signDoubt`. */
export function compareFigures(stated: Figure, source: Figure): ValueMatch {
  if (stated.counts && source.counts && stated.counts !== source.counts) return 'unrelated';
  const claimed = unsigned(stated.quantity);
  let actual = unsigned(source.quantity);
  const { currency, scaleNote } = source.cell ?? {};
  if (currency?.unit && claimed.kind === 'money' && actual.kind === 'number')
    actual = { ...actual, kind: 'money', ...currency };
  if (scaleNote && claimed.unit && claimed.kind !== 'money' && claimed.kind !== 'measure') return 'unrelated';
  // In a table of rates, a change is in points, whatever its sign says.
  if (
    source.role === 'change' &&
    source.cell &&
    claimed.unit === 'percentage point' &&
    actual.kind === 'number'
  )
    actual = { ...actual, kind: 'percent', unit: claimed.unit };
  const match = compareValues(claimed, actual);
  if (match === 'differs' && actual.per && says('byWeight', stated.phrase) && !claimed.per)
    return compareValues(claimed, { ...actual, per: undefined });
  // With no currency and no scale, a number is copied as it is printed.
  if (
    !agrees(match) &&
    scaleNote &&
    claimed.kind === 'number' &&
    !claimed.scale &&
    !says('bracketedScale', stated.phrase)
  )
    return compareValues(claimed, rescaled(actual, 1 / (actual.scale ?? 1))) === 'same' ? 'follows' : match;
  return match;
}

/** Would they agree under a scale that the source may give somewhere that was not seen? */
export function agreesButForScale({ quantity: claimed }: Figure, { quantity, cell }: Figure): boolean {
  if (cell ? !cell.isScaleUnseen : quantity.scale || !claimed.scale || quantity.unit === 'CNY') return false;
  return SCALES.some((scale) =>
    agrees(compareValues(unsigned(claimed), rescaled(unsigned(quantity), scale))),
  );
}

/** Does the claim copy the digits and leave out the scale that the caption gives? */
export function dropsScale({ quantity: claimed }: Figure, { quantity, cell }: Figure): boolean {
  return (
    !claimed.scale &&
    cell?.scaleNote !== undefined &&
    agrees(compareValues(unsigned(claimed), rescaled(unsigned(quantity), 1 / (quantity.scale ?? 1))))
  );
}

const BRACKETED = /[(（][^()（）]*[)）]/g;
const saysLoss = (phrase: string): boolean => says('loss', phrase.replace(BRACKETED, ' '));

/** Words can carry a sign: "a loss of 5" and "down 5%" are (5) and -5%. */
export function signDoubt(stated: Figure, source: Figure): FigureDoubt | undefined {
  const [claimed, actual] = [stated.quantity.value, source.quantity.value];
  const wrong = (): FigureDoubt => conflictWith(stated, source);
  const unsure = (): FigureDoubt =>
    unshown(phrase('figures.other-sign', { found: shown(source), stated: stated.written }));
  if (
    stated.role === 'change' &&
    stated.direction &&
    claimed > 0 &&
    source.cell &&
    !saysLoss(stated.phrase)
  ) {
    const direction =
      actual < 0
        ? -1
        : says('down', source.phrase.replace(BRACKETED, ' ')) && !says('up', source.phrase)
          ? -1
          : 1;
    if (direction === stated.direction) return undefined;
    return says('deduction', source.phrase) && actual < 0 && source.role !== 'change'
      ? unsure()
      : conflict(stated.phrase.trim(), shown(source), source.cell.name);
  }
  if (claimed < 0 && actual > 0)
    return (says('loss', source.phrase) && !says('profit', source.phrase)) || says('down', source.phrase)
      ? undefined
      : says('signed', source.phrase) && !says('loss', source.phrase)
        ? wrong()
        : unsure();
  if (claimed > 0 && actual < 0) {
    const own = stated.phrase.replace(BRACKETED, ' ');
    if (
      saysLoss(own) ||
      says('deduction', own) ||
      (stated.role !== 'level' && stated.role !== 'base' && says('down', own))
    )
      return undefined;
    const isPlain = says('signed', source.phrase) && !says('loss', stated.sentence?.text ?? '');
    return isPlain || source.quantity.kind === 'measure' ? wrong() : unsure();
  }
  // Under "Net income (loss)", a loss would be in brackets.
  const isProfit =
    source.cell &&
    actual > 0 &&
    says('profit', source.phrase.replace(BRACKETED, ' ')) &&
    !saysLoss(source.phrase);
  return isProfit && claimed > 0 && saysLoss(stated.phrase) && !says('profit', stated.phrase)
    ? unsure()
    : undefined;
}
