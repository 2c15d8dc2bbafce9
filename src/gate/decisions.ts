// What people have decided about a suite's answers.

import { type Decision, isAccepted } from '../model/decision.ts';
import { CitetrailError } from '../model/error.ts';
import { isBacked, isFactual } from '../model/measures.ts';
import { inEnglish, type Phrase, phrase } from '../model/messages/phrase.ts';
import type { Claim } from '../model/report.ts';
import type { DecisionFile } from '../review/file.ts';
import type { Ledger } from '../review/ledger.ts';
import { newDecision } from '../review/lines.ts';
import { canAccept, citationsOf, claimSubject, concernOf, keyOf } from '../review/subject.ts';
import { excerpt } from '../text/excerpt.ts';
import type { CheckedRun } from './checks/run.ts';
import type { HeldAnswer } from './checks/verdict.ts';
import type { Acceptance } from './options.ts';
import type { GateReport } from './report.ts';
import type { PlannedRun } from './runs.ts';
import { clipped, suggest } from './suite/mistake.ts';
import type { Suite } from './suite/shape.ts';

/** By case: what was found in each run. A run with no whole answer has nothing. */
function foundByCase(checked: ReadonlyMap<PlannedRun, CheckedRun>): Map<string, (HeldAnswer | undefined)[]> {
  const cases = new Map<string, (HeldAnswer | undefined)[]>();
  for (const [{ of }, { found }] of checked) if (!cases.get(of.id)?.push(found)) cases.set(of.id, [found]);
  return cases;
}

function claimsOf(id: string, runs: readonly (HeldAnswer | undefined)[]) {
  return runs.flatMap(
    (found) =>
      found?.claims.map((claim) => ({ claim, found, subject: claimSubject(found, claim, id) })) ?? [],
  );
}

/**
 * The decisions on sentences that the case no longer has. None lapses while a run lacks its answer, which may have
 * them.
 */
function lapsedIn(id: string, runs: readonly (HeldAnswer | undefined)[], ledger: Ledger): Decision[] {
  const subjects = claimsOf(id, runs).map(({ subject }) => subject);
  return runs.includes(undefined) ? [] : ledger.lapsed(id, subjects);
}

/** A sentence that several runs of a case share is counted once. */
export function countDecisions(
  checked: ReadonlyMap<PlannedRun, CheckedRun>,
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
export function runsToAccept(runs: readonly PlannedRun[], { cases }: Acceptance): PlannedRun[] {
  const ids = [...new Set(runs.map(({ of }) => of.id))];
  const unknown = cases.find((id) => !ids.includes(id));
  if (unknown === undefined) return runs.filter(({ of }) => cases.includes(of.id));
  throw new CitetrailError('no-cases', phrase('gate.accept.unknown', { id: clipped(unknown) }), {
    next: suggest(unknown, ids),
  });
}

const isOpen = (claim: Claim, found: HeldAnswer): boolean =>
  !claim.decision && ((isFactual(claim) && !isBacked(claim)) || concernOf(found, claim) !== undefined);

/** Accepts every open claim, and gives a sentence on each. What a person has rejected is not open. */
export function acceptOpen(
  checked: ReadonlyMap<PlannedRun, CheckedRun>,
  file: DecisionFile,
  { reason, by }: Acceptance,
): Phrase[] {
  const ledger = file.ledger();
  const decisions = new Map<string, Decision>();
  // The runs of a case often share a sentence, which is then named once.
  const notes = new Map<string, Phrase>();
  const note = (each: Phrase): unknown => notes.set(inEnglish(each), each);
  for (const [id, runs] of foundByCase(checked)) {
    const open = claimsOf(id, runs).filter(({ claim, found }) => isOpen(claim, found));
    if (!open.length)
      note(phrase(runs.some(Boolean) ? 'gate.accept.no-claim' : 'gate.accept.no-answer', { id }));
    const lapsed = lapsedIn(id, runs, ledger);
    for (const { claim, found, subject } of open) {
      const named = { id, status: claim.status, text: excerpt(claim.text, 200) };
      if (canAccept(citationsOf(found, claim))) {
        const about = { subject, status: claim.status, lapsed };
        decisions.set(keyOf(subject), newDecision(ledger, about, { action: 'accept', reason, by }));
        note(phrase('gate.accepted', named));
      } else note(phrase('gate.not-accepted', named));
    }
  }
  if (decisions.size) file.append([...decisions.values()]);
  return [...notes.values()];
}
