import type { Finding } from '../../model/finding.ts';
import { inEnglish, type Phrase, phrase } from '../../model/messages/phrase.ts';
import { excerpt } from '../../text/excerpt.ts';
import { clipped } from '../suite/mistake.ts';

interface Difference {
  recorded: unknown;
  current: unknown;
}

type Members = Record<string, unknown>;

/** Many runs send the same document object, so each pair of documents is compared only once. */
const knownEqual = new WeakMap<object, object>();

/** Compares as JSON does: the order of keys, and keys that are undefined, do not count. */
function difference(recorded: unknown, current: unknown): Difference | undefined {
  if (recorded === current) return undefined;
  if (typeof recorded !== 'object' || typeof current !== 'object' || !recorded || !current)
    return { recorded, current };
  const isShared = Object.isFrozen(current);
  if (isShared && knownEqual.get(current) === recorded) return undefined;
  for (const key in current) {
    const found = difference((recorded as Members)[key], (current as Members)[key]);
    if (found) return found;
  }
  for (const key in recorded)
    if (!(key in current)) return { recorded: (recorded as Members)[key], current: undefined };
  if (isShared) knownEqual.set(current, recorded);
  return undefined;
}

/** What the author of a suite calls these members of a request. */
const NAMES = new Map([
  ['system', phrase('gate.part.instruction')],
  ['messages', phrase('gate.part.question')],
  ['question', phrase('gate.part.question')],
  ['instruction', phrase('gate.part.instruction')],
  ['model', phrase('gate.part.model')],
]);
const MOST_NAMED = 6;

/** Why a recording is stale. */
export type Staleness = Pick<Finding, 'expected' | 'found'> & { changes: Phrase[] };

/** What differs between two requests, or between two of what a target is given. */
export function changesOf(recorded: object, current: object): Staleness | undefined {
  if (!difference(recorded, current)) return undefined;
  const [before, after] = [partsOf(recorded), partsOf(current)];
  const changed = [...new Map([...after, ...before])].flatMap(([key, { part }]) => {
    const found = difference(before.get(key)?.values, after.get(key)?.values);
    const verb = !before.has(key) ? 'added' : after.has(key) ? 'changed' : 'removed';
    return found ? [{ found, change: phrase(`gate.${verb}`, { part }) }] : [];
  });
  if (!changed[0]) return { changes: [phrase('gate.reordered')] };
  const changes = changed.slice(0, MOST_NAMED).map(({ change }) => change);
  if (changed.length > MOST_NAMED)
    changes.push(phrase('gate.more-changed', { count: changed.length - MOST_NAMED }));
  return { changes, ...sidesOf(changed[0].found) };
}

/** The parts of a request that the author of a suite would name, each under its English name. */
function partsOf(request: object): Map<string, { part: Phrase; values: unknown[] }> {
  const parts = new Map<string, { part: Phrase; values: unknown[] }>();
  const add = (part: Phrase, value: unknown): void => {
    const key = inEnglish(part);
    if (value !== undefined) parts.set(key, { part, values: [...(parts.get(key)?.values ?? []), value] });
  };
  for (const [key, value] of Object.entries(request)) {
    const blocks = key === 'messages' ? Object(value)[0]?.content : key === 'documents' ? value : undefined;
    if (key === 'files' || key === 'imports')
      for (const [path, hash] of Object.entries(Object(value))) add(phrase('gate.part.file', { path }), hash);
    else if (!Array.isArray(blocks)) add(NAMES.get(key) ?? phrase('gate.part.other', { key }), value);
    else
      for (const block of blocks)
        add(
          block?.type === 'text'
            ? phrase('gate.part.question')
            : phrase('gate.part.document', { title: clipped(block?.title) }),
          block,
        );
  }
  return parts;
}

/** The text around the first difference. Hashes and PDFs tell a reader nothing. */
function sidesOf({ recorded, current }: Difference): Pick<Finding, 'expected' | 'found'> | undefined {
  if (recorded === undefined || current === undefined) return undefined;
  const [was = '', is = ''] = [recorded, current].map((each) =>
    typeof each === 'string' ? each : JSON.stringify(each),
  );
  if (/^JVBER|^[\da-f]{16}$/.test(is)) return undefined;
  let at = 0;
  while (at < was.length && was[at] === is[at]) at++;
  const around = (text: string): string =>
    (at > 60 ? '…' : '') +
    excerpt(text.slice(Math.max(0, at - 60), at + 200).replace(/^[\udc00-\udfff]/, ''));
  return { expected: around(was), found: around(is) };
}
