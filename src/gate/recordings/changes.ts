import type { Finding } from '../../model/finding.ts';
import { excerpt } from '../../text/excerpt.ts';

interface Difference {
  path: string[];
  recorded: unknown;
  current: unknown;
}

type Members = Record<string, unknown>;

/** A stored document and the suite's own are each one object, however many runs send them. */
const knownEqual = new WeakMap<object, object>();

/** Compares as JSON does: the order of keys, and keys that are undefined, do not count. */
function difference(recorded: unknown, current: unknown): Difference | undefined {
  if (recorded === current) return undefined;
  if (typeof recorded !== 'object' || typeof current !== 'object' || !recorded || !current)
    return { path: [], recorded, current };
  const isShared = Object.isFrozen(current);
  if (isShared && knownEqual.get(current) === recorded) return undefined;
  for (const key in current) {
    const found = difference((recorded as Members)[key], (current as Members)[key]);
    if (found) return { ...found, path: [key, ...found.path] };
  }
  for (const key in recorded)
    if (!(key in current)) return { path: [key], recorded: (recorded as Members)[key], current: undefined };
  if (isShared) knownEqual.set(current, recorded);
  return undefined;
}

const NAMES: Record<string, string> = { system: 'instruction', messages: 'question' };

/** What differs between two requests, or between two of what a target is given. */
export function changesOf(
  recorded: object,
  current: object,
): Pick<Finding, 'message' | 'expected' | 'found'> | undefined {
  if (!difference(recorded, current)) return undefined;
  const [before, after] = [partsOf(recorded), partsOf(current)];
  const changed = [...new Set([...after.keys(), ...before.keys()])].flatMap((name) => {
    const found = difference(before.get(name), after.get(name));
    const verb = !before.has(name) ? 'was added' : after.has(name) ? 'has changed' : 'was removed';
    return found ? [{ ...found, words: `${name} ${verb}` }] : [];
  });
  const all =
    excerpt(changed.map(({ words }) => words).join('; '), 300) || 'the order of the documents has changed';
  return { message: `Since it was recorded, ${all}.`, ...(changed[0] && sidesOf(changed[0])) };
}

/** By the names that the author of a suite knows them by. */
function partsOf(request: object): Map<string, unknown> {
  const parts = new Map<string, unknown>();
  const add = (name: string, value: unknown): void => {
    if (value !== undefined) parts.set(name, parts.has(name) ? [parts.get(name), value] : value);
  };
  for (const [key, value] of Object.entries(request)) {
    const blocks = key === 'messages' ? Object(value)[0]?.content : key === 'documents' ? value : undefined;
    if (key === 'files' || key === 'imports')
      for (const [path, hash] of Object.entries(Object(value))) add(`the file ${path}`, hash);
    else if (!Array.isArray(blocks)) add(`the ${Object.hasOwn(NAMES, key) ? NAMES[key] : key}`, value);
    else
      for (const block of blocks)
        add(block?.type === 'text' ? 'the question' : `the document "${block?.title}"`, block);
  }
  return parts;
}

/** The stretch where they part. Hashes and PDFs tell a reader nothing. */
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
