import { HEADER_UNITS, SUBSTANCE } from '../../language/en/figure-cues.ts';
import { cueIn, says } from '../../language/figure-cues.ts';
import { type Quantity, ratesOf } from '../../model/quantity.ts';
import { scaleOf, tidy } from '../numerals.ts';
import { type CellPlace, isAmount } from '../places/figure.ts';
import { ratesFrom } from '../reading/qualifiers.ts';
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

/** "万吨" as its scale and its unit. */
function scaledUnit(written: string): { unit?: MeasureUnit; scale?: Scale } {
  const unit = unitOf(HEADER_UNITS[written] ?? written.replace(SUBSTANCE, ''));
  if (unit) return { unit };
  const [word = '', size = ''] = cueIn('scaleOfUnit', written) ?? [];
  return word
    ? { unit: unitOf(written.slice(word.length)), scale: { size: sizeOf(size), note: written } }
    : {};
}

/** The unit of "Timeout (ms)", "Dose (mg/kg)", 产量（万吨） or "% of total". Money is left to `currencyIn`. */
function unitIn(label: string): { unit: MeasureUnit; scale?: Scale } | undefined {
  const written = captured(cueIn('unitCaption', label))?.trim() ?? '';
  const { unit, scale } = scaledUnit(
    unitOf(written) ? written : (written.split(/\/| per |[,，]/)[0] as string),
  );
  if (!unit || (unit.kind === 'money' && unit.size === 1) || (!scale && says('scaleCaption', label)))
    return undefined;
  return { unit, scale };
}

/** What "Price per seat per month" or "元/kg" is counted by. Other words after a slash are no rates: "Profit/loss". */
function ratesIn(label: string): string[] {
  const match = cueIn('rateCaption', label);
  const word = captured(match);
  return match && word ? [word, ...ratesIn(label.slice(match.index + match[0].length))] : [];
}

/** What stands over and beside a cell, in plain form. */
export interface CellLabels {
  row: string;
  column: string;
  section: string;
  /** Nearest first. */
  captions: readonly string[];
  /** The nearest captions that are no sentences. A unit or a rate in one holds for the whole table. */
  titles: readonly string[];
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
  if (says('countLabel', `${row} ${column}`)) return { size: 1, note: '' };
  const forShares = countsShares ? captured(cueIn('sharesCaption', caption)) : undefined;
  if (forShares) return { size: sizeOf(forShares), note: forShares };
  if (countsShares ? says('exceptShares', caption) : says('unscaled', row)) return undefined;
  const [ofShares = ''] = (isMoney && cueIn('onlySharesCaption', caption)) || [];
  return scaleIn(caption.replace(ofShares, ''));
}

type Measured = { quantity: Quantity } & Pick<CellPlace, 'scaleNote' | 'isScaleUnseen' | 'currency'>;

/** Applies the unit, the scale and the currency that a cell's labels and captions give. */
export function measured(value: Quantity, labels: CellLabels): Measured {
  const { row, column, section, titles, captions, firstSign } = labels;
  if (!isAmount(value)) return { quantity: value, isScaleUnseen: false };
  const own = [column, row];
  // "Annual" in a title is said of the report.
  const rates = [...own, ...titles.map((title) => cueIn('ratedTitle', title)?.[0] ?? '')].flatMap(ratesIn);
  const quantity: Quantity = { ...value, ...ratesFrom([...ratesOf(value), ...rates]) };
  const isOwnKind = own.some(
    (label) => says('currencyCaption', label) || says('scaleCaption', label) || says('unscaled', label),
  );
  const shared = isOwnKind ? [] : [section, ...titles].filter((label) => says('endsInUnit', label));
  const named = value.unit ? undefined : [...own, ...shared].map(unitIn).find(Boolean);
  if (named) [quantity.kind, quantity.unit] = [named.unit.kind, named.unit.name];
  if (named?.scale && !quantity.scale)
    return {
      quantity: inScale(quantity, named.scale.size),
      scaleNote: named.scale.note,
      isScaleUnseen: false,
    };
  if (named || (quantity.kind !== 'number' && quantity.kind !== 'money'))
    return { quantity, isScaleUnseen: false };

  const stated = currencyIn([column, row, ...captions].find((text) => says('currencyCaption', text)) ?? '');
  const currency = stated ?? currencyIn(firstSign);
  if (stated?.unit && quantity.currencies?.includes(stated.unit)) Object.assign(quantity, stated);
  // Where the headers could not be divided, cents still show which column is the price of a share.
  const isSharePrice =
    !column && quantity.step === 0.01 && captions.slice(0, 2).some((text) => says('sharePrice', text));
  const scale = quantity.scale || isSharePrice ? undefined : scaleFor(labels, quantity.kind === 'money');
  // A caption's currency is not that of every row, but a price list has nothing else.
  const isPrice =
    quantity.per !== undefined || (!scale && own.some((label) => says('currencyCaption', label)));
  if (stated?.unit && isPrice && !quantity.unit) Object.assign(quantity, stated, { kind: 'money' });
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
