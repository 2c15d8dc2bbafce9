const CAPACITY = 5000;

/** A store for what was read from short texts, since the claims of a log cite the same tables again and again. */
export function remembered<T>(): (key: string, read: () => T) => T {
  const known = new Map<string, T>();
  return (key, read) => {
    let value = known.get(key);
    if (value === undefined) {
      value = read();
      if (known.size >= CAPACITY) known.clear();
      known.set(key, value);
    }
    return value;
  };
}
