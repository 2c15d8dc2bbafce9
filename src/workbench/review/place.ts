import type { Action } from '../../model/decision.ts';
import { MISPLACED } from '../../review/doubt.ts';
import { isDisputed, type Ledger } from '../../review/ledger.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { ListedItem, ListPosition, ListView, ShownItem } from './protocol.ts';
import type { Queue, RankedItem } from './queue.ts';

export interface WantedPosition {
  view: ListView;
  search: string;
  at: number;
  /** Goes to this item, if the view has it. */
  id?: number;
  /** Goes on to the next item that is open, round the end if need be. */
  nextOpen: boolean;
}

const PAGE = 50;

export function barOf({ doubt, isBlank }: RankedItem): ShownItem['bar'] {
  return doubt === MISPLACED ? 'position' : isBlank ? 'value' : undefined;
}

/** An item stays open while people disagree about it, or while its acceptance is void. */
function actionOn(entry: RankedItem, ledger: Ledger): Action | undefined {
  const standing = ledger.standing(entry.key);
  const action = standing[0]?.action;
  return isDisputed(standing) || (action === 'accept' && barOf(entry)) ? undefined : action;
}

export function placeIn(queue: Queue, ledger: Ledger, wanted: WantedPosition): ListPosition {
  const entries = matching(entriesOf(queue, ledger, wanted.view), wanted.search);
  const named = wanted.id === undefined ? -1 : entries.findIndex(({ id }) => id === wanted.id);
  let at = named < 0 ? Math.max(0, Math.min(wanted.at, entries.length - 1)) : named;
  for (let step = 1; wanted.nextOpen && step <= entries.length; step++) {
    const next = ((named < 0 ? wanted.at : at) + step) % entries.length;
    if (actionOn(entries[next] as RankedItem, ledger)) continue;
    at = next;
    break;
  }
  const from = at - (at % PAGE);
  const entry = entries[at];
  const decided = queue.queued.filter((each) => actionOn(each, ledger)).length;
  return {
    at,
    from,
    total: entries.length,
    lines: entries.slice(from, from + PAGE).map((each) => lineOf(each, ledger)),
    item: entry && detailOf(entry, queue, ledger),
    progress: { decided, total: queue.queued.length },
  };
}

function entriesOf({ all, queued }: Queue, ledger: Ledger, view: ListView): RankedItem[] {
  if (view === 'decided') return all.filter(({ key }) => ledger.standing(key).length);
  return view === 'all' ? all : queued;
}

function matching(entries: RankedItem[], search: string): RankedItem[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  if (!words.length) return entries;
  return entries.filter(({ name, status, subject: { field = '', text } }) => {
    const searched = `${name} ${field} ${text} ${status}`.toLowerCase();
    return words.every((word) => searched.includes(word));
  });
}

function lineOf(entry: RankedItem, ledger: Ledger): ListedItem {
  const { id, name, status, doubt, subject } = entry;
  const action = actionOn(entry, ledger);
  return { id, name, field: subject.field, text: excerpt(subject.text, 120), status, doubt, action };
}

function detailOf(entry: RankedItem, queue: Queue, ledger: Ledger): ShownItem {
  const { subject, reason, reasonPhrase, readAs, context, citations, isSample = false } = entry;
  const standing = ledger.standing(entry.key);
  return {
    ...lineOf(entry, ledger),
    ...{ kind: subject.kind, text: subject.text, reason, reasonPhrase, readAs, context, isSample, standing },
    quotes: citations.map(({ raw, position, passage }) => ({
      text: excerpt(String(raw.cited_text ?? passage?.text ?? ''), 600),
      position,
      // The page shows only its title and place.
      passage: passage && { ...passage, text: '', before: undefined, after: undefined },
    })),
    bar: barOf(entry),
    isDisputed: isDisputed(standing),
    lapsed: queue.lapsedBeside(entry, ledger),
  };
}
