import { type CheckedCitation, isInPlace } from '../model/report.ts';
import type { Severity } from '../model/rules/rule.ts';
import { excerpt } from '../text/excerpt.ts';
import { footnotes } from './footnotes.ts';
import { findingsIn, type Problem } from './problems.ts';
import { type Tone, toneOf } from './tone.ts';
import type { Words } from './words/index.ts';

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

/** For each citation, its note. Citations of one passage share a note, unless only one of them has a fault. */
export function notesOf(citations: CheckedCitation[], problems: Problem[], words: Words): Note[] {
  // A quote can be in place and its citation still wrong, as when it gives another address.
  const faults = new Map<number | undefined, Severity>();
  for (const { claim, citation, severity } of problems.flatMap(findingsIn)) {
    if (claim === undefined && faults.get(citation) !== 'error') faults.set(citation, severity);
  }
  const known = new Map<string, Note>();
  return footnotes(citations).numbers.map((shared, index) => {
    const fault = faults.get(index);
    const key = `${shared}:${fault}`;
    const note = known.get(key) ?? {
      number: known.size + 1,
      index,
      ...describe(citations[index] as CheckedCitation, fault, words),
    };
    known.set(key, note);
    return note;
  });
}

function describe(
  citation: CheckedCitation,
  fault: Severity | undefined,
  words: Words,
): Omit<Note, 'number' | 'index'> {
  const { position, passage, raw } = citation;
  const sound = isInPlace(citation);
  return {
    citation,
    tone: sound ? (fault ? toneOf(fault) : 'good') : position === 'unchecked' ? 'unchecked' : 'error',
    verdict: sound && fault ? words.mislabelled : words.position[position],
    title: excerpt(
      passage?.title ?? textIn(raw.document_title ?? raw.title ?? raw.url) ?? words.unknownSource,
      120,
    ),
    place: passage && excerpt(passage.place, 200),
    quote: passage?.text ?? textIn(raw.cited_text) ?? '',
  };
}

/** A damaged citation can hold anything. */
const textIn = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
