import type { Landmark } from './document.ts';
import type { Rect, Span } from './geometry.ts';
import type { Phrase } from './messages/template.ts';

/** Characters are code points from 0, blocks count from 0, pages from 1. Every end is exclusive. */
export type Unit = 'char' | 'block' | 'page';

export interface PassagePage {
  /** The position in the file, from 1. */
  page: number;
  /** The number printed on it, when the PDF has labels. */
  label?: string;
  /** One for each line. */
  rects: Rect[];
}

/** A piece of a source, in the source's own words. */
export interface Passage {
  text: string;
  /** The source's title or file name, and the place in it, as a footnote would give them. */
  title: string;
  place: string;
  /** The title and place as messages that can be translated. Absent when they are only the source's own words. */
  titlePhrase?: Phrase;
  placePhrase?: Phrase;
  /** An index into `Report.sources`. Web results have a `url` instead. */
  source?: number;
  url?: string;
  range?: Span & { unit: Unit };
  pages?: PassagePage[];
  /** The user's own ids: of the cited blocks, or else of the source. */
  ids?: string[];
  /** A web quote that the API cut short. */
  clipped?: boolean;
  /** Only with the `context` option: text on each side, or one entry for each neighbouring block. */
  before?: string[];
  after?: string[];
  /** Only with the `context` option: the spreadsheet rows that the passage touches. */
  rows?: ({ label: string; phrase?: Phrase } & NonNullable<Landmark['row']>)[];
}
