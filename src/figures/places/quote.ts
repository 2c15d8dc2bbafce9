/** A cited passage in its source. */
export interface Quote {
  text: string;
  title?: string;
  /** Up to `length` characters of the source on each side. Blocks and pages are joined by line ends. */
  around(length: number): { before: string; after: string };
}

/** A stretch of the source, and where the quote lies in it. */
export interface QuoteInSource {
  text: string;
  start: number;
  end: number;
}

export function surroundings(quote: Quote, length: number): QuoteInSource {
  const { before, after } = quote.around(length);
  return { text: before + quote.text + after, start: before.length, end: before.length + quote.text.length };
}
