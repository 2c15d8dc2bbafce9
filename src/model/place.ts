// Names for places in a source, as a footnote would give them.
import type { Span } from './geometry.ts';
import { inEnglish, type Phrase, phrase, type Wording } from './messages/phrase.ts';
import type { Unit } from './report.ts';

/** A run of these has a short name: "rows 14-16". */
const IN_RUNS = ['row', 'line', 'paragraph', 'clause', 'footnote', 'page', 'block'] as const;

type PlaceKind = (typeof IN_RUNS)[number] | 'endnote' | 'slide' | 'table' | 'text-box';

/** "row 14", "clause 2.1(a)". */
export const numbered = (kind: PlaceKind, number: number | string): Phrase =>
  phrase(`sources.${kind}`, { number });

/** "Prices, row 14". */
const within = (outer: Wording, inner: Wording): Phrase => phrase('sources.within', { outer, inner });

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

/** The last part of a label, and what stands before it. */
const NUMBERED = /^(?:(.+), )?(row|line|paragraph|clause|footnote|endnote|slide|table|text box|p\.) (\S+)$/;
const PRINTED_PAGE = /^p\. (.+) \(PDF page (\d+)\)$/;
const ON_SLIDE = /^slide (\d+), (title|notes)$/;
const PARTS = ['contents', 'mail-header', 'page-header', 'page-footer'] as const;
/** Bounds the nesting, since a caller's own label can be anything. */
const LONGEST_LABEL = 200;

/**
 * Reads a landmark's label. Labels are stored in English, as a phrase for each row would double the map of a long
 * sheet. What is not one of our forms, such as a heading, is the source's own words.
 */
export function placeOf(label: string): Wording {
  const [, outer, kind, number] = NUMBERED.exec(label) ?? [];
  if (kind && number) {
    const place = numbered(kind === 'p.' ? 'page' : (kind.replace(' ', '-') as PlaceKind), number);
    return outer ? within(label.length > LONGEST_LABEL ? outer : placeOf(outer), place) : place;
  }
  const [, printed, page] = PRINTED_PAGE.exec(label) ?? [];
  if (printed && page) return phrase('sources.printed-page', { printed, page });
  const [, slide, part] = ON_SLIDE.exec(label) ?? [];
  if (slide) return within(numbered('slide', slide), phrase(`sources.${part as 'title' | 'notes'}`));
  const named = PARTS.find((each) => each.replace('-', ' ') === label);
  return named ? phrase(`sources.${named}`) : label;
}
