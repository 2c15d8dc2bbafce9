// What people have decided about a suite's answers.
import { type Decision, isAccepted } from '../model/decision.ts';
import { CitetrailError } from '../model/error.ts';
import { isBacked, isFactual } from '../model/measures.ts';
import type { Claim } from '../model/report.ts';
import type { DecisionFile } from '../review/file.ts';
import type { Ledger } from '../review/ledger.ts';
import { newDecision } from '../review/lines.ts';
import { canAccept, citationsOf, claimSubject, concernOf, keyOf } from '../review/subject.ts';
import { excerpt } from '../text/excerpt.ts';
import type { Found } from './checks/policy.ts';
import type { Checked } from './checks/run.ts';
import type { Acceptance } from './options.ts';
import type { GateReport } from './report.ts';
import type { Run } from './runs.ts';
import { quoted, suggest } from './suite/mistake.ts';
import type { Suite } from './suite/shape.ts';

/** By case: what was found in each run. A run with no whole answer has nothing. */
function foundByCase(checked: ReadonlyMap<Run, Checked>): Map<string, (Found | undefined)[]> {
  const cases = new Map<string, (Found | undefined)[]>();
  for (const [{ of }, { found }] of checked) if (!cases.get(of.id)?.push(found)) cases.set(of.id, [found]);
  return cases;
}

function claimsOf(id: string, runs: readonly (Found | undefined)[]) {
  return runs.flatMap(
    (found) =>
      found?.claims.map((claim) => ({ claim, found, subject: claimSubject(found, claim, id) })) ?? [],
  );
}

/** Without every answer of a case, it cannot be told what has gone. */
function lapsedIn(id: string, runs: readonly (Found | undefined)[], ledger: Ledger): Decision[] {
  const subjects = claimsOf(id, runs).map(({ subject }) => subject);
  return runs.includes(undefined) ? [] : ledger.lapsed(id, subjects);
}

/** A sentence that several runs of a case share is counted once. */
export function countDecisions(
  checked: ReadonlyMap<Run, Checked>,
  { cases }: Suite,
  ledger: Ledger,
): GateReport['decisions'] {
  if (ledger.isEmpty) return undefined;
  const [accepted, rejected] = [new Set<string>(), new Set<string>()];
  const ids = new Set(cases.map(({ id }) => id));
  const lapsed = ledger.decisions().filter(({ scope }) => !ids.has(scope));
  for (const [id, runs] of foundByCase(checked)) {
    for (const { claim, subject } of claimsOf(id, runs))
      if (claim.decision) (isAccepted(claim) ? accepted : rejected).add(keyOf(subject));
    lapsed.push(...lapsedIn(id, runs, ledger));
  }
  return { accepted: accepted.size, rejected: rejected.size, lapsed };
}

/** The runs of the cases that are to be accepted. */
export function runsToAccept(runs: readonly Run[], { cases }: Acceptance): Run[] {
  const ids = [...new Set(runs.map(({ of }) => of.id))];
  const unknown = cases.find((id) => !ids.includes(id));
  if (unknown === undefined) return runs.filter(({ of }) => cases.includes(of.id));
  throw new CitetrailError('no-cases', `No case has the id ${quoted(unknown)}.`, {
    next: suggest(unknown, ids),
  });
}

const isOpen = (claim: Claim, found: Found): boolean =>
  !claim.decision && ((isFactual(claim) && !isBacked(claim)) || concernOf(found, claim) !== undefined);

/** Accepts every open claim, and gives a sentence on each. What a person has rejected is not open. */
export function acceptOpen(
  checked: ReadonlyMap<Run, Checked>,
  file: DecisionFile,
  { reason, by }: Acceptance,
): string[] {
  const ledger = file.ledger();
  const decisions = new Map<string, Decision>();
  const notes = new Set<string>();
  for (const [id, runs] of foundByCase(checked)) {
    const open = claimsOf(id, runs).filter(({ claim, found }) => isOpen(claim, found));
    if (!open.length) notes.add(`${id} has no ${runs.some(Boolean) ? 'open claim' : 'answer'} to accept.`);
    const lapsed = lapsedIn(id, runs, ledger);
    for (const { claim, found, subject } of open) {
      const named = `in ${id} (${claim.status}): "${excerpt(claim.text, 200)}"`;
      if (canAccept(citationsOf(found, claim))) {
        const about = { subject, status: claim.status, lapsed };
        decisions.set(keyOf(subject), newDecision(ledger, about, { action: 'accept', reason, by }));
        notes.add(`Accepted ${named}`);
      } else notes.add(`Not accepted, since its quote is out of place, ${named}`);
    }
  }
  if (decisions.size) file.append([...decisions.values()]);
  return [...notes];
}
