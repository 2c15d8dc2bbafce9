import type { Claim, Report } from '../model/report.ts';
import { excerpt } from '../text/excerpt.ts';
import type { Words } from './words/index.ts';

/** How one cited claim came by its status. */
export interface Decision {
  claim: Claim;
  status: string;
  /** Such as "decided by the judge". Absent when the status says it all, or nothing could decide. */
  by?: string;
  working: string[];
}

export function decisionOf(claim: Claim, words: Words): Decision {
  const { status, decidedBy, model, working = [] } = claim;
  // A report from before `decidedBy` called a claim consistent when it merely shared the passage's words.
  const label = status === 'consistent' && !decidedBy ? words.noConflict : words.status[status];
  const by = decidedBy && decidedBy !== 'verbatim' ? words.decidedBy[decidedBy] : undefined;
  const read = model && decidedBy === 'reader' ? words.aside(excerpt(model, 100)) : '';
  return { claim, status: label, by: by && by + read, working };
}

export function decisionsOf({ claims }: Report, words: Words): Decision[] {
  return claims.filter((claim) => claim.decidedBy).map((claim) => decisionOf(claim, words));
}

/** "Supported, decided by its figures". */
export function decisionText({ status, by }: Decision, words: Words): string {
  return by ? status + words.comma + by : status;
}

/** Some words of the answer, without their Markdown. */
export function plainExcerpt(text: string, length: number): string {
  return excerpt(text.replace(/\*\*|`|^\s*([-*>|]|#+)\s/g, ''), length);
}
