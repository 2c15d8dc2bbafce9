import { evidenceOf } from '../../figures/evidence.ts';
import { shown } from '../../figures/matching/resolution.ts';
import type { Figure } from '../../figures/places/figure.ts';
import { plainForm, quantities } from '../../figures/quantities.ts';
import { read } from '../../figures/read.ts';
import { sameValue } from '../../figures/values.ts';
import { matches } from '../../language/fields.ts';
import { oncePer } from '../../language/recent.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import type { Quantity } from '../../model/quantity.ts';
import type { Evidence } from '../../support/claim.ts';
import { ambiguityOf, asNumber, inOrder, signed } from '../answer/figures.ts';
import type { Slot } from '../answer/slots.ts';
import type { DateOrder, TypedValue } from '../answer/typed-value.ts';
import { about } from '../reason.ts';
import { meantCell } from './columns.ts';
import { currencyOf } from './currency.ts';
import { wholePassage } from './passage.ts';

// A sentence may round a figure or reword a name and still be true, so the reader lets both pass. A field's value
// must be an exact copy, which is checked here.

export interface Miscopied {
  status: 'unsupported' | 'conflicting' | 'invalid';
  problem: Phrase;
}

/** A word with a digit or an @ in it that is no plain figure: an invoice number, an account, an address on the net. */
const CODE = /^(?=.*[\d@])(?:0\d+|\d{10,}|.*@.*|[a-z#]+[-/_#]?\d.*)$/;
const WORD = /[a-z\d#@]+(?:[-/_.@+][a-z\d]+)*/g;

const wordsIn = (text: string): string[] => plainForm(text).toLowerCase().match(WORD) ?? [];

const vocabularyOf = oncePer((evidence: Evidence): Set<string> => {
  const text = wholePassage(evidence);
  const unbroken = `${text}\n${text.replace(/-\r?\n/g, '')}\n${text.replace(/(?<=\d) (?=\d)/g, '')}`;
  return new Set([...wordsIn(unbroken), ...read(unbroken).tokens.map(({ word }) => word.key)]);
});

/** A word of a text value that its quotes lack. The field's own name may be repeated in it. */
export function foreignWord(text: string, label: string, evidence: Evidence[]): string | undefined {
  const lacks = (word: string): boolean => !evidence.some((each) => vocabularyOf(each).has(word));
  const code = wordsIn(text).find((word) => CODE.test(word) && !quantities(word)[0]?.unit && lacks(word));
  const own = new Set(read(label).words.map(({ word }) => word.key));
  const token = read(text).words.find(({ word }) => !own.has(word.key) && lacks(word.key));
  return code ?? (token && text.slice(token.start, token.end));
}

/** The value, once each of its figures is known to be the source's own: not rounded, with its sign and scale, and from the right cell. */
export function exactValue(
  { type, value, text, quantity }: TypedValue,
  slot: Slot,
  evidence: Evidence[],
  order?: DateOrder,
): { value: unknown } | Miscopied {
  const figures = evidence.flatMap((each) => evidenceOf(each).figures);
  const cited = figures.filter((each) => each.cited);
  const isCopy = (stated: Quantity, { quantity: source, phrase, written, cell }: Figure): boolean => {
    // A bare number may be in any unit, but "30 widgets" is not 30 days.
    if (
      stated.kind === 'duration' &&
      !source.unit &&
      !cell &&
      matches('counted', phrase.split(written)[1] ?? '')
    )
      return false;
    const isYear = !stated.unit && source.date?.year === stated.value;
    return isYear || sameValue(stated, stated.date ? inOrder(source, order) : asNumber(source));
  };
  const stated = quantity
    ? [quantity]
    : quantities(signed(text))
        .filter(({ loose }) => !loose)
        .map(asNumber);
  const labels = evidence.flatMap((each) => evidenceOf(each).labels);
  // A quote can be a whole table, and comparing figures is slow. So figures with the same number are tried first.
  const likeliest = ({ value }: Quantity): Figure[] =>
    cited.filter((each) => each.quantity.value === value).concat(cited);
  const unlike = stated.find(
    (each) =>
      !likeliest(each).some((source) => isCopy(each, source)) &&
      !labels.some((label) => sameValue(each, label)),
  );
  if (unlike) {
    const digits = (figure: Quantity): number => Math.abs(figure.value / (figure.scale ?? 1));
    const near = cited.find((each) => Math.abs(digits(each.quantity) - digits(unlike)) < 1);
    return {
      status: 'unsupported',
      problem: near
        ? phrase('extract.other-figure', { ...about(text), figure: shown(near) })
        : phrase('extract.not-exact', about(text)),
    };
  }
  const [only, second] = stated;
  const candidates = only && !second ? likeliest(only) : [];
  const source = only && candidates.find((each) => isCopy(only, each) && !meantCell(each, figures, slot));
  const taken = only && !source ? candidates.find((each) => isCopy(only, each)) : undefined;
  const meant = taken && meantCell(taken, figures, slot);
  if (meant)
    return {
      status: 'conflicting',
      problem: phrase('extract.other-cell', {
        ...about(text),
        taken: taken.cell?.name ?? '',
        meant: meant.cell?.name ?? '',
        figure: shown(meant),
      }),
    };
  if (!source || !quantity) return { value };
  const ambiguity =
    type === 'date' &&
    !slot.isCorrection &&
    ambiguityOf(inOrder(source.quantity, order), source.written, slot.spec);
  if (ambiguity)
    return { status: 'invalid', problem: phrase('extract.guessed-date', { ...about(text), ambiguity }) };
  if (type !== 'money') return { value };
  const currency = currencyOf(quantity, source, evidence);
  return currency
    ? { value: { amount: quantity.value, currency } }
    : { status: 'unsupported', problem: phrase('extract.guessed-currency', about(text)) };
}
