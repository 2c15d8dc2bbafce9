import { quantities } from '../../figures/quantities.ts';
import { saysOutOfDate, saysSourcesConflict } from '../../language/caveats.ts';
import { isFactual } from '../../model/measures.ts';
import type { Claim, Report } from '../../model/report.ts';
import type { Kind } from '../report.ts';

/** Does a text give the warning that this kind of case calls for? */
export function givesCaveat(text: string, kind: Kind): boolean {
  return kind === 'conflict' ? saysSourcesConflict(text) : kind === 'stale' && saysOutOfDate(text);
}

/**
 * The warning that a case demands is about the documents, and often from a `context` that cannot be cited. So it
 * needs no citation, unless it also slips in a figure other than a date or "the two".
 */
export function excuseCaveats(report: Report, kind: Kind): Report {
  if (kind !== 'conflict' && kind !== 'stale') return report;
  const isCaveat = ({ status, text }: Claim): boolean =>
    status === 'uncited' &&
    givesCaveat(text, kind) &&
    quantities(text).every(({ date, version, loose, value }) => date || version || loose || value === 2);
  const claims = report.claims.map(
    (claim): Claim => (isCaveat(claim) ? { ...claim, status: 'no-claim' } : claim),
  );
  const findings = report.findings.filter(({ rule, claim = -1 }) => {
    if (rule === 'uncited-claim') return claims[claim] === report.claims[claim];
    return rule === 'no-citations' ? claims.some(isFactual) : rule !== 'stale-source' || kind !== 'stale';
  });
  return { ...report, claims, findings };
}
