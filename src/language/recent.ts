/** A longer text is seldom read twice, and would hold much memory. */
const LONGEST = 4000;

/**
 * Remembers the results for the last texts, since several checks read the same sentence. Callers share a result, so
 * none may change it. The default capacity is small, so that results are dropped before they cost a full garbage
 * collection. The text alone is the key, so it must determine any further arguments.
 */
export function recent<T, More extends unknown[] = []>(
  read: (text: string, ...more: More) => T,
  capacity = 64,
): (text: string, ...more: More) => T {
  let known = new Map<string, T>();
  return (text, ...more) => {
    let result = known.get(text);
    if (result !== undefined) return result;
    result = read(text, ...more);
    if (known.size >= capacity) known = new Map();
    if (text.length <= LONGEST) known.set(text, result);
    return result;
  };
}

/**
 * Reads each object once, and keeps the result in a hidden property of it. In a WeakMap the result would outlive the
 * quick garbage collections, and keep a whole document in memory with it.
 */
export function oncePer<Subject extends object, T>(read: (subject: Subject) => T): (subject: Subject) => T {
  const key = Symbol();
  return (subject: Subject & { [key]?: T }) => {
    if (!Object.hasOwn(subject, key)) Object.defineProperty(subject, key, { value: read(subject) });
    return subject[key] as T;
  };
}
