import type { Count } from './measures.ts';
import type { Phrase } from './messages/template.ts';
import { outcomeOf } from './outcome.ts';
import type { Outcome, Report } from './report.ts';

export interface Problems {
  errors: number;
  warnings: number;
}

/** What people decided about the claims or fields that the checker gave one status. */
export interface Agreement {
  kind: 'claim' | 'field';
  status: string;
  decided: number;
  accepted: number;
  /** Those accepted, for a status that passes; those rejected or corrected, for one that doubts. Null for `unchecked`. */
  agreed: number | null;
  /** The 95% interval of the share that agreed, each end from 0 to 1. */
  interval: [number, number] | null;
}

/** The totals of many reports. They do not depend on order, so merged shards equal the single run. */
export interface Summary extends Problems {
  formatVersion: 1;
  ok: boolean;
  /** The worst of the exchanges' outcomes. */
  outcome: Outcome;
  /** Exchanges that were checked. The next four add up to it. */
  exchanges: number;
  passed: number;
  review: number;
  failed: number;
  /** Calls that stopped for a tool, with nothing else against them. The answer is a later call. */
  steps: number;
  /** Files, lines and calls that could not be read. They are not among `exchanges`. */
  unreadable: number;
  measures: {
    /** Citations that lead back to their source. `unchecked` ones are in the total and have not passed. */
    traceability: Count & { unchecked: number };
    /** Cited factual sentences that their passages show. An `unchecked` one has not passed. */
    support: Count & { unchecked: number };
    /** Factual sentences that carry a citation. */
    coverage: Count;
    /** Of the answers that decline, in whole or in part, those that invent no source. */
    cleanRefusals: Count;
  };
  /** Each list has its worst row first. */
  byRule: (Problems & { rule: string; notes: number })[];
  byModel: (Problems & { model: string; exchanges: number; failed: number })[];
  /** Only documents with a problem, and only the worst of them. */
  byDocument: (Problems & { document: string; phrase?: Phrase; sha256: string | null })[];
  worst: (Problems & { name: string; rules: string[] })[];
  /** Only when people have decided on some. */
  agreement?: Agreement[];
}

/** The outcome of a Report that may have been stored without one, or been given more findings since. */
export function currentOutcome(report: Report): Outcome {
  return report.ok ? (report.outcome ?? outcomeOf(report)) : 'failed';
}

/** Search only guesses which passage answers, so a person is told to review what it found. */
export const shownOutcome = ({ outcome, offline }: { outcome: Outcome; offline?: boolean }): Outcome =>
  offline && outcome === 'passed' ? 'review' : outcome;

export const shownOutcomeIn = (report: Report): Outcome =>
  shownOutcome({ outcome: currentOutcome(report), offline: report.origin?.offline });

/** Worst first. */
export const OUTCOMES: readonly Outcome[] = ['failed', 'review', 'passed'];

/** A summary of no exchanges does not pass. */
export function worstOutcome(outcomes: readonly Outcome[]): Outcome {
  if (outcomes.includes('failed')) return 'failed';
  return outcomes.length && !outcomes.includes('review') ? 'passed' : 'review';
}
