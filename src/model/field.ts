import type { Exchange } from './exchange.ts';
import type { Finding } from './finding.ts';
import type { CheckedCitation, Report } from './report.ts';

export type FieldStatus =
  'found' | 'not-stated' | 'missing' | 'uncited' | 'unsupported' | 'conflicting' | 'invalid';

/** `text` is a field given by name alone: a string, which may also be a yes or a no. */
export type ValueType =
  'text' | 'string' | 'summary' | 'number' | 'integer' | 'money' | 'date' | 'boolean' | 'enum' | 'record';

/** A field, or a column of a record, as the prompt and the checks need it. */
export interface FieldSpec {
  name: string;
  type: ValueType;
  description?: string;
  list?: boolean;
  choices?: (string | number)[];
  columns?: FieldSpec[];
  /** For a column: what stands in a record that does not state it. Without this, it is required. */
  whenAbsent?: 'omit' | 'null';
  /** The schema wants a Date, not a string. */
  asDate?: boolean;
}

interface Evidence {
  /** What the model wrote after the colon. Several lines are joined with newlines. */
  raw: string | null;
  /** The same objects as in the Report that they came from. */
  citations: CheckedCitation[];
}

export type Field<T = unknown> =
  | (Evidence & {
      status: 'found';
      value: T;
      /** The value cannot be matched in its quote. It was only checked for conflicts with it. */
      inferred?: true;
    })
  | (Evidence & { status: Exclude<FieldStatus, 'found'>; value: null; reason?: string });

export interface Extraction<T = Record<string, unknown>> {
  /** False when any finding is an error, as it is for a field that is neither `found` nor `not-stated`. */
  ok: boolean;
  /** Only the `found` values. */
  data: Partial<T>;
  fields: { [Name in keyof T]-?: Field<Exclude<T[Name], undefined | null>> };
  findings: Finding[];
  /** An answer came from passage search, not from Claude. */
  offline?: true;
  /** One for each call. A Report's claims are its field lines. */
  reports: Report[];
  exchanges: Exchange[];
}

/** One document of a run over many. It leaves out the exchanges, each of which holds the whole document. */
export interface Row<T = Record<string, unknown>> extends Omit<Extraction<T>, 'exchanges'> {
  /** The path, as it was given. */
  document: string;
}

export function isSettled({ status }: { status: FieldStatus }): boolean {
  return status === 'found' || status === 'not-stated';
}

/** Which Report a field's first citation is in, and where. Without a citation, the last Report. */
export function linkOf(
  { reports }: Pick<Extraction, 'reports'>,
  { citations: [first] }: Field,
): { report: number; citation?: number } | undefined {
  for (const [report, { citations }] of reports.entries())
    if (first && citations.includes(first)) return { report, citation: citations.indexOf(first) };
  return reports.length ? { report: reports.length - 1 } : undefined;
}
