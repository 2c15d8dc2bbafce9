import type { Finding } from '../../model/finding.ts';
import type { CheckedCitation } from '../../model/report.ts';
import type { Location } from '../../sources/body.ts';
import type { Source } from '../../sources/open.ts';

/** What the position check found out about one citation. */
export interface Verdict extends Pick<CheckedCitation, 'position' | 'passage' | 'cause'> {
  findings: Finding[];
  /** Where the passage is, for checks that need more of its source. */
  at?: { source: Source; location: Location };
}
