import { isRecord } from '../../model/api.ts';
import type { Field, Row } from '../../model/field.ts';
import { isInPlace } from '../../model/report.ts';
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

const TONES: Partial<Record<Field['status'], Tone>> = {
  found: 'good',
  unchecked: 'unchecked',
  partial: 'warning',
};

export function toneOf({ status, suggestion }: Field): Tone | undefined {
  if (status === 'not-stated') return suggestion && 'warning';
  return TONES[status] ?? 'error';
}

/** What a table shows for a field: its value, or else what the model wrote. */
export function cellText({ status, value, raw }: Field): string {
  return status === 'not-stated' ? '' : value === null ? (raw ?? '') : valueText(value);
}

/** A quote that is not at its place is no evidence, and is left to the findings. */
export function quotesOf({ citations }: Field): { text: string; place: string }[] {
  return citations.flatMap((each) => (isInPlace(each) && each.passage ? [each.passage] : []));
}

/** In the order of the fields. */
export const fieldsOf = (row: Pick<Row, 'fields'>): [string, Field][] => Object.entries(row.fields);
