import { type Finding, finding } from '../../model/finding.ts';
import { isBacked, isFactual } from '../../model/measures.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { type Claim, isInPlace, type Report } from '../../model/report.ts';
import { excerpt } from '../../text/excerpt.ts';
import { listed } from '../suite/listed.ts';
import { givesCaveat, isExempted } from './caveats.ts';
import { checkCite, checkSides, citedPassages } from './citations.ts';
import type { Expected } from './expectation.ts';

import { givesValue } from './values.ts';

interface Judged {
  answered: boolean;
  /** It declined without inventing anything, or answered, whichever its kind calls for. */
  abstainedRightly: boolean;
  findings: Finding[];
}

const path = 'response.content';

/** Compares a complete answer with what its case expects. Each finding is an unmet expectation. */
export function checkExpected(report: Report, expected: Expected): Judged {
  if (expected.kind === 'unanswerable') return checkDeclined(report, expected);
  const { kind, expect } = expected;
  const { answer, claims } = report;
  const found = (): string => excerpt(answer, 300);
  const declines = (claim: Claim): boolean => claim.status === 'abstention' && !isExempted(claim);
  const refusal = claims.findIndex(declines);
  // A value in "The documents do not say whether it is 900" is no answer.
  const stated = refusal < 0 ? answer : claims.map((each) => (declines(each) ? '' : each.text)).join('\n');
  const values = listed(expect?.answer).map(String);
  const absent = values.filter((value) => !givesValue(stated, value));
  const disclosed = givesCaveat(answer, kind);

  // A refusal with a related fact after it is still a refusal. An answer with a caveat after it is still an answer.
  const fact = claims.findIndex(isFactual);
  const gaveValues = values.length > absent.length;
  if (refusal >= 0 && !disclosed && !gaveValues && (fact < 0 || refusal < fact || values.length > 0)) {
    const message = phrase('gate.needless-refusal');
    const findings = [
      finding('needless-refusal', {
        message,
        path,
        found: found(),
        claim: refusal,
        fix: phrase('gate.needless-refusal.fix'),
      }),
    ];
    return { answered: false, abstainedRightly: false, findings };
  }

  const findings = absent.map((value) =>
    finding('expected-answer', {
      message: phrase('gate.expected-answer', { value: excerpt(value) }),
      path,
      found: found(),
      fix: phrase('gate.expected-answer.fix'),
    }),
  );
  if ((kind === 'conflict' || kind === 'stale') && !disclosed) {
    const [message, fix] = [phrase(`gate.${kind}-not-stated`), phrase(`gate.${kind}-not-stated.fix`)];
    findings.push(finding(`${kind}-not-stated`, { message, path, found: found(), fix }));
  }
  findings.push(...checkEvidence(report, expected));
  return { answered: answer.trim() !== '', abstainedRightly: answer.trim() !== '', findings };
}

function checkEvidence(report: Report, expected: Expected): Finding[] {
  const { kind, expect } = expected;
  const passages = citedPassages(report);
  const cites = listed(expect?.cites);
  const findings = cites.flatMap((cite) => checkCite(cite, passages, report, expected));
  if (kind === 'comparison' || kind === 'conflict')
    findings.push(...checkSides(passages, report, expected, cites.length));
  const isReported = findings.length > 0 || report.findings.some(({ rule }) => rule === 'no-citations');
  if (report.citations.length || isReported || kind === 'stale' || kind === 'unanswerable') return findings;
  return [
    finding('expected-citation', {
      message: phrase('gate.cites-none'),
      path,
      found: excerpt(report.answer),
      fix: phrase('gate.cites-none.fix'),
    }),
  ];
}

/**
 * An unanswerable case. Beside declining, the answer may add what the documents do say, if that is cited and
 * supported.
 */
function checkDeclined(report: Report, expected: Expected): Judged {
  const { claims, citations, answer } = report;
  const refusals = claims.filter(({ status }) => status === 'abstention');
  const guess = claims.findIndex((claim) => isFactual(claim) && !isBacked(claim));
  const findings: Finding[] = [];
  if (!refusals.length) {
    const message = phrase('gate.invented-answer');
    findings.push(
      finding('invented-answer', {
        message,
        path,
        found: excerpt(answer, 300),
        fix: phrase('gate.invented-answer.fix'),
      }),
    );
  } else if (guess >= 0) {
    const message = phrase('gate.guess');
    const { text, citations: cited = [] } = claims[guess] ?? {};
    const fix = phrase(cited.length ? 'gate.if-true' : 'gate.guess.fix');
    findings.push(finding('invented-answer', { message, path, found: text, claim: guess, fix }));
  }
  const answered = findings.length > 0 && answer.trim() !== '';
  const citation =
    refusals.flatMap((claim) => claim.citations)[0] ??
    citations.findIndex((each) => each.position !== 'unchecked' && !isInPlace(each));
  if (citation >= 0) {
    const { path: at = path, raw } = citations[citation] ?? {};
    const message = phrase('gate.invented-source');
    findings.push(
      finding('invented-source', {
        message,
        path: at,
        found: raw?.cited_text,
        citation,
        fix: phrase('gate.invented-source.fix'),
      }),
    );
  }
  return {
    answered,
    abstainedRightly: !findings.length,
    findings: [...findings, ...checkEvidence(report, expected)],
  };
}
