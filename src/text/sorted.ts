/** How many leading items pass `test`, by binary search. All that pass must come before all that fail. */
export function partitionPoint<T>(items: ArrayLike<T>, test: (item: T, index: number) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(items[middle] as T, middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
