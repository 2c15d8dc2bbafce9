import type { Correction, Subject } from '../../../model/decision.ts';
import { CitetrailError } from '../../../model/error.ts';
import type { Exchange } from '../../../model/exchange.ts';
import type { Finding } from '../../../model/finding.ts';
import { asPhrase, phrase } from '../../../model/messages/phrase.ts';
import type { CheckedCitation, Passage } from '../../../model/report.ts';
import type { ReviewSettings, ShownItem } from '../protocol.ts';

/** One claim or value that a person can decide on. */
export interface ReviewItem
  extends Pick<ShownItem, 'name' | 'status' | 'reason' | 'reasonPhrase' | 'readAs' | 'context'> {
  subject: Subject;
  citations: CheckedCitation[];
  suggestion?: Passage;
  /** Something speaks against it, even if its status is a pass. */
  isDoubted: boolean;
  /** It has no usable value, so there is nothing to accept. */
  isBlank?: boolean;
  /** Which document or answer of the material it belongs to. */
  record: number;
}

/** A document or a case that got no answer, with the finding that says why. */
export function unanswered(name: string, { message, phrase: why, fix, fixPhrase }: Finding): CitetrailError {
  return new CitetrailError(
    'nothing-to-check',
    phrase('review.no-answer', { name, problem: why ?? message }),
    {
      next: fixPhrase ?? (fix ? asPhrase(fix) : phrase('review.no-answer.next')),
    },
  );
}

/** A saved run, a suite or a log, as the review needs it. Sources stay on disk until their item is shown. */
export interface Material extends Pick<ReviewSettings, 'kind'> {
  items: ReviewItem[];
  exchange(item: ReviewItem): Promise<Exchange | undefined>;
  /** Checks corrected words against the chosen passage, or else against the item's own quotes. */
  check(item: ReviewItem, text: string, passage: Passage | undefined): Promise<Correction>;
  /** The item's answer as a gate suite. */
  gateCase?(item: ReviewItem): Promise<string>;
}
