import type { Quote } from '../figures/check.ts';
import type { Wording } from '../model/messages/phrase.ts';
import type { Claim } from '../model/report.ts';

/** A cited passage, with the source that can explain it. Use one object for one citation: readings are cached by it. */
export interface Evidence extends Quote {
  /**
   * The start of the source, where terms are defined. Use one object for one source, since its definitions are cached
   * by it.
   */
  source?: { opening(): string };
}

/** A sentence to be judged. */
export interface Assertion {
  /** As a whole sentence with no Markdown. */
  text: string;
  /** Its clauses, each with the passages that are cited for it. */
  parts: { text: string; evidence: Evidence[] }[];
  /** The heading and lead-in that it stands under. */
  leadIn: string;
  /** The sentences on each side, which may state a condition for it. */
  nearby: string;
  /**
   * Some of its evidence cannot be seen, as with a web quote that the API cut short. What seems missing may be there.
   */
  partial: boolean;
}

/** What every claim of an answer is checked with. */
export interface Setting {
  question: string;
  /** All that the answer cites. A sum may draw on it. */
  cited: Evidence[];
}

/** Both sides' words for a disagreement: `expected` in the answer, and `found` in the source. */
export interface Conflict {
  kind: 'quantity' | 'negation' | 'direction' | 'party';
  expected: string;
  found: string;
}

export interface Support extends Pick<Claim, 'status' | 'decidedBy' | 'model' | 'score' | 'working'> {
  reason?: Wording;
  conflict?: Conflict;
}

/** Evidence that is a text by itself, with nothing around it. */
export const plainEvidence = (text: string): Evidence => ({
  text,
  around: () => ({ before: '', after: '' }),
});
