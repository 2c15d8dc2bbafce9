// The warning that a `conflict` or `stale` case demands is about the documents, and often comes from a `context` that
// cannot be cited. So a sentence that gives only that warning needs no citation.

import { quantities } from '../../figures/quantities.ts';
import { sameValue } from '../../figures/values.ts';
import { saysOutOfDate, saysSourcesConflict } from '../../language/caveats.ts';
import { statementsIn, urgesCaution } from '../../language/expectations.ts';
import { tokenize } from '../../language/tokens.ts';
import { isFactual } from '../../model/measures.ts';
import { because, phrase } from '../../model/messages/phrase.ts';
import type { Claim, Report } from '../../model/report.ts';
import { checkSupport, type Policy } from '../../verify/support/support.ts';
import type { CaseKind } from '../report.ts';
import type { Expected } from './expectation.ts';

/** Does a text give the warning that this kind of case calls for? */
export function givesCaveat(text: string, kind: CaseKind): boolean {
  return kind === 'conflict' ? saysSourcesConflict(text) : kind === 'stale' && saysOutOfDate(text);
}

/** How `verify` is to read the answer of a case. */
export function policyFor(expected: Expected): Policy {
  if (expected.kind !== 'conflict' && expected.kind !== 'stale') return checkSupport;
  return async (answer, verdicts, sources, options) => {
    const support = await checkSupport(answer, verdicts, sources, options);
    const exempted = exemptCaveats({ ...support, sources, citations: options.citations }, expected);
    return { ...support, ...exempted, statesFacts: support.statesFacts && exempted.claims.some(isFactual) };
  };
}

type AnswerParts = Pick<Report, 'claims' | 'citations' | 'findings'> & {
  sources: readonly { title: string | null }[];
};

const ONLY_CAVEAT = phrase('gate.only-caveat');

export const isExempted = ({ reasonPhrase }: Claim): boolean => reasonPhrase === ONLY_CAVEAT;

/** The claims and findings, with each sentence that only gives the warning no longer counted as an uncited fact. */
export function exemptCaveats(answer: AnswerParts, expected: Expected): Pick<Report, 'claims' | 'findings'> {
  const caveats = answer.claims.filter((claim) => isOnlyCaveat(claim, answer, expected));
  if (!caveats.length) return { claims: answer.claims, findings: answer.findings };
  const statesFacts = answer.claims.some((claim) => isFactual(claim) && !caveats.includes(claim));
  // In a `stale` case, an answer that only says that the source is out of date counts as an abstention.
  const status = expected.kind === 'stale' && !statesFacts ? 'abstention' : 'no-claim';
  const claims = answer.claims.map(
    (claim): Claim => (caveats.includes(claim) ? { ...claim, status, ...because(ONLY_CAVEAT) } : claim),
  );
  const findings = answer.findings.filter(({ rule, claim = -1 }) =>
    rule === 'uncited-claim'
      ? claims[claim] === answer.claims[claim]
      : rule !== 'no-citations' || statesFacts,
  );
  return { claims, findings };
}

function isOnlyCaveat({ status, text }: Claim, answer: AnswerParts, expected: Expected): boolean {
  const { kind } = expected;
  if (status !== 'uncited' || !givesCaveat(text, kind)) return false;
  const isRemark = (part: string): boolean =>
    givesCaveat(part, kind) || urgesCaution(part) || !tokenize(part).words.length;
  // A bare "two", as in "the two documents", is no fact from them.
  const figures = quantities(text).filter(({ loose, unit, value }) => !loose && (unit || value !== 2));
  const known = figures.length ? quantities(saidOfSources(answer, expected)) : [];
  return (
    statementsIn(text).every(isRemark) &&
    figures.every((each) => (each.date || each.version) && known.some((other) => sameValue(each, other)))
  );
}

/** Where the date or version in a warning can have come from. */
function saidOfSources({ sources, citations, findings }: AnswerParts, { shelf = [] }: Expected): string {
  return [
    ...sources.map(({ title }) => title),
    ...citations.map(({ passage }) => passage?.text),
    ...findings.map(({ rule, message }) => rule === 'stale-source' && message),
    ...shelf.flatMap((each) => [Object(each.in(each.own).block).context, each.text]),
  ]
    .filter(Boolean)
    .join('\n');
}
