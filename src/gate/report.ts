import type { Decision } from '../model/decision.ts';
import type { Finding } from '../model/finding.ts';
import type { Count } from '../model/measures.ts';
import type { Phrase } from '../model/messages/phrase.ts';
import type { Outcome, Report } from '../model/report.ts';

export const KINDS = ['direct', 'comparison', 'unanswerable', 'conflict', 'stale'] as const;
export const FORMS = ['text', 'pdf', 'blocks'] as const;
export const MODES = ['unstreamed', 'streamed'] as const;
export const MEASURES = ['traceability', 'support', 'coverage', 'abstention'] as const;

export type CaseKind = (typeof KINDS)[number];
export type DocumentForm = (typeof FORMS)[number];
export type RunMode = (typeof MODES)[number];
export type MeasureName = (typeof MEASURES)[number];

interface Result {
  /** False when the outcome is `failed`. */
  ok: boolean;
  /** `review` has not passed, and is let through only by a threshold or a rule that the user has lowered. */
  outcome: Outcome;
  /** The model gave an answer, rather than declining. Null when no whole response was obtained. */
  answered: boolean | null;
  /** The evidence bears the answer out. Null when there is no answer, or it could not be checked. */
  backed: boolean | null;
}

/** Tells the runs of a case apart. */
export interface RunKey {
  /** Absent when the documents were sent as they came. */
  form?: DocumentForm;
  mode: RunMode;
  /** From 1, up to `repeat`. */
  sample: number;
}

/** One call, or its recording. */
export interface GateRun extends Result, RunKey {
  answer?: string;
  citations: number;
  findings: Finding[];
  /** Only with the `context` option: as `verify` gave it, without the findings of the case. */
  report?: Report;
}

/** `answered` and `backed` are false when they are so in any run, and true when they are so in all. */
export interface GateCase extends Result {
  id: string;
  kind: CaseKind;
  question: string;
  /** The samples in which no run failed. */
  passRate: Count;
  runs: GateRun[];
}

export interface MeasureCount extends Count {
  /** How many of `total` could not be checked. They have not passed. */
  unchecked?: number;
}

export interface GateMeasure extends MeasureCount {
  /** From 0 to 1. */
  threshold: number;
  /** Null when there was nothing to count. */
  met: boolean | null;
}

/** A difference from the baseline, in a case or a measure. */
export interface Change {
  name: string;
  /** In English. `phrase` gives its key and parameters. */
  detail: string;
  phrase?: Phrase;
}

export interface GateReport {
  formatVersion: 1;
  /** No case failed, no measure is below its threshold, and nothing is worse than the baseline. */
  ok: boolean;
  /** `passed` only when every case passed. */
  outcome: Outcome;
  suite: string;
  mode: 'replay' | 'record' | 'live';
  /** Answers came from passage search, not from Claude. */
  offline: boolean;
  /** How many runs were asked for now, rather than replayed. */
  calls: number;
  measures: Record<MeasureName, GateMeasure>;
  cases: GateCase[];
  /** Those that belong to no case. */
  findings: Finding[];
  /** Only when the suite has decisions. `rejected` counts corrected claims too. */
  decisions?: { accepted: number; rejected: number; lapsed: Decision[] };
  baseline?: { worse: Change[]; better: Change[] };
}
