/** A key that takes one value or several, as a list. */
export function listed<T>(value: T | readonly T[] | undefined): readonly T[] {
  return Array.isArray(value) ? value : value === undefined ? [] : [value as T];
}
