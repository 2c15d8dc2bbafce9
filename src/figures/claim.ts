import type { Span } from '../model/geometry.ts';
import type { Phrase } from '../model/messages/phrase.ts';
import type { Quote } from './places/quote.ts';

export interface FigureClaim {
  /** A whole sentence with no Markdown. A table row reads "Header: cell; Header: cell". */
  text: string;
  /** The heading, lead-in or label that it stands under. It may name the year or the row, and is not checked. */
  leadIn?: string;
  /** Empty for an uncited sentence. */
  quotes: Quote[];
  /** The user's question, whose numbers may take part in a sum. */
  question?: string;
  /** What the rest of the answer cites. A sum may draw on it, but a plain figure must be in `quotes`. */
  others?: Quote[];
}

export interface SpelledOut {
  /** The claim, with a value or a sum in brackets in a figure's place. */
  text: string;
  /** The claim's quotes, and any others of the answer that a term comes from. */
  quotes: Quote[];
}

export interface FigureCheck {
  /**
   * `none`: it states no figure. `proven`: its figures are right and it says nothing else. `agree`: its figures are
   * right, and its other words are still to be read. `unshown`: a figure is neither found nor worked out,
   * or differs from a value that it may not mean.
   */
  verdict: 'none' | 'proven' | 'agree' | 'unshown' | 'conflict';
  /** For `unshown` and `conflict`. */
  reason?: Phrase;
  /** For `conflict`: the answer's words, and the source's or the right result. */
  conflict?: { expected: string; found: string };
  /** The sums, as they are shown to the user. */
  working?: string[];
  /** Set when a figure is worked out, or is the user's own. The reader is then given this, and not the claim. */
  workedOut?: SpelledOut;
  /** Each figure that a quote spells in another way, so that the reader can be given one spelling on both sides. */
  respelled?: { claim: Span; source: string }[];
}
