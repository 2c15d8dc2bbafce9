import type { CitetrailError } from '../model/error.ts';
import type { Span } from '../model/geometry.ts';
import type { Cause, PassagePage, Unit } from '../model/report.ts';
import type { Pdf } from '../pdf/pdf.ts';

/** A stretch of a source. */
export interface Location {
  text: string;
  /** In the body's unit. */
  range: Span;
  pages?: PassagePage[];
  /** Its blocks lie within `range`, but not side by side in the quoted order. */
  scattered?: boolean;
  /** Up to `length` characters on each side: one string, or one for each neighbouring block. */
  around(length: number): { before: string[]; after: string[] };
  /** For blocks: that many characters on each side, over as many blocks as it takes, with a line end after each. */
  textAround?(length: number): { before: string; after: string };
}

export interface InPlace {
  position: 'exact' | 'normalized';
  location: Location;
  cause?: Cause;
}

/** The citable content of a source. Text, blocks and PDFs answer the same questions in their own units. */
export interface Body {
  unit: Unit;
  /** How many characters, blocks or pages it has. */
  readonly size: number;
  /** All of its text. For a PDF this reads every page. */
  text(): string;
  /** The location of a span of `text()`. */
  locate(span: Span): Location;
  /** The text at a range, or undefined when the source has no such range. */
  read(range: Span): string | undefined;
  /** Is the quote at this range? */
  check(quote: string, range: Span): InPlace | undefined;
  /** The quote, word for word, wherever it is. `near` is in the body's unit. */
  find(quote: string, near: number): Location | undefined;
  /** The quote letter for letter, even if it begins or ends inside a word. Only text can be cited so. */
  findSlice?(quote: string, near: number): Location | undefined;
  findClose(quote: string, near: number): { location: Location; errors: number } | undefined;
}

export function isWithin({ start, end }: Span, first: number, size: number): boolean {
  return (
    Number.isInteger(start) && Number.isInteger(end) && first <= start && start < end && end <= first + size
  );
}

export function textAround(
  text: string,
  { start, end }: Span,
  length: number,
): ReturnType<Location['around']> {
  // Never cut a surrogate pair in half.
  const before = text.slice(Math.max(0, start - length), start).replace(/^[\udc00-\udfff]/, '');
  const after = text.slice(end, end + length).replace(/[\ud800-\udbff]$/, '');
  return { before: before ? [before] : [], after: after ? [after] : [] };
}

/** What a source holds. Without a body, `problem` says why. */
export interface Content {
  sha256: string | null;
  body?: Body;
  pdf?: Pdf;
  problem?: CitetrailError;
}
