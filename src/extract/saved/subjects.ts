import type { Subject } from '../../model/decision.ts';
import { type FieldItem, itemsOf, pathOf, type Steps } from '../../model/field.ts';
import { keyOf, quotesOf } from '../../review/subject.ts';
import type { SavedRow } from './format.ts';

/** The paths of the list items that a value lies in, outermost first. */
const itemsAround = (steps: Steps): string[] =>
  steps.flatMap((step, at) => (typeof step === 'number' ? pathOf(steps.slice(0, at + 1)) : []));

/** Each value of a row that a person can decide on, with what such a decision is tied to. */
export function valuesOf({
  document,
  fields,
  sha256 = '',
}: SavedRow): { subject: Subject; item: FieldItem }[] {
  const items = Object.entries(fields).flatMap(([name, field]) => itemsOf(name, field));
  const written = new Map<string | undefined, string>();
  for (const { steps, raw } of items) {
    const own = itemsAround(steps).at(-1);
    if (own) written.set(own, `${written.get(own) ?? ''}${raw ?? ''} | `);
  }
  const seen = new Map<string, number>();
  return items.map((item) => {
    const quotes = quotesOf(item.citations);
    // An index changes when a list is reordered, so the item's own words tell which one is meant. With no quote, such
    // as for "not stated", the decision is about the whole document.
    const within = [
      ...itemsAround(item.steps).map((path) => written.get(path)),
      quotes.length ? '' : sha256.slice(0, 12),
    ].join('');
    const subject: Subject = {
      kind: 'field',
      scope: document,
      field: item.path,
      text: item.raw ?? '',
      quotes,
      ...(within && { within }),
    };
    if (!within) return { subject, item };
    const count = (seen.get(keyOf(subject)) ?? 0) + 1;
    seen.set(keyOf(subject), count);
    return { subject: count > 1 ? { ...subject, within: `${within} #${count}` } : subject, item };
  });
}
