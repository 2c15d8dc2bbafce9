// Names for places in a source, as a footnote would give them.
import type { Span } from './geometry.ts';
import { inEnglish, type Phrase, phrase, type Wording } from './messages/phrase.ts';
import type { Unit } from './report.ts';

/** A run of these has a short name: "rows 14-16". */
const IN_RUNS = ['row', 'line', 'paragraph', 'clause', 'footnote', 'page', 'block'] as const;

type PlaceKind = (typeof IN_RUNS)[number] | 'endnote' | 'slide' | 'table' | 'text-box';

/** A place as it is stored: in English, and as a phrase unless it is all the source's own words. */
export interface Labelled {
  label: string;
  phrase?: Phrase;
}

/** "row 14", "clause 2.1(a)". */
export const numbered = (kind: PlaceKind, number: number | string): Phrase =>
  phrase(`sources.${kind}`, { number });

/** "Prices, row 14". */
export const within = (outer: Wording, inner: Wording): Phrase => phrase('sources.within', { outer, inner });

/** "p. 4", or "p. iv (PDF page 4)" when another number is printed on it. */
export const onPage = (page: number, printed = `${page}`): Phrase =>
  printed === `${page}` ? numbered('page', page) : phrase('sources.printed-page', { printed, page });

/** "Prices, rows 14-16", "clauses 2.1-2.3", or else both ends in full. */
export function between(first: Wording, last: Wording): Wording {
  if (inEnglish(first) === inEnglish(last)) return first;
  return runOf(first, last) ?? phrase('sources.between', { first, last });
}

function runOf(first: Wording, last: Wording): Phrase | undefined {
  if (typeof first === 'string' || typeof last === 'string' || first.key !== last.key) return undefined;
  const [from, to] = [first.params, last.params] as Record<'outer' | 'inner' | 'number', Wording>[];
  if (!from || !to) return undefined;
  const kind = IN_RUNS.find((each) => first.key === `sources.${each}`);
  if (kind) return phrase(`sources.${kind}s`, { first: from.number, last: to.number });
  const sharesOuter = first.key === 'sources.within' && inEnglish(from.outer) === inEnglish(to.outer);
  const run = sharesOuter ? runOf(from.inner, to.inner) : undefined;
  return run && within(from.outer, run);
}

/** "characters 13-31", "blocks 1-2", "page 4". Blocks and pages are inclusive here, as people write them. */
export function rangePlace(unit: Unit, { start, end }: Span): Phrase {
  if (unit === 'char') return phrase('sources.characters', { first: start, last: end });
  const isOne = end - start === 1;
  if (unit === 'block')
    return isOne ? numbered(unit, start) : phrase('sources.blocks', { first: start, last: end - 1 });
  return isOne
    ? phrase('common.page', { pages: start })
    : phrase('common.pages', { pages: `${start}-${end - 1}` });
}

export const labelled = (place: Wording): Labelled =>
  typeof place === 'string' ? { label: place } : { label: inEnglish(place), phrase: place };

/** The counted end of a label that was stored without a phrase, and what stands before it. */
const COUNTED = /^(?:(.+), )?(row|line|paragraph|clause|footnote|p\.) (\S+)$/;

/** The reverse of `labelled`. */
export function placeOf({ label, phrase: stored }: Labelled): Wording {
  try {
    if (stored && inEnglish(stored) === label) return stored;
  } catch {
    // Another release stored a phrase that this one does not know.
  }
  const [, outer, kind, number] = COUNTED.exec(label) ?? [];
  if (!number) return label;
  const place = numbered(kind === 'p.' ? 'page' : (kind as PlaceKind), number);
  return outer ? within(outer, place) : place;
}
