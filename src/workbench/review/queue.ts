import { shortHash } from '../../disk/shared-parts.ts';
import type { Decision, Subject } from '../../model/decision.ts';
import { DOUBT, MISPLACED } from '../../review/doubt.ts';
import type { Ledger } from '../../review/ledger.ts';
import { canAccept, keyOf, withoutIndexes } from '../../review/subject.ts';
import type { ReviewItem } from './material/material.ts';

export interface RankedItem extends ReviewItem {
  /** Its index in `Queue.all`. */
  id: number;
  key: string;
  doubt: number;
  isSample?: boolean;
}

export interface Queue {
  /** In the order of the material. Items that one decision would settle, such as a case's two runs, come once. */
  all: RankedItem[];
  /** Most doubtful first, with a sample of those that passed spread through it. */
  queued: RankedItem[];
  /** The lapsed decisions on the same field of the same document, or on the claims of the same case or question. */
  lapsedBeside(entry: RankedItem, ledger: Ledger): Decision[];
  lapsed(ledger: Ledger): Decision[];
}

export function createQueue(items: readonly ReviewItem[], opening: Ledger, sample?: number): Queue {
  const all = distinct(items);
  const subjectsIn = new Map<string, Subject[]>();
  for (const { subject } of all) {
    if (!subjectsIn.get(subject.scope)?.push(subject)) subjectsIn.set(subject.scope, [subject]);
  }
  const lapsedBeside: Queue['lapsedBeside'] = ({ subject: { scope, field = '' } }, ledger) =>
    ledger
      .lapsed(scope, subjectsIn.get(scope) ?? [])
      .filter((each) => withoutIndexes(each.field ?? '') === withoutIndexes(field));
  const lapsed: Queue['lapsed'] = (ledger) =>
    [...subjectsIn].flatMap(([scope, subjects]) => ledger.lapsed(scope, subjects));

  // A value that passes now still needs a look if someone had decided on the one before it.
  const changed = new Set(lapsed(opening).map(({ scope }) => scope));
  const isDue = (entry: RankedItem): boolean =>
    entry.doubt > 0 ||
    (entry.subject.kind === 'field' &&
      changed.has(entry.subject.scope) &&
      lapsedBeside(entry, opening).length > 0);
  const due = all.filter(isDue).sort((a, b) => b.doubt - a.doubt);
  const passed = all.filter((entry) => !isDue(entry));
  const drawn = draw(passed, sample ?? Math.max(5, Math.ceil(due.length / 10)));
  return { all, queued: spread(due, drawn), lapsedBeside, lapsed };
}

function distinct(items: readonly ReviewItem[]): RankedItem[] {
  const byKey = new Map<string, RankedItem>();
  for (const item of items) {
    const key = keyOf(item.subject);
    const own = Math.max(DOUBT.get(item.status) ?? 1, Number(item.isDoubted));
    const doubt = canAccept(item.citations) ? own : MISPLACED;
    const known = byKey.get(key);
    if (!known || doubt > known.doubt) byKey.set(key, { ...item, id: known?.id ?? byKey.size, key, doubt });
  }
  return [...byKey.values()];
}

/** By hash, so that the draw is unbiased and yet the same each time that the review is opened. */
function draw(passed: readonly RankedItem[], count: number): RankedItem[] {
  const drawn = passed
    .map((entry) => ({ entry, rank: shortHash(entry.key) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .slice(0, count);
  return drawn.map(({ entry }) => Object.assign(entry, { isSample: true }));
}

/** Evenly, so that someone who stops half way has still seen some. */
function spread(due: readonly RankedItem[], drawn: readonly RankedItem[]): RankedItem[] {
  const ranked = [
    ...due.map((entry, index) => ({ entry, rank: index / due.length })),
    ...drawn.map((entry, index) => ({ entry, rank: (index + 1) / drawn.length })),
  ];
  return ranked.sort((a, b) => a.rank - b.rank).map(({ entry }) => entry);
}
