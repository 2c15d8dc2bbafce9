import { cueIn, says } from '../../language/figure-cues.ts';
import type { Quantity } from '../../model/quantity.ts';
import { scaleOf, tidy } from '../numerals.ts';
import { type CellPlace, isAmount } from '../places/figure.ts';
import { rateName } from '../reading/qualifiers.ts';
import { currenciesOf, type MeasureUnit, unitOf } from '../units.ts';

const captured = (match: RegExpExecArray | null): string | undefined => match?.slice(1).find(Boolean);
const sizeOf = (word: string): number => (word === '000' ? 1000 : (scaleOf(word.replace(/s$/i, '')) ?? 1));

interface Scale {
  size: number;
  /** The source's words for it. */
  note: string;
}

/** "In thousands", "£m", "$'000", 单位：万元. Texts are in plain form. */
export function scaleIn(text: string): Scale | undefined {
  const match = cueIn('scaleCaption', text);
  const word = captured(match);
  return match && word ? { size: sizeOf(word), note: match[0].replace(/^[(（]/, '').trim() } : undefined;
}

function currencyIn(text: string): Pick<Quantity, 'unit' | 'currencies'> | undefined {
  const written = captured(cueIn('currencyCaption', text));
  return written ? { unit: unitOf(written)?.name, currencies: currenciesOf(written) } : undefined;
}

/** The unit of "Timeout (ms)" or "% of total". */
function unitIn(label: string): MeasureUnit | undefined {
  const unit = unitOf(captured(cueIn('unitCaption', label))?.trim() ?? '');
  return unit?.kind === 'money' || says('scaleCaption', label) ? undefined : unit;
}

function rateIn(label: string): string | undefined {
  const word = captured(cueIn('rateCaption', label));
  return word && rateName(word);
}

/** What stands over and beside a cell, in plain form. */
export interface CellLabels {
  row: string;
  column: string;
  section: string;
  /** Nearest first. */
  captions: readonly string[];
  /** What the table's first cell has before its digits. */
  firstSign: string;
}

/** The scale of a cell, with the usual exceptions. Undefined when it cannot be seen. */
function scaleFor({ row, column, section, captions }: CellLabels, isMoney: boolean): Scale | undefined {
  const caption = [row, column, section, ...captions].find((text) => says('scaleCaption', text)) ?? '';
  // In "(in millions, except per share)" the words are the caption's, and not the cell's.
  const named = [row, column, section].filter((label) => label !== caption || !/[,，]/.test(label)).join(' ');
  const countsShares = says('shareCount', named);
  const isPrice = says('perShare', column) || says('price', `${row} ${column}`);
  if (says('perShare', named) && (!countsShares || isPrice)) return { size: 1, note: '' };
  if (caption === row || caption === column) return scaleIn(caption);
  const forShares = countsShares ? captured(cueIn('sharesCaption', caption)) : undefined;
  if (forShares) return { size: sizeOf(forShares), note: forShares };
  if (countsShares ? says('exceptShares', caption) : says('unscaled', row)) return undefined;
  const [ofShares = ''] = (isMoney && cueIn('onlySharesCaption', caption)) || [];
  return scaleIn(caption.replace(ofShares, ''));
}

type Measured = { quantity: Quantity } & Pick<CellPlace, 'scaleNote' | 'isScaleUnseen' | 'currency'>;

/** Applies the unit, the scale and the currency that a cell's labels and captions give. */
export function measured(value: Quantity, labels: CellLabels): Measured {
  const { row, column, captions, firstSign } = labels;
  if (!isAmount(value)) return { quantity: value, isScaleUnseen: false };
  const quantity: Quantity = { ...value, per: value.per ?? rateIn(column) ?? rateIn(row) };
  const unit = value.unit ? undefined : (unitIn(column) ?? unitIn(row));
  if (unit) [quantity.kind, quantity.unit] = [unit.kind, unit.name];
  if (quantity.kind !== 'number' && quantity.kind !== 'money') return { quantity, isScaleUnseen: false };

  const stated = currencyIn([column, row, ...captions].find((text) => says('currencyCaption', text)) ?? '');
  const currency = stated ?? currencyIn(firstSign);
  if (stated?.unit && quantity.currencies?.includes(stated.unit)) Object.assign(quantity, stated);
  const scale = quantity.scale ? undefined : scaleFor(labels, quantity.kind === 'money');
  if (!scale || scale.size === 1) return { quantity, currency, isScaleUnseen: !scale && !quantity.scale };
  return { quantity: inScale(quantity, scale.size), currency, scaleNote: scale.note, isScaleUnseen: false };
}

export function inScale(quantity: Quantity, scale: number): Quantity {
  return {
    ...quantity,
    value: tidy(quantity.value * scale),
    step: (quantity.step ?? 1) * scale,
    scale,
    grouped: undefined,
  };
}
