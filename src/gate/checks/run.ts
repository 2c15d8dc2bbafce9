import type { Exchange } from '../../model/exchange.ts';
import { type Finding, finding } from '../../model/finding.ts';
import {
  countUnchecked,
  coverage,
  isBacked,
  isFactual,
  support,
  traceability,
} from '../../model/measures.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { isInPlace, type Report } from '../../model/report.ts';
import type { RuleId } from '../../model/rules/index.ts';
import type { GateRun, MeasureCount, MeasureName } from '../report.ts';
import type { PlannedRun } from '../runs.ts';
import { checkExpected } from './expected.ts';
import { placesOf } from './parity.ts';
import { explainRetrieval } from './retrieval.ts';
import type { HeldAnswer } from './verdict.ts';

/** What is kept of a run until the rest of its case is in. */
export interface CheckedRun extends Omit<GateRun, 'ok' | 'outcome'> {
  /** Both are absent when there was no whole answer. */
  found?: HeldAnswer;
  counts?: Record<MeasureName, MeasureCount>;
  statesFacts: boolean;
  places?: string[];
}

const BROKEN: RuleId[] = ['api-error', 'stream-cut-off'];
const UNBACKED: RuleId[] = ['expected-citation', 'side-not-cited', 'invented-answer', 'invented-source'];

/** The API failed part of the way. What did arrive says nothing about citations. */
export const apiFailureIn = (findings: readonly Finding[]): Finding | undefined =>
  findings.find(({ rule }) => BROKEN.includes(rule));

export function withoutAnswer({ form, mode, sample }: PlannedRun, ...findings: Finding[]): CheckedRun {
  return { form, mode, sample, answered: null, backed: null, citations: 0, findings, statesFacts: false };
}

export function checkRun(
  run: PlannedRun,
  exchange: Exchange,
  report: Report,
  hasTarget: boolean,
): CheckedRun {
  const { of, form, mode, sample } = run;
  const failure = apiFailureIn(report.findings);
  if (failure) return withoutAnswer(run, failure);
  if (!report.complete) {
    const causes = report.findings.filter((each) => each.claim === undefined && each.citation === undefined);
    const message = phrase('gate.not-whole');
    const isExplained = causes.some(({ rule }) => rule === 'answer-cut-short' || rule === 'stream-damaged');
    const findings = isExplained
      ? causes
      : [...causes, finding('call-failed', { message, path: 'response', fix: phrase('gate.not-whole.fix') })];
    return { ...withoutAnswer(run, ...findings), answer: report.answer };
  }
  const expected = { ...of, checksPlacesElsewhere: !hasTarget || of.forms.length > 1 };
  const judged = checkExpected(report, expected);
  const findings = [...explainRetrieval(judged.findings, exchange, report, expected), ...report.findings];
  const { complete, citations, claims } = report;
  const found = { complete, citations, claims, findings };
  const unchecked = countUnchecked(found);
  const wasStreamed =
    !('content' in Object(exchange.response)) || (hasTarget && Object(exchange.request).stream);
  if (mode === 'streamed' && !wasStreamed) {
    const message = phrase(hasTarget ? 'gate.not-streamed.target' : 'gate.not-streamed');
    findings.push(
      finding('not-streamed', { message, path: 'response', fix: phrase('gate.not-streamed.fix') }),
    );
  }
  return {
    form,
    mode,
    sample,
    answered: judged.answered,
    backed: judged.answered ? isBorneOut(found, judged.findings) : null,
    answer: report.answer,
    citations: report.citations.length,
    findings,
    found,
    counts: {
      traceability: { ...traceability(found), unchecked: unchecked.citations },
      support: { ...support(found), unchecked: unchecked.claims },
      coverage: coverage(found),
      abstention: { passed: Number(judged.abstainedRightly), total: 1 },
    },
    statesFacts: found.claims.some(isFactual),
    places: of.strictParity ? placesOf(report) : undefined,
  };
}

/** Whether the evidence backs the answer. Severities play no part, since lowering a rule does not make evidence good. */
function isBorneOut({ claims, citations }: HeldAnswer, unmet: Finding[]): boolean | null {
  const open = claims.filter((claim) => (claim.decision || isFactual(claim)) && !isBacked(claim));
  const isDoubted = open.some(({ status, decision }) => decision || status !== 'unchecked');
  const isMisplaced = citations.some((each) => each.position !== 'unchecked' && !isInPlace(each));
  if (!citations.length || isDoubted || isMisplaced || unmet.some(({ rule }) => UNBACKED.includes(rule)))
    return false;
  return citations.every(isInPlace) && !open.length ? true : null;
}
