import type { CheckedCitation } from '../model/report.ts';

export interface Footnotes {
  /** For each citation, its number, from 1. */
  numbers: number[];
  /** The first citation that has each number, in order. */
  notes: CheckedCitation[];
}

/** The same passage keeps the same number. A failed citation never shares one with a sound citation. */
export function footnotes(citations: readonly CheckedCitation[]): Footnotes {
  const known = new Map<string, number>();
  const notes: CheckedCitation[] = [];
  const numbers = citations.map((citation) => {
    const { position, passage, raw } = citation;
    const verdict = position === 'normalized' ? 'exact' : position;
    const key = JSON.stringify(
      passage ? [verdict, passage.source, passage.url, passage.range, passage.text] : raw,
    );
    const number = known.get(key) ?? notes.push(citation);
    known.set(key, number);
    return number;
  });
  return { numbers, notes };
}
