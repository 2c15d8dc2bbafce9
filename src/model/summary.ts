import type { Count } from './measures.ts';

export interface Problems {
  errors: number;
  warnings: number;
}

/** What many reports come to. It does not depend on their order, so merged shards equal the single run. */
export interface Summary extends Problems {
  formatVersion: 1;
  ok: boolean;
  /** Exchanges that were checked, and how many of them failed. */
  exchanges: number;
  failed: number;
  /** Files, lines and calls that could not be read. They are not among `exchanges`. */
  unreadable: number;
  measures: {
    /** Citations that lead back to their source. `unchecked` ones are in the total and have not passed. */
    traceability: Count & { unchecked: number };
    /** Factual sentences that carry a citation. */
    coverage: Count;
    /** Of the answers that decline, in whole or in part, those that invent no source. */
    abstention: Count;
  };
  /** Each list has its worst row first. */
  byRule: (Problems & { rule: string; notes: number })[];
  byModel: (Problems & { model: string; exchanges: number; failed: number })[];
  /** Only documents with a problem, and only the worst of them. */
  byDocument: (Problems & { document: string; sha256: string | null })[];
  worst: (Problems & { name: string; rules: string[] })[];
}
