import type { ApiCitation } from '../../model/api.ts';
import { type Finding, finding } from '../../model/finding.ts';
import type { Phrase } from '../../model/messages/phrase.ts';
import type { CheckedCitation } from '../../model/report.ts';
import type { Location } from '../../sources/body.ts';
import type { Source } from '../../sources/open.ts';
import type { CitationTarget } from '../../sources/target.ts';

/** A citation that has a quote and names a place. */
export interface CitedQuote {
  raw: ApiCitation;
  quote: string;
  target: CitationTarget;
  path: string;
  /** How many characters to attach on each side of its passage. */
  context: number;
}

/** What the position check found out about one citation. */
export interface Verdict extends Pick<CheckedCitation, 'position' | 'passage' | 'cause' | 'changes'> {
  findings: Finding[];
  /** Where the passage is, for checks that need more of its source. */
  at?: { source: Source; location: Location };
}

export function unchecked(path: string, message: Phrase, fix: Phrase | undefined): Verdict {
  return { position: 'unchecked', findings: [finding('quote-unchecked', { message, path, fix })] };
}
