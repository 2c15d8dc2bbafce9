import { sameValue } from '../../figures/values.ts';
import type { Reading, Token } from '../../language/tokens.ts';
import type { FieldSpec } from '../../model/field.ts';
import type { Bound, Quantity } from '../../model/quantity.ts';
import { wordsOfName } from '../../request/field-prompt.ts';
import { excerpt } from '../../text/excerpt.ts';
import { matchesAt } from '../../text/sentences.ts';
import { AMBIGUOUS, asNumber, type DateOrder, inOrder } from '../values.ts';
import { ABSENT, type Holding, misplaced } from './fault.ts';
import { rivalOf } from './roles.ts';

const CLAUSE_NUMBER = /(?<=(?:^|\n)[ \t(（]{0,9})\d{1,3}(?:[.)）]\s+(?=\D)|、)|(?<=第)[^条]{1,5}条/y;
const DENIED = /(?<=(?<!\b(?:or|if) )\bnot |不是|而非)/iy;
/** "30 widgets" and 30个 count something, so they are not 30 days. */
const COUNTS = / [a-z]{3}|[个件台人名次份]/y;
/** A thousand and more in much of Europe, and under two elsewhere. */
const DOT_GROUPED = /(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![\d.,]| ?(?:m|b|k|[万亿]))/i;
const SIDES: Partial<Record<Bound, number>> = { 'at-least': 1, over: 1, 'at-most': -1, under: -1 };

/** In a quote with more values than this, a value is looked for only as the same number, and only this often. */
const COMPARED = 200;

const tables = new WeakMap<Token[], Map<string, Token[]>>();
const keyOf = ({ value, version, date }: Quantity): string => version ?? `${date?.month ? date.year : value}`;

function candidates(stated: Quantity, values: Token[]): Token[] {
  if (values.length <= COMPARED) return values;
  let table = tables.get(values);
  if (!table) {
    table = new Map();
    for (const token of values) {
      const key = keyOf(token.quantity as Quantity);
      const list = table.get(key) ?? [];
      if (list.length < COMPARED || token.quantity?.date) list.push(token);
      table.set(key, list);
    }
    tables.set(values, table);
  }
  return table.get(keyOf(stated)) ?? [];
}

/** The places where a quote has a quantity, apart from the numbers of its clauses. */
export function placesOf(stated: Quantity, { text, values }: Reading, order?: DateOrder): Token[] {
  const places = candidates(stated, values).filter(({ quantity, start }) => {
    const source = inOrder(quantity as Quantity, order);
    const isYear = stated.kind === 'number' && source.date?.year === stated.value;
    if (!isYear && !sameValue(stated, stated.date ? source : asNumber(source))) return false;
    const sides = (SIDES[stated.bound ?? 'about'] ?? 0) * (SIDES[source.bound ?? 'about'] ?? 0);
    const isClause = stated.kind !== 'ordinal' && matchesAt(CLAUSE_NUMBER, text, start);
    return sides >= 0 && !isClause && !matchesAt(DENIED, text, start);
  });
  if (!stated.unit || places.every(({ quantity }) => quantity?.unit)) return places;
  // A bare number may be in any unit, unless the quote spells that kind of unit out elsewhere.
  const needsUnit = values
    .slice(0, COMPARED)
    .some(({ quantity }) => quantity?.kind === stated.kind && !quantity.loose);
  return places.filter(
    ({ quantity, end }) =>
      quantity?.unit || !(needsUnit || (stated.kind !== 'money' && matchesAt(COUNTS, text, end))),
  );
}

export function holdingQuantity(
  stated: Quantity,
  spec: FieldSpec,
  quote: Reading,
  order?: DateOrder,
): Holding {
  const places = placesOf(stated, quote, order);
  const written = ({ start, end }: Token): string => excerpt(quote.text.slice(start, end), 60);
  const [first] = places;
  if (!first) return ABSENT;
  const isTyped = spec.type !== 'text' && spec.type !== 'string';
  const isGuess = !order && !stated.ambiguous && stated.date?.day;
  if (isGuess && places.every(({ quantity }) => quantity?.ambiguous))
    return { status: 'invalid', problem: `is a guess: "${written(first)}" ${AMBIGUOUS}` };
  if (isTyped && places.every((place) => place.quantity?.unit === 'EUR' && DOT_GROUPED.test(written(place))))
    return { status: 'invalid', problem: `is unclear: the point in "${written(first)}" may mark thousands.` };
  const rival = rivalOf(quote, places, wordsOfName(spec.name));
  if (rival) return misplaced(written(rival));
  // The number is there, but its unit or currency came from elsewhere.
  return { inferred: stated.unit !== undefined && !places.some(({ quantity }) => quantity?.unit) };
}
