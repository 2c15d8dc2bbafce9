// The source beside an item, and the passage that a person picks in it.

import { CitetrailError } from '../../model/error.ts';
import type { Span } from '../../model/geometry.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { Passage } from '../../model/report.ts';
import type { Body } from '../../sources/body.ts';
import { englishNameOf } from '../../sources/numbering.ts';
import { openSources, type Source } from '../../sources/open.ts';
import { passageAt } from '../../sources/passage.ts';
import { readResponse } from '../../stream/assemble.ts';
import { escapeRegExp } from '../../text/patterns.ts';
import { quoteSearch } from '../../text/quote-search.ts';
import { sentences } from '../../text/sentences.ts';
import { pageImages } from '../../verify/position/page-images.ts';
import type { Material, ReviewItem } from './material/material.ts';
import type { PickedQuote, SourceView } from './protocol.ts';

export interface SourceWanted {
  source?: number;
  /** The offset to show, or with `find` to search from. The default is the first quote. */
  at?: number;
  find?: string;
  /** Text can be selected, where the picture of a page cannot. */
  asText: boolean;
}

/** Most contracts fit whole, and the browser lays this much out at once. */
const WINDOW = 60_000;

export async function sourcesOf(material: Material, item: ReviewItem): Promise<Source[]> {
  const exchange = await material.exchange(item);
  return exchange
    ? (await openSources(exchange, readResponse(exchange.response, {}).message.content)).all
    : [];
}

export async function sourceView(
  sources: Source[],
  item: ReviewItem,
  wanted: SourceWanted,
): Promise<SourceView> {
  const passages = [...item.citations.map((each) => each.passage), item.suggestion].flatMap(
    (each) => each ?? [],
  );
  const source = wanted.source ?? passages[0]?.source ?? 0;
  const titles = sources.map((each) => each.title ?? each.info.name ?? englishNameOf(each));
  const own = passages.filter((each) => each.source === source);
  const [passage] = own;
  if (passage?.pages && !wanted.asText) {
    const images = await pageImages([passage], sources);
    if (images.filter(({ url }) => url).length === passage.pages.length)
      return { titles, source, pages: { passage, images } };
  }
  const body = sources[source]?.body;
  if (!body) return { titles, source };

  // A soft hyphen stands in for PDFium's own, and keeps the offsets.
  const text = body.text().replace(/[\u0002\ufffe]/g, '\u00ad');
  const marks = own.flatMap((each) => spanOf(each, body) ?? []);
  const found = wanted.find?.trim() ? sentenceWith(wanted.find, text, wanted.at ?? 0) : undefined;
  const middle = found?.start ?? wanted.at ?? marks[0]?.start ?? 0;
  const start = Math.max(0, Math.min(middle - WINDOW / 2, text.length - WINDOW));
  const whole = (offset: number): number =>
    /[\udc00-\udfff]/.test(text.charAt(offset)) ? offset + 1 : offset;
  const [from, to] = [whole(start), whole(start + WINDOW)];
  return { titles, source, text: { from, shown: text.slice(from, to), length: text.length, marks, found } };
}

/** Where a passage stands in the text. The same words may also stand earlier, so the search starts at its range. */
function spanOf({ text, range }: Passage, body: Body): Span | undefined {
  let [low, high] = [0, body.text().length];
  while (range && low < high) {
    const middle = (low + high) >> 1;
    if (body.locate({ start: middle, end: middle + 1 }).range.start < range.start) low = middle + 1;
    else high = middle;
  }
  const stretch = body.text().slice(low, low + text.length + WINDOW);
  const match = quoteSearch(stretch).find(text, 0, { isBreak: () => true });
  return match && { start: low + match.start, end: low + match.end };
}

/** The sentence that next has these words, from an offset and round the end. This picks a quote by keyboard. */
function sentenceWith(words: string, text: string, from: number): Span | undefined {
  const pattern = new RegExp(escapeRegExp(words.trim()).replace(/\s+/g, '\\s+'), 'gi');
  pattern.lastIndex = from;
  // After a miss the pattern starts again from 0.
  const match = pattern.exec(text) ?? pattern.exec(text);
  if (!match) return undefined;
  const [start, end] = [match.index, match.index + match[0].length];
  const offset = Math.max(0, start - 1000);
  const touched = sentences(text.slice(offset, end + 1000)).filter(
    (each) => offset + each.end > start && offset + each.start < end,
  );
  return { start: offset + (touched[0]?.start ?? 0), end: offset + (touched.at(-1)?.end ?? 0) };
}

/** The page sends only offsets, so a quote is always the source's own words. */
export function pickedPassage(sources: Source[], { source: ordinal, start, end }: PickedQuote): Passage {
  const source = sources[ordinal];
  if (source?.body && start < end && end <= source.body.text().length)
    return passageAt(source, source.body.locate({ start, end }));
  throw new CitetrailError('invalid-decision', phrase('review.not-in-source'), {
    next: phrase('review.not-in-source.next'),
  });
}
