import { isAccepted } from '../model/decision.ts';
import { countUnchecked, coverage, support, traceability } from '../model/measures.ts';
import type { Claim, Outcome, Report } from '../model/report.ts';
import { currentOutcome, shownOutcomeIn } from '../model/summary.ts';
import { type Basis, basesOf } from './basis.ts';
import { type Note, notesOf } from './notes.ts';
import { type Problem, problemsOf } from './problems.ts';
import { type Badge, claimTone, OUTCOME_TONES, toneOf } from './tone.ts';
import { reportIn, type Translate } from './translate.ts';
import { languageOf, type Words, wordsFor } from './words/index.ts';

/** One answer as a reader meets it. Every format draws an answer from this, so that they agree. */
export interface Review {
  /** With our words in the reader's language. */
  report: Report;
  words: Words;
  outcome: Outcome;
  /** The outcome, in words. */
  verdict: Badge;
  /** What stands beside it, such as "2 of 3 citations in place". */
  counts: string[];
  /** What a reader must know before reading the answer. */
  notices: string[];
  problems: Problem[];
  /** For each claim, what stands after it, if anything. */
  flags: (Badge | undefined)[];
  notes: Note[];
  /** For each citation, its note. */
  noteOf: Note[];
  bases: Basis[];
  /** The messages of findings that are only notes, each once. */
  remarks: string[];
}

/** `tag` is a language tag, such as "zh-CN". Without one, the reader's language is that of the answer. */
export function reviewOf(original: Report, tag: string | undefined, translate: Translate): Review {
  const language = languageOf(tag, original.answer);
  const [report, words] = [reportIn(language, original, translate), wordsFor(language)];
  const { citations, claims, findings, origin, complete } = report;
  const outcome = shownOutcomeIn(report);
  const problems = problemsOf(report, words);
  const problemOf = new Map(problems.map((each) => [each.sentence, each]));
  const noteOf = notesOf(citations, problems, words);
  return {
    report,
    words,
    outcome,
    verdict:
      origin?.offline && currentOutcome(report) === 'passed'
        ? { tone: 'unchecked', text: citations.length ? words.searchFound : words.searchMissed }
        : { tone: OUTCOME_TONES[outcome], text: words.outcome[outcome] },
    counts: [...(problems.length ? [words.problems(problems.length)] : []), ...countsOf(report, words)],
    notices: [...(origin?.offline ? [words.offline] : []), ...(complete ? [] : [words.incomplete])],
    problems,
    flags: claims.map((claim, index) => flagOf(claim, problemOf.get(index), words)),
    notes: [...new Set(noteOf)],
    noteOf,
    bases: basesOf(report, words),
    remarks: [...new Set(findings.filter((each) => each.severity === 'note').map((each) => each.message))],
  };
}

/** A person's decision comes first, then the sentence's problem, then a status whose rule is set to be only a note. */
function flagOf(claim: Claim, problem: Problem | undefined, words: Words): Badge | undefined {
  const [tone, status] = [claimTone(claim), words.status[claim.status]];
  if (claim.decision) return { tone, text: `${status} · ${words.action[claim.decision.action]}` };
  if (problem && words.rules[problem.rule]) return { tone: toneOf(problem.severity), text: problem.label };
  return tone === 'error' || tone === 'warning' ? { tone, text: status } : undefined;
}

function countsOf(report: Report, words: Words): string[] {
  const [traced, covered, backed] = [traceability(report), coverage(report), support(report)];
  const { citations: quotes, claims: sentences } = countUnchecked(report);
  const accepted = report.claims.filter(isAccepted).length;
  const counts = [
    traced.total ? quotes !== traced.total && words.inPlace(traced) : words.noCitations,
    quotes && words.quotesUnchecked(quotes),
    covered.total && words.cited(covered),
    backed.total > sentences && words.supported(backed),
    sentences && words.sentencesUnchecked(sentences),
    accepted && words.accepted(accepted),
  ];
  return counts.filter((each) => typeof each === 'string');
}
