import { quantities } from '../../figures/quantities.ts';
import { sameValue } from '../../figures/values.ts';
import { saysOutOfDate, saysSourcesConflict } from '../../language/caveats.ts';
import { statementsIn, urgesCaution } from '../../language/expectations.ts';
import { tokenize } from '../../language/tokens.ts';
import { isFactual } from '../../model/measures.ts';
import type { Claim, Report } from '../../model/report.ts';
import type { Kind } from '../report.ts';
import type { Expected } from './expectation.ts';

/** Does a text give the warning that this kind of case calls for? */
export function givesCaveat(text: string, kind: Kind): boolean {
  return kind === 'conflict' ? saysSourcesConflict(text) : kind === 'stale' && saysOutOfDate(text);
}

/**
 * The claims and findings that a case is held to. The warning that it demands is about the documents, and often from
 * a `context` that cannot be cited, so a sentence that gives only that warning is not counted as a claim.
 */
export function beyondCaveats(report: Report, expected: Expected): Pick<Report, 'claims' | 'findings'> {
  if (expected.kind !== 'conflict' && expected.kind !== 'stale') return report;
  const claims = report.claims.map(
    (claim): Claim => (isOnlyCaveat(claim, report, expected) ? { ...claim, status: 'no-claim' } : claim),
  );
  const findings = report.findings.filter(({ rule, claim = -1 }) => {
    if (rule === 'uncited-claim') return claims[claim] === report.claims[claim];
    return rule !== 'no-citations' || claims.some(isFactual);
  });
  return { claims, findings };
}

function isOnlyCaveat({ status, text }: Claim, report: Report, expected: Expected): boolean {
  const { kind } = expected;
  if (status !== 'uncited' || !givesCaveat(text, kind)) return false;
  const isRemark = (part: string): boolean =>
    givesCaveat(part, kind) || urgesCaution(part) || !tokenize(part).words.length;
  // "The two documents" counts the sources.
  const figures = quantities(text).filter(({ loose, unit, value }) => !loose && (unit || value !== 2));
  const known = figures.length ? quantities(saidOfSources(report, expected)) : [];
  return (
    statementsIn(text).every(isRemark) &&
    figures.every((each) => (each.date || each.version) && known.some((other) => sameValue(each, other)))
  );
}

/** Where the date or version in a warning can have come from. */
function saidOfSources({ sources, citations, findings }: Report, { shelf = [] }: Expected): string {
  return [
    ...sources.map(({ title }) => title),
    ...citations.map(({ passage }) => passage?.text),
    ...findings.map(({ rule, message }) => rule === 'stale-source' && message),
    ...shelf.flatMap((each) => [Object(each.in(each.own).block).context, each.text]),
  ]
    .filter(Boolean)
    .join('\n');
}
