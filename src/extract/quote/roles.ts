import { hasWord, shareIn, weightOf, wordsNear } from '../../figures/alignment.ts';
import { read } from '../../figures/read.ts';
import { compareValues } from '../../figures/values.ts';
import type { Reading, Token } from '../../language/tokens.ts';
import type { Quantity } from '../../model/quantity.ts';
import { asNumber } from '../values.ts';

/** Past this many values a quote is a table, whose words say little about any one of them. */
const MOST_VALUES = 60;

const quantityOf = (token: Token): Quantity => asNumber(token.quantity as Quantity);

/**
 * The value that a quote gives to a field, when the value that was taken (at `places`) plainly belongs to something
 * else: 900 for the rent, when 1,800 was taken from "the rent is 900 and the deposit is 1,800".
 */
export function rivalOf(quote: Reading, places: readonly Token[], name: string): Token | undefined {
  const [first] = places;
  if (!first || quote.values.length < 2 || quote.values.length > MOST_VALUES) return undefined;
  if (/respectively|分别/.test(quote.text)) return undefined;
  const taken = quantityOf(first);
  const others = quote.values.filter((token) => {
    const other = quantityOf(token);
    return other.kind === taken.kind && !other.loose && compareValues(taken, other) === 'differs';
  });
  if (!others.length) return undefined;

  const field = read(name).words;
  const peers = [...places, ...others].sort((a, b) => a.index - b.index);
  const labels = places.map((place) => labelOf(quote, place, peers));
  if (!places.every((place, index) => isNamed(quote, place, labels[index] ?? []))) return undefined;
  if (labels.some((label) => label.every((word) => hasWord(field, word)))) return undefined;
  return others.find((other) => {
    const theirs = labelOf(quote, other, peers);
    const only = (these: Token[], those: Token[]): number =>
      weightOf(field.filter((word) => hasWord(these, word) && !hasWord(those, word)));
    const share = shareIn(field, theirs);
    // 租金 and 押金 differ in one character, which counts for half. That is enough if the whole name is there.
    const enough = share === 1 ? 0.5 : 1;
    return share >= 0.5 && labels.every((own) => only(theirs, own) >= enough && !only(own, theirs));
  });
}

const NAMING = /^[\s*|]*(?:[:：=]|is|are|was|of|(?:shall|will) be|[为是]|共?计)[\s*|]*$/i;
const HOW_OFTEN = /^(?:day|week|month|quarter|year)$/;

/** "A deposit of 1,800" and "an 1,800 deposit" say what a value is. "Pays 1,800 monthly" does not. */
function isNamed({ text, tokens }: Reading, token: Token, label: Token[]): boolean {
  const leading = label.filter(({ index }) => index < token.index);
  const [last, next] = [leading.at(-1), tokens[token.index + 1]];
  const link = last && text.slice(last.end, token.start);
  if (link !== undefined && NAMING.test(link)) return true;
  if (link?.trim() === '' && (leading.length === 1 || /\p{sc=Han}/u.test(text.charAt(token.start - 1))))
    return true;
  return next !== undefined && label.includes(next) && !HOW_OFTEN.test(next.word.key);
}

/** The words of a value's clause that lead up to it. Where words follow the clause's last value, those after it too. */
function labelOf(quote: Reading, token: Token, peers: readonly Token[]): Token[] {
  const inClause = peers.filter(({ clause }) => clause === token.clause);
  const at = inClause.indexOf(token);
  const words = wordsNear(quote, token, 'clause');
  const trails = (words.at(-1)?.index ?? -1) > (inClause.at(-1)?.index ?? 0);
  const [from, to] = [
    inClause[at - 1]?.index ?? -1,
    trails ? (inClause[at + 1]?.index ?? Infinity) : token.index,
  ];
  return words.filter(({ index }) => index > from && index < to);
}
