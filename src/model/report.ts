import type { ApiCitation, Usage } from './api.ts';
import type { Decided } from './decision.ts';
import type { Exchange, Origin, SourceRef } from './exchange.ts';
import type { Finding } from './finding.ts';
import type { Span } from './geometry.ts';
import type { StoredRuling } from './judge.ts';
import type { Phrase } from './messages/template.ts';
import type { Passage, Unit } from './passage.ts';

export type { Passage, PassagePage, Unit } from './passage.ts';

export type Position = 'exact' | 'normalized' | 'moved' | 'altered' | 'missing' | 'unchecked';

export type ClaimStatus =
  'consistent' | 'supported' | 'weak' | 'contradicted' | 'uncited' | 'abstention' | 'no-claim' | 'unchecked';

/**
 * `passed`: every factual claim is cited, in place and supported. `failed`: there is an error. `review`: the rest, and
 * what passage search found.
 */
export type Outcome = 'passed' | 'review' | 'failed';

/** What gave a cited claim its status. */
export type Decider = 'verbatim' | 'figures' | 'rule' | 'reader' | 'judge';

export type Cause =
  | 'utf16-offsets'
  | 'line-ends'
  | 'byte-offsets'
  | 'inclusive-end'
  | 'pages-from-zero'
  | 'printed-page-labels'
  | 'blocks-reordered'
  | 'sources-renumbered'
  | 'source-edited'
  | 'damaged-in-transport'
  | 'title-quoted'
  | 'wrong-type'
  | 'wrong-range';

export interface ReportSource extends SourceRef {
  /** Absent when there is no text: a `file` or `url` source with no local copy. */
  unit?: Unit;
  title: string | null;
  path: string;
  /** Of the PDF's bytes, of the text in UTF-8, or of the blocks' texts as a JSON array. */
  sha256: string | null;
  id?: string;
  name?: string;
  url?: string;
  uncitablePages?: number[];
}

/** Words that differ between a quote and its source. The span on one side is empty if words were dropped or added. */
export interface QuoteChange {
  /** In `raw.cited_text`. */
  quote: Span;
  /** In `passage.text`. */
  passage: Span;
}

export interface CheckedCitation {
  type: string;
  position: Position;
  path: string;
  /** The text block that carries it, in `Report.answer`. */
  span: Span;
  /** As the response gave it. */
  raw: ApiCitation;
  /** Where the quote really is: for `moved` and `altered`, not the place that was cited. */
  passage?: Passage;
  cause?: Cause;
  /** For `altered`: what differs, in order. */
  changes?: QuoteChange[];
}

export interface Claim {
  text: string;
  /** In `Report.answer`. */
  span: Span;
  status: ClaimStatus;
  /** Indexes into `Report.citations`. */
  citations: number[];
  decidedBy?: Decider;
  /** The reader model that read it. */
  model?: string;
  /** From 0 to 1: how well the passages back it. */
  score?: number;
  /** In English, or in a judge's own words. `reasonPhrase` gives the key and parameters of one that is ours. */
  reason?: string;
  reasonPhrase?: Phrase;
  /** The sums behind its figures, such as "(4,812 − 4,390) ÷ 4,390 = 9.6%". */
  working?: string[];
  /** A passage that might back it. Never counted as a citation. */
  suggestion?: Passage;
  /** A passage of another source that gives another value for the same fact. */
  disagreeing?: Passage;
  /** What a person decided. It says whether the claim passes; `status` stays what the checker found. */
  decision?: Decided;
}

/** A cited page, as a `data:` URL. */
export interface PageImage {
  source: number;
  page: number;
  width: number;
  height: number;
  /** Empty when the picture was left out to keep the report small. A view then shows the passage as text. */
  url: string;
}

export interface Report {
  formatVersion: 1;
  /** False when any finding is an error. */
  ok: boolean;
  outcome: Outcome;
  /** False when the stream was cut off, or the model stopped early or paused for a tool. */
  complete: boolean;
  origin?: Origin;
  ids?: Exchange['ids'];
  model?: string;
  /** The text of the user's last turn. */
  question?: string;
  /** The text blocks, joined with nothing between. */
  answer: string;
  usage?: Usage;
  sources: ReportSource[];
  citations: CheckedCitation[];
  claims: Claim[];
  findings: Finding[];
  /** The judge's rulings. Store them as the Exchange's `rulings`, and checking it again needs no judge. */
  rulings?: StoredRuling[];
  /** Only with the `context` option. */
  pageImages?: PageImage[];
}

/** The quote is at the place that its citation names. */
export function isInPlace({ position }: { position: Position }): boolean {
  return position === 'exact' || position === 'normalized';
}
