import { isRecord } from '../../model/api.ts';
import { type Field, isSettled, itemsOf, type Row } from '../../model/field.ts';
import { isInPlace } from '../../model/report.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { Tone } from '../review.ts';

/** Excel spills a cell of over 32,767 characters into the next row. */
const CELL_LENGTH = 32_000;
/** A Date, and what JSON makes of one. */
const MIDNIGHT = /(?<=^\d{4}-\d\d-\d\d)T00:00:00\.000Z$/;

/** A value as a person reads it. `between` goes between the items of a list. */
export function valueText(value: unknown, between = '; '): string {
  if (value instanceof Date) return valueText(value.toJSON());
  if (Array.isArray(value)) return value.map((item) => valueText(item)).join(between);
  if (!isRecord(value)) return String(value ?? '').replace(MIDNIGHT, '');
  const entries = Object.entries(value).filter(([, part]) => part !== null);
  if (entries.length === 2 && 'amount' in value && 'currency' in value)
    return `${value.amount} ${value.currency}`;
  return entries
    .map(([name, part]) => `${name}=${Array.isArray(part) ? `[${valueText(part)}]` : valueText(part)}`)
    .join(' | ');
}

/** Text as a spreadsheet can hold it. */
export function cellString(text: string): string {
  const plain = text.replace(/[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]/g, '').trim();
  return plain.length > CELL_LENGTH ? excerpt(plain, CELL_LENGTH) : plain;
}

const DONE = { accept: 'accepted', reject: 'rejected', correct: 'corrected' };

/** What a person did, or else what the checks found. A correction that its quote does not show says so. */
export function statusText({ status, decision, items = [] }: Field): string {
  if (decision) {
    const checked = decision.correction?.status ?? 'found';
    return DONE[decision.action] + (checked === 'found' || checked === 'not-stated' ? '' : ` (${checked})`);
  }
  if (!items.some((item) => item.decision)) return status;
  return [
    ...new Set(items.flatMap((item) => (item.decision || !isSettled(item) ? statusText(item) : []))),
  ].join(', ');
}

const TONES: Record<string, Tone | undefined> = { found: 'good', unchecked: 'unchecked', partial: 'warning' };

export function toneOf({ status, suggestion, decision, items = [] }: Field): Tone | undefined {
  if (decision?.correction)
    return TONES[decision.correction.status] ?? (decision.correction.value === null ? undefined : 'warning');
  if (decision) return decision.action === 'accept' && status !== 'not-stated' ? 'good' : undefined;
  if (items.some((item) => item.decision))
    return items.map(toneOf).every((tone) => !tone || tone === 'good') ? 'good' : 'warning';
  if (status === 'not-stated') return suggestion && 'warning';
  return TONES[status] ?? 'error';
}

/** What a table shows for a field: its value in the data, or else what the model wrote, if that is still in question. */
export function cellText({ data }: Row, name: string, { status, raw, decision, items }: Field): string {
  if (Object.hasOwn(data, name)) return valueText(data[name]);
  return status === 'not-stated' || decision || items?.every((item) => item.decision) ? '' : (raw ?? '');
}

/** A quote that is not at its place is no evidence, and is left to the findings. A correction brings its own. */
export function quotesOf({ citations, decision, items }: Field): { text: string; place: string }[] {
  if (decision?.correction) return decision.correction.passage ? [decision.correction.passage] : [];
  if (items?.some((item) => item.decision))
    return [...new Map(items.flatMap(quotesOf).map((quote) => [quote.place + quote.text, quote])).values()];
  return citations.flatMap((each) => (isInPlace(each) && each.passage ? [each.passage] : []));
}

/** Who decided what about the values of a field, and what the model had said. */
export function changesTo(name: string, field: Field): string[] {
  return itemsOf(name, field).flatMap(({ path, raw, status, decision }) => {
    if (!decision) return [];
    const { action, by, at, reason } = decision;
    return `${by} ${DONE[action]} ${path} on ${at.slice(0, 10)} (was "${excerpt(raw ?? '', 80)}", ${status})${reason && `: ${reason}`}`;
  });
}

export function remarksOn({ offline, findings }: Row): string {
  return [
    ...(offline ? ['Offline: from passage search, not from Claude.'] : []),
    ...findings.map(({ severity, message }) => `${severity}: ${message}`),
  ].join('\n');
}

/** In the order of the fields. */
export const fieldsOf = (row: Pick<Row, 'fields'>): [string, Field][] => Object.entries(row.fields);
