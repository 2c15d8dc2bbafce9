import { isAccepted } from '../model/decision.ts';
import { coverage, support, traceability } from '../model/measures.ts';
import { type CheckedCitation, type Claim, isInPlace, type Outcome, type Report } from '../model/report.ts';
import type { Severity } from '../model/rules/rule.ts';
import { outcomeIn } from '../model/summary.ts';
import { excerpt } from '../text/excerpt.ts';
import { type Basis, basesOf } from './basis.ts';
import { footnotes } from './footnotes.ts';
import { type Problem, problemsOf } from './problems.ts';
import { reportIn, type Translate } from './translate.ts';
import { languageOf, type Words, wordsFor } from './words/index.ts';

/** `unchecked` is neither a pass nor a failure. */
export type Tone = 'good' | 'warning' | 'error' | 'unchecked';

/** Each tone has a sign, so that colour is never the only difference. */
export const SIGNS: Record<Tone, string> = { good: '✓', warning: '!', error: '✕', unchecked: '?' };

export const OUTCOME_TONES: Record<Outcome, Tone> = { passed: 'good', review: 'warning', failed: 'error' };

/** One numbered source. */
export interface Note {
  number: number;
  /** The first citation that has this number. */
  index: number;
  citation: CheckedCitation;
  tone: Tone;
  verdict: string;
  title: string;
  place?: string;
  quote: string;
}

/** A report as a reader meets it. Every view is drawn from this, so that they agree. */
export interface Review {
  /** With its messages in the reader's language. */
  report: Report;
  words: Words;
  notes: Note[];
  /** For each citation, its note. */
  noteOf: Note[];
  /** Errors and warnings: those about the whole answer, then the others in reading order. */
  problems: Problem[];
  /** The messages of notes, each once. */
  remarks: string[];
  bases: Basis[];
  outcome: Outcome;
  /** The counts, each as a phrase. */
  summary: string[];
}

export function isFlagged({ status, decision }: Claim): boolean {
  return decision !== undefined || status === 'contradicted' || status === 'weak' || status === 'uncited';
}

export const toneOf = (severity: Severity): Tone => (severity === 'note' ? 'unchecked' : severity);

/** `tag` is a language tag, such as "zh-CN". Without one, the reader's language is that of the answer. */
export function reviewOf(original: Report, tag: string | undefined, translate: Translate): Review {
  const language = languageOf(tag, original.answer);
  const [report, words] = [reportIn(language, original, translate), wordsFor(language)];
  const { citations, claims, findings } = report;
  const problems = problemsOf(report, words);

  // A quote can be in place and its citation still wrong, as when it gives another address.
  const faults = new Map<number | undefined, Severity>();
  for (const { claim, citation, severity } of problems) {
    if (claim === undefined && faults.get(citation) !== 'error') faults.set(citation, severity);
  }
  const known = new Map<string, Note>();
  const noteOf = footnotes(citations).numbers.map((shared, index) => {
    const key = `${shared}:${faults.get(index)}`;
    const note = known.get(key) ?? noteAt(report, index, known.size + 1, faults.get(index), words);
    known.set(key, note);
    return note;
  });

  const [traced, covered, backed] = [traceability(report), coverage(report), support(report)];
  const unchecked = (list: string[]): number => list.filter((each) => each === 'unchecked').length;
  const [quotes, sentences] = [citations.map((each) => each.position), claims.map((each) => each.status)].map(
    unchecked,
  );
  const accepted = claims.filter(isAccepted).length;
  const summary = [
    problems.length && words.problems(problems.length),
    traced.total ? quotes !== traced.total && words.inPlace(traced) : words.noCitations,
    quotes && words.quotesUnchecked(quotes),
    covered.total && words.cited(covered),
    backed.total > (sentences ?? 0) && words.supported(backed),
    sentences && words.sentencesUnchecked(sentences),
    accepted && words.accepted(accepted),
  ];
  return {
    report,
    words,
    notes: [...known.values()],
    noteOf,
    problems,
    remarks: [...new Set(findings.filter((each) => each.severity === 'note').map((each) => each.message))],
    bases: basesOf(report, words),
    outcome: outcomeIn(report),
    summary: summary.filter((each) => typeof each === 'string'),
  };
}

function noteAt(
  report: Report,
  index: number,
  number: number,
  fault: Severity | undefined,
  words: Words,
): Note {
  const citation = report.citations[index] as CheckedCitation;
  const { position, passage, raw } = citation;
  const sound = isInPlace(citation);
  return {
    number,
    index,
    citation,
    tone: sound ? (fault ? toneOf(fault) : 'good') : position === 'unchecked' ? 'unchecked' : 'error',
    verdict: sound && fault ? words.mislabelled : words.position[position],
    title: excerpt(
      passage?.title ?? String(raw.document_title ?? raw.title ?? raw.url ?? words.unknownSource),
      120,
    ),
    place: passage && words.place(excerpt(passage.place, 200)),
    quote: passage?.text ?? String(raw.cited_text ?? ''),
  };
}

/** The outcome, and the counts behind it. */
export function headline({ outcome, summary, words }: Review): string {
  return [words.outcome[outcome], ...summary].join(' · ');
}

/** What a reader must know before reading the answer. */
export function bannersOf({ report, words }: Review): string[] {
  return [...(report.origin?.offline ? [words.offline] : []), ...(report.complete ? [] : [words.incomplete])];
}
