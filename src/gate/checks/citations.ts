import { type Finding, finding } from '../../model/finding.ts';
import { type Phrase, phrase, together } from '../../model/messages/phrase.ts';
import { isInPlace, type Passage, type Report, type ReportSource } from '../../model/report.ts';
import { excerpt } from '../../text/excerpt.ts';
import { quoteSearch } from '../../text/quote-search.ts';
import type { Cite } from '../suite/shape.ts';
import type { Expected } from './expectation.ts';

const PATH = 'response.content';

/** Only a citation that is in place counts as citing anything. */
export function citedPassages({ citations }: Report): Passage[] {
  return citations.flatMap((each) => (each.passage && isInPlace(each) ? [each.passage] : []));
}

/** A target need not keep the suite's ids, so a title, a file name or a block's id names a document too. */
function isFrom(passage: Passage, name: string, { sources }: Report, { shelf = [] }: Expected): boolean {
  const source: Partial<ReportSource> = sources[passage.source ?? -1] ?? {};
  if (source.id === name || passage.ids?.includes(name)) return true;
  if (shelf.some(({ id }) => id === source.id)) return false;
  const own = shelf.find(({ id }) => id === name);
  const names = [name, own?.in(own.own).block.title];
  return [source.title, source.name, passage.url].some((each) => each && names.includes(each));
}

/** Claude cites sentence by sentence, so an expected quote may stretch over several passages that touch. */
function joinNeighbours(passages: Passage[]): Passage[] {
  const start = (passage: Passage): number => passage.range?.start ?? 0;
  const joined: Passage[] = [];
  for (const next of passages.toSorted((a, b) => (a.source ?? 0) - (b.source ?? 0) || start(a) - start(b))) {
    const last = joined.at(-1);
    if (last?.range && next.range && last.source === next.source && next.range.start <= last.range.end + 2) {
      if (last.text.endsWith(next.text)) continue;
      const range = { ...last.range, end: Math.max(last.range.end, next.range.end) };
      joined[joined.length - 1] = { ...last, text: `${last.text}\n${next.text}`, range };
    } else joined.push(next);
  }
  return joined;
}

const holds = (text: string, quote: string): boolean =>
  text.trim() === quote.trim() || quoteSearch(text).find(quote) !== undefined;

function isAt({ range, pages }: Passage, { page, block }: Cite, lenient: boolean): boolean {
  const onPage = page === undefined || (pages ? pages.some((each) => each.page === page) : lenient);
  const inBlock =
    block === undefined || (range?.unit === 'block' ? range.start <= block && block < range.end : lenient);
  return onPage && inBlock;
}

export function checkCite(cite: Cite, passages: Passage[], report: Report, expected: Expected): Finding[] {
  const { document, quote, page, block } = cite;
  const own = passages.filter((each) => document === undefined || isFrom(each, document, report, expected));
  const { checksPlacesElsewhere: lenient = false } = expected;
  const fits = (passage: Passage): boolean =>
    isAt(passage, cite, lenient) && (!quote || holds(passage.text, quote));
  if (own.some(fits)) return [];
  const [first, ...others] = joinNeighbours(own.filter((passage) => isAt(passage, cite, lenient)));
  if (first && quote && [first, ...others].some(({ text }) => holds(text, quote))) return [];

  const where = [
    document && phrase('gate.quoted', { text: document }),
    page && phrase('common.page', { pages: page }),
    block !== undefined && phrase('gate.block', { block }),
  ].filter((each) => typeof each === 'object');
  const unmet = where.length
    ? phrase(quote ? 'gate.words-not-cited-in' : 'gate.not-cited', { where })
    : phrase('gate.words-not-cited');
  // When a page or block was expected, the message also lists the places that were cited instead.
  const places =
    (page ?? block) === undefined ? [] : own.slice(0, 3).map((each) => each.placePhrase ?? each.place);
  const message = together(unmet, places.length > 0 && phrase('gate.cites-instead', { places }));
  const texts = (expected.shelf ?? []).filter(({ id }) => id === (document ?? id)).map(({ text }) => text);
  const isAbsent =
    quote && texts.length > 0 && texts.every((text) => text !== undefined && !holds(text, quote));
  return [
    finding('expected-citation', {
      message,
      path: PATH,
      expected: quote,
      found: shown(passages),
      fix: phrase(isAbsent ? 'gate.quote-absent.fix' : 'gate.not-cited.fix'),
    }),
  ];
}

const shown = (passages: Passage[]): string | undefined =>
  passages
    .slice(0, 3)
    .map(({ title, text }) => `${title}:  ${excerpt(text, 90)}`)
    .join(' | ') || undefined;

/**
 * Both sides of a comparison or a conflict must be cited. Two or more `cites` check that already; without them, the
 * sides are the case's documents.
 */
export function checkSides(
  passages: Passage[],
  report: Report,
  expected: Expected,
  cites: number,
): Finding[] {
  if (cites > 1) return [];
  const fault = (message: Phrase): Finding =>
    finding('side-not-cited', { message, path: PATH, found: shown(passages), fix: phrase('gate.side.fix') });
  const { sides = [] } = expected;
  if (sides.length > 1) {
    return sides
      .filter((side) => !passages.some((passage) => isFrom(passage, side, report, expected)))
      .map((side) => fault(phrase('gate.not-cited', { where: phrase('gate.quoted', { text: side }) })));
  }
  const isAcross = report.sources.length > 1;
  const cited = new Set(passages.map(({ source, text }) => (isAcross ? source : text.trim())));
  return cited.size > 1 ? [] : [fault(phrase(isAcross ? 'gate.one-document' : 'gate.one-passage'))];
}
