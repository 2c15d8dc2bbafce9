// What the review page and its server tell each other.

import type { Action, Correction, Decision, Subject } from '../../model/decision.ts';
import type { Span } from '../../model/geometry.ts';
import type { Language, Phrase } from '../../model/messages/template.ts';
import type { PageImage, Passage, Position } from '../../model/report.ts';

export interface ReviewSettings {
  path: string;
  by: string;
  kind: 'run' | 'suite' | 'log';
  /** From `--language`. Without it, the page follows the browser. */
  language?: Language;
}

export const VIEWS = ['queue', 'decided', 'all'] as const;
export type ListView = (typeof VIEWS)[number];

/** An item as the list shows it. */
export interface ListedItem {
  id: number;
  /** The document, the case or the line of the log. */
  name: string;
  field?: string;
  text: string;
  status: string;
  doubt: number;
  /** Absent while the item is open. */
  action?: Action;
}

export interface ShownItem extends ListedItem {
  kind: Subject['kind'];
  reason?: string;
  reasonPhrase?: Phrase;
  /** Of a field: the typed value that would be accepted, when it differs from the text. */
  readAs?: string;
  /** Around a claim: the question, and the answer on each side of it. */
  context?: { question: string; before: string; after: string };
  quotes: {
    text: string;
    position: Position;
    passage?: Passage;
  }[];
  /** Why it cannot be accepted. */
  bar?: 'position' | 'value';
  /** It passed, and is in the queue so that misses are counted. */
  isSample: boolean;
  standing: Decision[];
  isDisputed: boolean;
  lapsed: Decision[];
}

/** One item of a view, and the stretch of the list around it. The page never holds more, however long the run. */
export interface ListPosition {
  at: number;
  total: number;
  from: number;
  lines: ListedItem[];
  item?: ShownItem;
  progress: { decided: number; total: number };
}

/** Offsets are into the source's whole text. */
export interface PickedQuote extends Span {
  source: number;
}

export interface SourceView {
  titles: string[];
  source: number;
  /** The pages of a PDF, or else a stretch of the text. */
  pages?: { passage: Passage; images: PageImage[] };
  text?: { from: number; shown: string; length: number; marks: Span[]; found?: Span };
}

export interface Proposal {
  action: Action;
  reason: string;
  by: string;
  /** The ids of the standing decisions that the page showed. */
  seen: string[];
  text?: string;
  quote?: PickedQuote;
  /** Saves a correction although the checker doubts it. */
  anyway?: boolean;
}

/** `stale`: someone else has decided since the page was drawn. Only `saved` has changed anything. */
export type DecisionReply = { saved: string } | { doubted: Correction } | { stale: true };
