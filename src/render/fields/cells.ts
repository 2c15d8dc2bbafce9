import { isRecord } from '../../model/api.ts';
import { type Field, isSettled, type Row } from '../../model/field.ts';
import type { Finding } from '../../model/finding.ts';
import { isInPlace, type Outcome } from '../../model/report.ts';
import { requestRules } from '../../model/rules/requests.ts';
import type { Tone } from '../review.ts';

/** A value as a person reads it. `between` goes between the items of a list. */
export function valueText(value: unknown, between = '; '): string {
  if (value instanceof Date) return value.toJSON()?.replace('T00:00:00.000Z', '') ?? '';
  if (Array.isArray(value)) return value.map((item) => valueText(item)).join(between);
  if (!isRecord(value)) return String(value ?? '');
  const entries = Object.entries(value).filter(([, part]) => part !== null);
  if (entries.length === 2 && 'amount' in value && 'currency' in value)
    return `${value.amount} ${value.currency}`;
  return entries.map(([name, part]) => `${name}=${valueText(part)}`).join(' | ');
}

export function statusText(field: Field): string {
  return 'inferred' in field ? 'found (inferred)' : field.status;
}

export function toneOf(field: Field): Tone | undefined {
  if (field.status === 'found') return field.inferred ? 'unchecked' : 'good';
  return field.status === 'not-stated' ? undefined : 'error';
}

/** A quote that is not at its place is no evidence, and is left to the findings. */
export function quotesOf({ citations }: Field): { text: string; place: string }[] {
  return citations.flatMap((each) => (isInPlace(each) && each.passage ? [each.passage] : []));
}

/** In the order of the fields. */
export const fieldsOf = (row: Pick<Row, 'fields'>): [string, Field][] => Object.entries(row.fields);

/** A value that was only inferred from its quote was not checked, so it is no pass. */
export function rowOutcome(row: Row): Outcome {
  if (!row.ok) return 'failed';
  const isShown = fieldsOf(row).every(([, field]) => isSettled(field) && !('inferred' in field));
  return isShown && !row.findings.some(castsDoubt) ? 'passed' : 'review';
}

/** Advice on the request says nothing of the answer. Pages that cannot be cited may hold a value. */
const castsDoubt = ({ rule, severity }: Finding): boolean =>
  severity === 'warning' && (rule === 'pages-uncitable' || !Object.hasOwn(requestRules, rule));
