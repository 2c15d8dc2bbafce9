/** Stands in for `index.ts` in browsers and edge runtimes, which cannot run the model. */
export function openReader(): undefined {
  return undefined;
}
