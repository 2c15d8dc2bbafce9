import type { Decided } from './decision.ts';
import type { Exchange } from './exchange.ts';
import type { Finding } from './finding.ts';
import type { CheckedCitation, Claim, Outcome, Report } from './report.ts';

export const FIELD_STATUSES = [
  'found',
  'not-stated',
  'partial',
  'unchecked',
  'missing',
  'uncited',
  'unsupported',
  'conflicting',
  'invalid',
] as const;

export type FieldStatus = (typeof FIELD_STATUSES)[number];

/** `text` is a field given by name alone: a string, which may also be a yes or a no. */
export type ValueType =
  | 'text'
  | 'string'
  | 'summary'
  | 'number'
  | 'integer'
  | 'money'
  | 'date'
  | 'boolean'
  | 'enum'
  | 'union'
  | 'record';

/** A field, or a column of a record, as the prompt and the checks need it. */
export interface FieldSpec {
  name: string;
  type: ValueType;
  description?: string;
  list?: boolean;
  choices?: (string | number)[];
  columns?: FieldSpec[];
  /** For a union: the types that a value may have, in the order in which they are tried. */
  alternatives?: Pick<FieldSpec, 'type' | 'choices' | 'asDate'>[];
  /** For a column: the value to use when a record does not state it. Without this, the column is required. */
  whenAbsent?: 'omit' | 'null';
  /** The schema wants a Date, not a string. */
  asDate?: boolean;
}

export interface FieldDetails
  extends Pick<Claim, 'decidedBy' | 'score' | 'reason' | 'reasonPhrase' | 'working' | 'suggestion'> {
  /** What the model wrote after the colon. Several lines are joined with newlines. */
  raw: string | null;
  /** The same objects as in the Report that they came from. */
  citations: CheckedCitation[];
  /** The typed value, when it could be read but did not pass. */
  proposed?: unknown;
  /** For a list or a record: each value in it, with a status of its own. */
  items?: FieldItem[];
  /** What a person made of it. That never changes its `status` or `value`. */
  decision?: Decided;
}

export type Field<T = unknown> = FieldDetails &
  (
    | { status: 'found'; value: T }
    /** A list without its doubtful items. */
    | { status: 'partial'; value: T & object }
    | { status: Exclude<FieldStatus, 'found' | 'partial'>; value: null }
  );

/** The way to a value in the data: `['parties', 0, 'name']`. An index counts the doubtful items too. */
export type Steps = (string | number)[];

/** One value: a plain field, or an item or a cell of a larger one. `path` is its steps as `parties[0].name`. */
export type FieldItem = Field & { path: string; steps: Steps };

export interface Extraction<T = Record<string, unknown>> {
  /** False when any finding is an error, as it is for a value that fails a check. */
  ok: boolean;
  /** `passed` only when every value is `found` or `not-stated`, and no finding casts doubt on that. */
  outcome: Outcome;
  /** Only the `found` values. Of a `partial` list, the items that were found. */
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

/** Claude was not shown some of the text, so its "not stated" may be wrong. */
export const isAboutUnseenText = ({ rule }: Finding): boolean =>
  rule === 'pages-uncitable' || rule === 'text-uncitable';

export function isSettled({ status }: { status: FieldStatus }): boolean {
  return status === 'found' || status === 'not-stated';
}

/** What stands in the data for a value, after a person's decision. Undefined for nothing. */
export function decidedValue({ value, proposed, decision }: Field): unknown {
  if (decision?.action === 'reject') return undefined;
  return (decision?.correction ? decision.correction.value : (value ?? (decision && proposed))) ?? undefined;
}

export const pathOf = (steps: Steps): string =>
  steps.map((step, at) => (typeof step === 'number' ? `[${step}]` : at ? `.${step}` : step)).join('');

/** The values of a field, one by one. */
export function itemsOf(name: string, field: Field): FieldItem[] {
  return field.items ?? [{ path: name, steps: [name], ...field }];
}

/** The spec of the value that some steps lead to. After an index, that is of one item and not of the list. */
export function specAt(specs: readonly FieldSpec[], [name, ...rest]: Steps): FieldSpec | undefined {
  const spec = specs.find((each) => each.name === name);
  if (!spec || !rest.length) return spec;
  const [step, ...deeper] = rest;
  if (typeof step !== 'number') return specAt(spec.columns ?? [], rest);
  return deeper.length ? specAt(spec.columns ?? [], deeper) : { ...spec, list: false };
}
