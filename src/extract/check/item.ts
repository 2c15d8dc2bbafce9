import { quantities } from '../../figures/quantities.ts';
import { holdsValue, sameValue } from '../../figures/values.ts';
import { type Field, type FieldItem, pathOf } from '../../model/field.ts';
import { because, phrase } from '../../model/messages/phrase.ts';
import { type CheckedCitation, isInPlace } from '../../model/report.ts';
import { excerpt } from '../../text/excerpt.ts';
import { distinct } from '../answer/cited-lines.ts';
import type { Slot } from '../answer/slots.ts';
import { nameKey } from '../schema/names.ts';

/** One item from all that the answer gives for a slot, which is mostly one value. */
export function itemOf({ steps, isRequired }: Slot, given: Field[]): FieldItem {
  const [first] = given;
  const shared = {
    path: pathOf(steps),
    steps,
    raw: first ? given.map(({ raw }) => raw).join('\n') : null,
    citations: distinct(given.flatMap(holderFirst)),
  };
  if (!first || given.every(({ status }) => status === 'not-stated'))
    return isRequired
      ? {
          ...shared,
          status: 'invalid',
          value: null,
          ...because(phrase('extract.cell-required')),
        }
      : { ...shared, status: 'not-stated', value: null };
  if (given.every((each) => agree(first, each))) {
    const best =
      given.find(({ status }) => status === 'found') ?? given.find(({ status }) => status === 'unchecked');
    return { ...(best ?? first), ...shared };
  }
  const values = [...new Set(given.map(({ raw }) => excerpt(raw ?? '', 60)))]
    .slice(0, 5)
    .map((value) => phrase('extract.quoted', { value }));
  return {
    ...shared,
    status: 'conflicting',
    value: null,
    ...because(phrase('extract.several-values', { values })),
  };
}

/** The citation whose quote has the value comes first, since that is the one that people open. */
function holderFirst({ citations, raw }: Field): CheckedCitation[] {
  if (citations.length < 2) return citations;
  const holders = citations.filter(
    (each) => isInPlace(each) && holdsValue(each.passage?.text ?? '', raw ?? ''),
  );
  return [...new Set([...holders, ...citations])];
}

/** One value, however it is spelled: "$900" and "900 dollars". */
function agree(first: Field, second: Field): boolean {
  if (first.raw?.toLowerCase() === second.raw?.toLowerCase()) return true;
  const [a, b] = [first, second].map(({ value, proposed }) => value ?? proposed);
  if (a === undefined || b === undefined) return false;
  if (typeof a !== 'string' || typeof b !== 'string') return JSON.stringify(a) === JSON.stringify(b);
  const [[x, ...more], [y, ...others]] = [quantities(a), quantities(b)];
  if (!x || !y || more.length || others.length)
    return a === b || (!/\d/.test(a) && nameKey(a) === nameKey(b));
  const [ours, theirs] = [
    nameKey(a.slice(0, x.start) + a.slice(x.end)),
    nameKey(b.slice(0, y.start) + b.slice(y.end)),
  ];
  return sameValue(x, y) && sameValue(y, x) && (ours === theirs || !ours || !theirs);
}
