import { type Finding, finding } from '../model/finding.ts';
import type { Judge } from '../model/judge.ts';
import { excerpt } from '../text/excerpt.ts';
import type { Assessed } from './claims.ts';

const STATUSES = { supported: 'supported', unsupported: 'weak', contradicted: 'contradicted' } as const;

/** Lets the judge rule on open claims that have evidence. If it fails, no claim changes. */
export async function applyJudge(assessed: Assessed[], judge: Judge): Promise<Finding[]> {
  const open = assessed.filter(
    ({ claim: { status }, passages }) => passages.length && (status === 'weak' || status === 'unchecked'),
  );
  if (!open.length) return [];
  let rulings: Awaited<ReturnType<Judge>>;
  try {
    rulings = await judge(
      open.map(({ claim, passages }) => ({ claim: claim.text, passages: [...passages] })),
    );
    const isValid =
      Array.isArray(rulings) &&
      rulings.length === open.length &&
      rulings.every((each) => !each || Object.hasOwn(STATUSES, each.verdict));
    if (!isValid) throw new Error('It did not return one verdict, or undefined, for each claim.');
  } catch (error) {
    const cause = excerpt(error instanceof Error ? error.message : String(error), 300);
    return [
      finding('judge-failed', {
        message: `The judge failed, so the claims stay as the rules left them. ${cause}`,
        path: 'response.content',
      }),
    ];
  }
  for (const [index, each] of open.entries()) {
    const ruling = rulings[index];
    // A clipped quote proves no absence, to the judge either.
    if (!ruling || (ruling.verdict === 'unsupported' && each.partial)) continue;
    each.judged = true;
    each.claim.status = STATUSES[ruling.verdict];
    each.claim.reason =
      typeof ruling.reason === 'string' && ruling.reason
        ? ruling.reason
        : `The judge found it ${ruling.verdict}.`;
  }
  return [];
}
