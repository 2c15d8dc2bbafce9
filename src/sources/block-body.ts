import type { Span } from '../model/geometry.ts';
import { sameApartFromLayout } from '../text/word-breaks.ts';
import { blockSplitter } from './block-splitter.ts';
import { type Body, isWithin, type Location } from './body.ts';
import { type Joined, joined } from './joined.ts';

const NEIGHBOURS = 3;

/** `blocks` has an empty string for each image, which takes an index but has no text. */
export function blockBody(blocks: readonly string[]): Body {
  let cached: Joined | undefined;
  const whole = (): Joined => {
    cached ??= joined(blocks, '\n');
    return cached;
  };
  const at = (range: Span, parts = blocks.slice(range.start, range.end)): Location => ({
    text: joinReadably(parts),
    range,
    textAround(length) {
      const side = (from: number, step: number): string[] => {
        const found: string[] = [];
        for (let at = from, size = 0; size < length && blocks[at] !== undefined; at += step) {
          const line = `${blocks[at]?.replace(/\n$/, '')}\n`;
          found.push(line);
          size += line.length;
        }
        return found;
      };
      return {
        before: side(range.start - 1, -1)
          .reverse()
          .join('')
          .slice(-length),
        after: `\n${side(range.end, 1).join('')}`.slice(0, length),
      };
    },
    around: (length) => ({
      before: blocks
        .slice(Math.max(0, range.start - NEIGHBOURS), range.start)
        .map((block) => block.slice(-length)),
      after: blocks.slice(range.end, range.end + NEIGHBOURS).map((block) => block.slice(0, length)),
    }),
  });
  const locate = (span: Span): Location => at(whole().partsOf(span));
  const read = (range: Span): string | undefined =>
    isWithin(range, 0, blocks.length) ? blocks.slice(range.start, range.end).join('') : undefined;

  let splitter: ReturnType<typeof blockSplitter> | undefined;
  /** After a sort, the quoted blocks may no longer be neighbours. */
  const scattered = (quote: string): Location | undefined => {
    splitter ??= blockSplitter(blocks);
    const indexes = splitter(quote);
    if (!indexes?.length) return undefined;
    const sorted = indexes.toSorted((a, b) => a - b);
    const range = { start: sorted[0] ?? 0, end: (sorted.at(-1) ?? 0) + 1 };
    const parts = indexes.map((index) => blocks[index] as string);
    return { ...at(range, parts), scattered: indexes.some((index, nth) => index !== range.start + nth) };
  };

  return {
    unit: 'block',
    size: blocks.length,
    text: () => whole().text,
    locate,
    read,
    check(quote, range) {
      const text = read(range);
      if (text === undefined) return undefined;
      if (text === quote) return { position: 'exact', location: at(range) };
      const spaced = blocks.slice(range.start, range.end).join(' ');
      if (!sameApartFromLayout(text, quote) && !sameApartFromLayout(spaced, quote)) return undefined;
      return { position: 'normalized', location: at(range) };
    },
    find(quote, near) {
      const match = whole().search.find(quote, whole().startOf(near));
      const location = match && locate(match);
      // The API quotes whole blocks, so part of one is an altered quote, which `findClose` reports.
      return location && sameApartFromLayout(location.text, quote) ? location : scattered(quote);
    },
    findClose(quote, near) {
      const match = whole().search.findClose(quote, whole().startOf(near));
      return match && { location: locate(match), errors: match.errors };
    },
  };
}

/** The API glues blocks together. A reader, and the claim checks, need to see where one ends. */
function joinReadably(parts: readonly string[]): string {
  return parts
    .map((part, index) => (index === parts.length - 1 || /^$|\s$/.test(part) ? part : `${part}\n`))
    .join('');
}
