import { cueIn, says } from '../../language/figure-cues.ts';
import type { Quantity } from '../../model/quantity.ts';
import { scaleOf } from '../numerals.ts';
import { rateName } from '../reading/qualifiers.ts';
import { currenciesOf, type Unit, unitOf } from '../units.ts';

const captured = (match: RegExpExecArray | null): string | undefined => match?.slice(1).find(Boolean);
const sizeOf = (word: string): number => (word === '000' ? 1000 : (scaleOf(word.replace(/s$/i, '')) ?? 1));

export interface Scale {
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

export function currencyIn(text: string): Pick<Quantity, 'unit' | 'currencies'> | undefined {
  const written = captured(cueIn('currencyCaption', text));
  return written ? { unit: unitOf(written)?.name, currencies: currenciesOf(written) } : undefined;
}

/** The unit of "Timeout (ms)" or "% of total". */
export function unitIn(label: string): Unit | undefined {
  const unit = unitOf(captured(cueIn('unitCaption', label))?.trim() ?? '');
  return unit?.kind === 'money' || says('scaleCaption', label) ? undefined : unit;
}

export function rateIn(label: string): string | undefined {
  const word = captured(cueIn('rateCaption', label));
  return word && rateName(word);
}

/**
 * The scale of a cell. `labels` are its own, nearest first, and `captions` the table's. Undefined when it cannot be
 * seen.
 */
export function scaleFor(labels: readonly string[], captions: readonly string[]): Scale | undefined {
  const own = labels.slice(0, -1).join(' ');
  const caption = [...labels, ...captions].find((text) => says('scaleCaption', text)) ?? '';
  const scale = scaleIn(caption);
  const named = labels.filter((label) => label !== caption || !/[,，]/.test(label)).join(' ');
  const countsShares = says('shareCount', named);
  if (
    says('perShare', named) &&
    !(countsShares && !says('perShare', labels[1] ?? '') && !/^[^|]*price/i.test(own))
  )
    return { size: 1, note: '' };
  if (labels.slice(0, 2).includes(caption)) return scale;
  if (countsShares) {
    const word = captured(cueIn('sharesCaption', caption));
    if (word) return { size: sizeOf(word), note: word };
    if (says('exceptShares', caption)) return undefined;
  } else if (says('unscaled', labels[0] ?? '')) return undefined;
  return scale;
}
