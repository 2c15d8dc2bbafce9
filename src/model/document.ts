import type { DocumentBlock, SearchResultBlock } from './api.ts';
import type { Rect, Span } from './geometry.ts';
import type { Phrase } from './messages/phrase.ts';

/** Ties a stretch of what was sent to the user's file. The span counts code points of text, or blocks. */
export interface Landmark extends Span {
  /** What a footnote says: "clause 2.1", "Prices, row 14", "line 80". */
  label: string;
  /** For text read from a page image: the physical page, from 1, and the box on it. */
  page?: number;
  rect?: Rect;
  /** For a spreadsheet row: its cells, and the header of each. */
  row?: { headers: string[]; cells: string[] };
}

/** What we know of a source beyond what the request says. Plain JSON: it is stored with the Exchange. */
export interface SourceInfo {
  /** The user's own id for the source, and for each of its blocks. They come back on citations. */
  id?: string;
  blockIds?: (string | null)[];
  /** The file that it was read from, without its folder. */
  name?: string;
  /** In order of `start`. */
  map?: Landmark[];
  /** Places that the map does not cover are named by line, because the text is the file itself. */
  lines?: boolean;
  /** Physical pages with no usable text. */
  uncitablePages?: number[];
  /** What a reader should know about the conversion, such as accepted tracked changes. */
  notes?: string[];
  /** What it shows but Claude cannot cite, such as the comments on a PDF. */
  warnings?: string[];
  /** The same notes and warnings, for showing them in another language. */
  notePhrases?: Phrase[];
  warningPhrases?: Phrase[];
  /** The content of a `file` or `url` source, in base64. */
  copy?: string;
  /** The PDF that the text was made from, in base64: a scan, or a filled form. */
  scan?: string;
}

/** A source that is ready to send. */
export interface Document {
  readonly block: DocumentBlock | SearchResultBlock;
  readonly info: SourceInfo;
}
