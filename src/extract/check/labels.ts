import { plainForm, quantities } from '../../figures/quantities.ts';
import { sameValue } from '../../figures/values.ts';
import { everywhere } from '../../language/fields.ts';
import { has, withGrammar } from '../../language/grammar.ts';
import { oncePer } from '../../language/recent.ts';
import { tokenize } from '../../language/tokens.ts';
import type { Quantity } from '../../model/quantity.ts';
import type { Evidence } from '../../support/claim.ts';
import { conditionsOf } from '../../support/conditions.ts';
import { MARKER } from '../../support/surroundings.ts';
import { sentences } from '../../text/sentences.ts';
import { asNumber, signed } from '../answer/figures.ts';
import type { TypedValue } from '../answer/typed-value.ts';
import { nameKey } from '../schema/names.ts';
import { wholePassage } from './passage.ts';

/** What a text gives under a label: "Tenant: Acme", "the rent is $900", `Acme (the "Supplier")`. */
export interface Labelled {
  /** Usually one. "Party A (Lessor)" gives two. */
  labels: string[];
  /** To the end of its cell or sentence. */
  value: string;
  sentence: string;
  /** A colon or a definition joins the two, rather than a verb. */
  isExplicit: boolean;
  cellKeys?: Set<string>;
}

const [LINK, BEFORE_LABEL] = [everywhere('link'), everywhere('beforeLabel')];
const [LABEL_LENGTH, VALUE_LENGTH] = [100, 2000];
const TWO_CELLS = /^\|?([^|\t:\n]+)[|\t]([^|\t:\n]+)\|?$/gm;

const plain = (text: string): string => plainForm(text.normalize('NFKC'));
const lastPart = (text: string): string => text.split(BEFORE_LABEL).at(-1)?.replace(MARKER, '').trim() ?? '';

function labelledIn(written: string): Labelled[] {
  const text = plain(written)
    .replace(/(?<!\*)\*\*(?!\*)/g, '')
    .replace(TWO_CELLS, '$1:$2');
  const linked = sentences(text).flatMap(({ start, end }) => {
    const sentence = text.slice(start, end);
    return Array.from(sentence.matchAll(LINK), ({ 0: link, index }) => ({
      // Twice, since "…, the rent" first gives "the rent", and then "rent".
      labels: lastPart(lastPart(sentence.slice(Math.max(0, index - LABEL_LENGTH), index))).split(/[()]/),
      value:
        sentence
          .slice(index + link.length, index + VALUE_LENGTH)
          .split(/[|\t;]|\n(?=[^\n]{1,40}:)/)[0]
          ?.trim() ?? '',
      sentence: sentence.slice(Math.max(0, index - VALUE_LENGTH), index + VALUE_LENGTH),
      isExplicit: /[:=]/.test(link),
    }));
  });
  const defined = withGrammar(written).definitions.flatMap((pattern) =>
    Array.from(written.matchAll(pattern), ({ 0: sentence, groups: { term = '', meaning = '' } = {} }) => ({
      labels: [term].map(plain),
      value: plain(meaning),
      sentence,
      isExplicit: true,
    })),
  );
  return [...linked, ...defined];
}

const singular = (label: string): string => nameKey(plain(label)).replace(/ies$/, 'y').replace(/s$/, '');

const valuesByLabel = oncePer((evidence: Evidence): Map<string, Labelled[]> => {
  const byLabel = new Map<string, Labelled[]>();
  for (const each of labelledIn(wholePassage(evidence)))
    for (const key of new Set(['', ...each.labels.map(singular)]))
      byLabel.get(key)?.push(each) ?? byLabel.set(key, [each]);
  return byLabel;
});

/** What a quote gives under one label, or with no label given, under any. A row is read with its header. */
export const valuesUnder = (label: string | undefined, evidence: Evidence): Labelled[] =>
  valuesByLabel(evidence).get(singular(label ?? '')) ?? [];

/** The cells of the line that a label stands in. They are cached, since each record of a table looks at every line. */
export function cellKeysOf(labelled: Labelled): Set<string> {
  labelled.cellKeys ??= new Set(labelled.sentence.split(/[|:]/).map(nameKey));
  return labelled.cellKeys;
}

