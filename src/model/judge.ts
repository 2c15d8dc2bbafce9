import { isRecord } from './api.ts';

/** One claim to rule on. */
export interface JudgeItem {
  /** As a whole sentence, with no Markdown. */
  claim: string;
  /** What is cited for it. A table row comes with its header and caption. */
  passages: string[];
  /** Titles, headings, defined terms and who "you" is. They explain the passages, and never stand in for them. */
  context?: string;
}

export interface Ruling {
  verdict: 'supported' | 'unsupported' | 'contradicted';
  reason?: string;
}

/** Rules on claims, in one call. It returns one entry for each item, in order; `undefined` gives no ruling. */
export type Judge = (items: JudgeItem[]) => Promise<(Ruling | undefined)[]>;

/** A ruling as it is kept with an exchange. `key` is a hash of the item, so a changed claim or passage loses it. */
export interface StoredRuling extends Ruling {
  key: string;
}

const VERDICTS: unknown[] = ['supported', 'unsupported', 'contradicted'];

export function isRuling(value: unknown): value is Ruling {
  return isRecord(value) && VERDICTS.includes(value.verdict);
}
