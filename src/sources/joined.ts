import type { Span } from '../model/geometry.ts';
import { type QuoteSearch, quoteSearch } from '../text/quote-search.ts';
import { partitionPoint } from '../text/sorted.ts';

/** Blocks or pages as one searchable text. */
export interface Joined {
  text: string;
  search: QuoteSearch;
  startOf(part: number): number;
  /** The parts that a span of `text` touches, counted from 0. */
  partsOf(span: Span): Span;
}

export function joined(parts: readonly string[], separator: string): Joined {
  const text = parts.join(separator);
  let offset = 0;
  const starts = parts.map((part) => {
    const start = offset;
    offset += part.length + separator.length;
    return start;
  });
  return {
    text,
    search: quoteSearch(text),
    startOf: (part) => starts[Math.max(0, Math.min(part, starts.length - 1))] ?? 0,
    partsOf({ start, end }) {
      // Outer whitespace does not make a part count.
      const inner = text.slice(start, end);
      const from = inner.trim() ? end - inner.trimStart().length : start;
      const to = inner.trim() ? start + inner.trimEnd().length : end;
      return {
        start: partitionPoint(starts, (each) => each <= from) - 1,
        end: partitionPoint(starts, (each) => each < to),
      };
    },
  };
}