/** Is `written` the value that stands under the label, with nothing in its sentence that denies it or makes it depend on something? */
export function givesPlainly({ value: given, sentence }: Labelled, written: string): boolean {
  const text = plain(written).replace(/\.$/, '');
  const rest = copiedLength(given, text) ?? figureLength(signed(given), signed(text));
  if (rest === undefined) return false;
  const others = sentence.replace(given.slice(0, rest), ' ');
  return (
    !has('negation', others) &&
    !has('condition', sentence.slice(0, sentence.indexOf(given))) &&
    !conditionsOf(others, new Set(), '').some(({ isProviso }) => isProviso)
  );
}

/** "Bob" is not the whole of "Bob Smith", nor "Acme" of "Acme, Inc.". */
function copiedLength(given: string, text: string): number | undefined {
  const ends = Array.from(
    given.matchAll(/\s*\((?!\d)|,\s?(?=\p{Ll}|\p{Lo})|[.。](?:\s|$)|\n|$/gu),
    ({ index }) => index,
  );
  const spelled = (each: string): string => each.toLowerCase().replace(/\s+|\.$/g, '');
  return ends.slice(0, 50).find((end) => spelled(given.slice(0, end)) === spelled(text));
}

/** A figure may be spelled in another way, and words may follow it, but no second figure of its kind. */
function figureLength(given: string, text: string): number | undefined {
  const [[stated, ...more], [first, ...later]] = [quantities(text), quantities(given)];
  if (!stated || !first || more.length || !sameValue(stated, first) || stated.bound !== first.bound)
    return undefined;
  if ((first.boundStart ?? first.start) > 0 || (stated.boundStart ?? stated.start) > 0) return undefined;
  const clause = given.search(/,\s|,(?!\d)|\sand the\s|$/);
  const isRival = later.some(
    (each) => each.start < clause && each.kind === first.kind && !each.loose && !sameValue(each, first),
  );
  const theirs = new Set(tokenize(given.slice(0, clause)).words.map(({ word }) => word.key));
  const hasWords = tokenize(text.slice(stated.end)).words.every(({ word }) => theirs.has(word.key));
  return hasWords && !isRival ? first.end : undefined;
}

const partyOf = (label: string) => tokenize(label).words.findLast(({ word }) => word.dealing)?.word;

/** The label that a quote gives to a value, when that makes it something else: the Customer, for the supplier. */
export function otherLabel(
  label: string,
  { text, quantity }: TypedValue,
  evidence: Evidence[],
): string | undefined {
  const opening = (written: string): Quantity | undefined =>
    quantities(signed(written.slice(0, LABEL_LENGTH)))
      .map(asNumber)
      .find(({ start }) => start === 0);
  const [name, figure] = [nameKey(plain(text)), quantity ?? opening(text)];
  const holds = ({ value }: Labelled): boolean => {
    const [given, theirs] = [nameKey(value), figure && opening(value)];
    if (figure) return theirs !== undefined && sameValue(figure, theirs);
    return given !== '' && (given.startsWith(name) || name.startsWith(given));
  };
  // After a verb, only a figure is surely a value: in "the tenant is responsible", "responsible" is not the tenant's
  // name.
  const isValue = (each: Labelled): boolean =>
    figure ? opening(each.value)?.kind === figure.kind : each.isExplicit;
  const own = evidence.flatMap((each) => valuesUnder(label, each));
  if (own.some((each) => holds(each) || nameKey(each.value.split(/,(?!\d)|:/)[0] ?? '').includes(name)))
    return undefined;
  const wanted = partyOf(label);
  if (!wanted && !own.some(isValue)) return undefined;
  const labels = evidence
    .flatMap((each) => valuesUnder(undefined, each))
    .flatMap((each) => (isValue(each) && holds(each) ? each.labels : []));
  if (wanted && labels.some((each) => partyOf(each)?.key === wanted.key)) return undefined;
  const opposite = labels.find((each) => wanted && partyOf(each)?.dealing === wanted.dealing);
  return opposite ?? (own.some(isValue) ? labels[0] : undefined);
}
