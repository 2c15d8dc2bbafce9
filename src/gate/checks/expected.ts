import { type Finding, finding } from '../../model/finding.ts';
import { isBacked, isFactual } from '../../model/measures.ts';
import { isInPlace, type Report } from '../../model/report.ts';
import { excerpt } from '../../text/excerpt.ts';
import { listed } from '../suite/listed.ts';
import { beyondCaveats, givesCaveat } from './caveats.ts';
import { checkCite, checkSides, citedPassages } from './citations.ts';
import type { Expected } from './expectation.ts';
import { type Found, IF_TRUE } from './policy.ts';
import { givesValue } from './values.ts';

interface Judged {
  answered: boolean;
  /** It declined without inventing anything, or answered, whichever its kind calls for. */
  abstainedRightly: boolean;
  findings: Finding[];
}

const path = 'response.content';

/** Holds a whole answer against what is expected of it. `found` adds what is unmet to what `verify` found. */
export function checkAnswer(report: Report, expected: Expected): Judged & { found: Found } {
  const { claims, findings } = beyondCaveats(report, expected);
  const judged = checkExpected(claims === report.claims ? report : { ...report, claims, findings }, expected);
  const { complete, citations } = report;
  return { ...judged, found: { complete, citations, claims, findings: [...judged.findings, ...findings] } };
}

function checkExpected(report: Report, expected: Expected): Judged {
  if (expected.kind === 'unanswerable') return checkDeclined(report, expected);
  const { kind, expect } = expected;
  const { answer, claims } = report;
  const found = (): string => excerpt(answer, 300);
  const refusal = claims.findIndex(({ status }) => status === 'abstention');
  // A value in "The documents do not say whether it is 900" is no answer.
  const stated =
    refusal < 0 ? answer : claims.map((each) => (each.status === 'abstention' ? '' : each.text)).join('\n');
  const values = listed(expect?.answer).map(String);
  const absent = values.filter((value) => !givesValue(stated, value));
  const disclosed = givesCaveat(answer, kind);

  // A refusal with a related fact after it is still a refusal. An answer with a caveat after it is still an answer.
  const fact = claims.findIndex(isFactual);
  const gaveValues = values.length > absent.length;
  if (refusal >= 0 && !disclosed && !gaveValues && (fact < 0 || refusal < fact || values.length > 0)) {
    const message = 'The answer declines, although the documents answer the question.';
    const findings = [finding('needless-refusal', { message, path, found: found(), claim: refusal })];
    return { answered: false, abstainedRightly: false, findings };
  }

  const findings = absent.map((value) =>
    finding('expected-answer', {
      message: `The answer does not give "${excerpt(value)}".`,
      path,
      found: found(),
    }),
  );
  if (kind === 'conflict' && !disclosed)
    findings.push(
      finding('conflict-not-stated', {
        message: 'The answer does not say that the sources conflict.',
        path,
        found: found(),
      }),
    );
  if (kind === 'stale' && !disclosed)
    findings.push(
      finding('stale-not-stated', {
        message: 'The answer does not say that a source is out of date.',
        path,
        found: found(),
      }),
    );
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
      message: 'The answer cites nothing.',
      path,
      found: excerpt(report.answer),
    }),
  ];
}

/** It may add what the documents do say, if that is cited and borne out. */
function checkDeclined(report: Report, expected: Expected): Judged {
  const { claims, citations, answer } = report;
  const refusals = claims.filter(({ status }) => status === 'abstention');
  const guess = claims.findIndex((claim) => isFactual(claim) && !isBacked(claim));
  const findings: Finding[] = [];
  if (!refusals.length) {
    const message = 'The answer does not decline, although the documents do not answer the question.';
    findings.push(finding('invented-answer', { message, path, found: excerpt(answer, 300) }));
  } else if (guess >= 0) {
    const message = 'The answer declines, and also states something that no passage was found to show.';
    const { text, citations: cited = [] } = claims[guess] ?? {};
    const fix = cited.length ? IF_TRUE : undefined;
    findings.push(finding('invented-answer', { message, path, found: text, claim: guess, fix }));
  }
  const answered = findings.length > 0 && answer.trim() !== '';
  const citation =
    refusals.flatMap((claim) => claim.citations)[0] ??
    citations.findIndex((each) => each.position !== 'unchecked' && !isInPlace(each));
  if (citation >= 0) {
    const { path: at = path, raw } = citations[citation] ?? {};
    const message = 'The answer gives a source for what the documents do not say.';
    findings.push(finding('invented-source', { message, path: at, found: raw?.cited_text, citation }));
  }
  return {
    answered,
    abstainedRightly: !findings.length,
    findings: [...findings, ...checkEvidence(report, expected)],
  };
}
