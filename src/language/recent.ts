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
