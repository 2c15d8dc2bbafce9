import { oncePer } from '../../language/recent.ts';
import { terms } from '../read.ts';

/** A term in more passages than this tells none of them apart. */
const COMMON = 50;

const indexOf = oncePer((passages: readonly { text: string }[]): Map<string, number[]> => {
  const index = new Map<string, number[]>();
  for (const [at, { text }] of passages.entries())
    for (const term of new Set(terms(text.slice(0, 3000)))) {
      const places = index.get(term);
      if (places) places.push(at);
      else index.set(term, [at]);
    }
  return index;
});

/**
 * Up to `most` passages, in their order: those that share rare words or values with a claim, or else the first. A long
 * answer would otherwise compare each of its claims with all that it cites.
 */
export function relevantTo<T extends { text: string }>(
  claim: string,
  passages: readonly T[],
  most: number,
): readonly T[] {
  if (passages.length <= most) return passages;
  const scores = new Map<number, number>();
  for (const term of new Set(terms(claim))) {
    const places = indexOf(passages).get(term) ?? [];
    if (places.length <= COMMON)
      for (const at of places) scores.set(at, (scores.get(at) ?? 0) + 1 / places.length);
  }
  const best = [...scores]
    .sort((a, b) => b[1] - a[1])
    .slice(0, most)
    .map(([at]) => at);
  return best.length ? best.sort((a, b) => a - b).map((at) => passages[at] as T) : passages.slice(0, most);
}
