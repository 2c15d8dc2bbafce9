import type { Phrase } from './messages/template.ts';
import type { Passage } from './passage.ts';

/** What a decision is about. When any of it changes, the decision lapses. */
export interface Subject {
  kind: 'claim' | 'field';
  /** A gate case's id, a run's document, or the question of a logged answer. */
  scope: string;
  /** The path of a value, such as `parties[1].name`. Its indexes are only shown, so a list may be reordered. */
  field?: string;
  /** Tells apart subjects that are otherwise alike, such as equal cells of two records. */
  within?: string;
  /** The sentence, or the value as the model wrote it. */
  text: string;
  quotes: string[];
}

export type Action = 'accept' | 'reject' | 'correct';

export interface Correction {
  /** As the person typed it. */
  text: string;
  /** Of a field: the text read as the field's type, in JSON. Null when the document does not state it. */
  value?: unknown;
  /** The quote that the person chose, or else the one that the model cited. */
  passage?: Passage;
  /** What the checker makes of the text and that quote: a field's status, or a claim's. */
  status: string;
  reason?: string;
  reasonPhrase?: Phrase;
}

/** What a person decided, as a Report or an export shows it. */
export interface Decided {
  action: Action;
  reason: string;
  by: string;
  /** In ISO 8601. */
  at: string;
  correction?: Correction;
}

/** One line of a decisions file. */
export interface Decision extends Decided, Subject {
  formatVersion: 1;
  id: string;
  /** What the checker said at the time: a claim's status, or a field's. */
  status: string;
  /** The ids of the earlier decisions that this one overrules. Naming them makes line order and clocks irrelevant. */
  replaces?: string[];
  /** The ids of lapsed decisions that this one follows up. They are no longer reported as lapsed. */
  follows?: string[];
}

/** A line that takes a decision back. What that decision replaced is in force again. */
export interface Undo extends Pick<Decision, 'formatVersion' | 'id' | 'by' | 'at'> {
  action: 'undo';
  undoes: string;
}

export type DecisionLine = Decision | Undo;

export function isAccepted({ decision }: { decision?: Decided }): boolean {
  return decision?.action === 'accept';
}

export const isDecisionsFile = (path: string): boolean => /(?:^|[.\\/])decisions\.jsonl$/i.test(path);
