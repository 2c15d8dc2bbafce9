import type { Decided } from '../model/decision.ts';
import type { Claim, Report } from '../model/report.ts';
import { excerpt } from '../text/excerpt.ts';
import type { Words } from './words/index.ts';

/** How one claim came by its status. */
export interface Basis {
  claim: Claim;
  status: string;
  /** Such as "decided by the judge". Absent when the status says it all, or nothing could decide. */
  by?: string;
  working: string[];
}

export function basisOf(claim: Claim, words: Words): Basis {
  const { status, decidedBy, model, working = [] } = claim;
  // A report from before `decidedBy` called a claim consistent when it merely shared the passage's words.
  const label = status === 'consistent' && !decidedBy ? words.noConflict : words.status[status];
  const by = decidedBy && decidedBy !== 'verbatim' ? words.decidedBy[decidedBy] : undefined;
  const read = model && decidedBy === 'reader' ? words.aside(excerpt(model, 100)) : '';
  return { claim, status: label, by: by && by + read, working };
}

export function basesOf({ claims }: Report, words: Words): Basis[] {
  return claims.filter((claim) => claim.decidedBy || claim.decision).map((claim) => basisOf(claim, words));
}

/** "Supported, decided by its figures", and then what a person decided, if one has. */
export function basisText({ status, by, claim: { decision } }: Basis, words: Words): string {
  const found = by ? status + words.comma + by : status;
  return decision ? `${found} · ${decisionText(decision, words)}` : found;
}

/** "Accepted by Kim on 2026-03-01 (It only greets the reader.)". */
export function decisionText({ action, by, at, reason }: Decided, words: Words): string {
  const signed = words.signed(words.action[action], excerpt(by, 80), at.slice(0, 10));
  return reason ? signed + words.aside(excerpt(reason, 400)) : signed;
}

/** Some words of the answer, without their Markdown. */
export function plainExcerpt(text: string, length: number): string {
  return excerpt(text.replace(/\*\*|`|^\s*([-*>|]|#+)\s/g, ''), length);
}
