import { scaleOf } from '../../figures/numerals.ts';
import { type MeasureUnit, unitOf } from '../../figures/units.ts';
import { captured } from '../../language/fields.ts';
import type { FieldSpec } from '../../model/field.ts';
import type { Quantity } from '../../model/quantity.ts';
import { wordsOfName } from '../../request/field-prompt.ts';
import { hasHan } from '../../text/han.ts';

/** What a number is to be counted in, by its field's name or description: "noticeDays", 期限（月）, "in millions". */
export interface AskedUnit {
  /** `per` converts to this unit: 12 for years, when months are asked for. Undefined when that would not be exact. */
  unit?: { name: string; per(given: Quantity): number | undefined };
  scale?: number;
  /** Writes the unit after a figure that has none. */
  spell(text: string, figure: Quantity): string;
}

const NONE: AskedUnit = { spell: (text) => text };

export function askedUnit({ name, description = '' }: Pick<FieldSpec, 'name' | 'description'>): AskedUnit {
  for (const word of [captured('unitLast', wordsOfName(name)), captured('inUnit', description)]) {
    if (!word) continue;
    const spelling = word === '月' ? '个月' : word;
    const unit = unitOf(spelling) ?? unitOf(spelling.toUpperCase());
    const scale = unit || word.length < 2 ? undefined : scaleOf(word.replace(/[s元]$/i, ''));
    // A singular "day" or "year" is a point in time instead.
    if (!(unit || scale) || (unit?.kind === 'duration' && /[a-rt-z]$/i.test(word))) continue;
    const after =
      (hasHan(word) ? '' : ' ') +
      (unit?.kind === 'money' && !hasHan(word) ? unit.name : scale ? word.replace(/s$/i, '') : spelling);
    return {
      unit: unit && { name: unit.name, per: (given) => factorOf(given, unit) },
      scale,
      spell: (text, figure) =>
        (scale ? figure.scale || (figure.unit && hasHan(word)) : figure.unit)
          ? text
          : text.slice(0, figure.end) + after + text.slice(figure.end),
    };
  }
  return NONE;
}

/** A field's name without its unit: "notice" for "notice days". */
export function withoutUnit(name: string): string {
  const words = wordsOfName(name);
  const word = askedUnit({ name }) === NONE ? undefined : captured('unitLast', words);
  return (word && words.slice(0, words.lastIndexOf(word)).replace(/(?: in)?[\s(（]*$/, '')) || words;
}

function factorOf({ unit = '', currencies = [unit] }: Quantity, wanted: MeasureUnit): number | undefined {
  const given = unitOf(unit);
  if (given?.kind === 'money' && wanted.kind === 'money')
    return currencies.includes(wanted.name) ? 1 : undefined;
  if (!given || given.dimension !== wanted.dimension || given.size === wanted.size) return 1;
  // Years are whole months and weeks whole days, but a month is no fixed number of days.
  const factor = Number((given.size / wanted.size).toPrecision(12));
  const isExact = Number.isInteger(factor) && ![given.name, wanted.name].includes('business day');
  return isExact && given.name !== 'month' ? factor : undefined;
}
