const GRAM = 4;
/** A gram that is this common says little about where a quote is, and is costly to follow. */
const MAX_OCCURRENCES = 200;
/** Enough grams to survive any edit that still counts as close. */
const MAX_GRAMS = 24;
/** Votes within this many characters are for the same place: an edit shifts the rest of the quote. */
const BUCKET = 32;

/** Returns the most likely starts of a quote, best first. */
export type GramIndex = (quote: string, count: number) => number[];

/** Indexes a text so that the approximate search runs on a few short windows instead of all of it. */
export function gramIndex(text: string): GramIndex {
  const bits = Math.min(22, Math.max(8, Math.ceil(Math.log2(text.length + 1))));
  const hash = (of: string, at: number): number => {
    let value = 0;
    for (let i = 0; i < GRAM; i++) value = Math.imul(value ^ of.charCodeAt(at + i), 0x9e3779b1);
    return value >>> (32 - bits);
  };
  const counts = new Int32Array(1 << bits);
  const first = new Int32Array(1 << bits).fill(-1);
  const next = new Int32Array(text.length);
  for (let at = text.length - GRAM; at >= 0; at--) {
    const key = hash(text, at);
    next[at] = first[key] as number;
    first[key] = at;
    counts[key] = (counts[key] as number) + 1;
  }

  return (quote, count) => {
    const grams: { offset: number; key: number; occurrences: number }[] = [];
    const step = Math.ceil(quote.length / 256);
    for (let offset = 0; offset + GRAM <= quote.length; offset += step) {
      const key = hash(quote, offset);
      if (counts[key]) grams.push({ offset, key, occurrences: counts[key] });
    }
    const votes = new Map<number, number>();
    for (const { offset, key } of grams.sort((a, b) => a.occurrences - b.occurrences).slice(0, MAX_GRAMS)) {
      const gram = quote.slice(offset, offset + GRAM);
      for (
        let at = first[key] as number, seen = 0;
        at >= 0 && seen < MAX_OCCURRENCES;
        at = next[at] as number
      ) {
        seen++;
        if (!text.startsWith(gram, at)) continue;
        const bucket = Math.floor((at - offset) / BUCKET);
        votes.set(bucket, (votes.get(bucket) ?? 0) + 1);
      }
    }
    let most = 0;
    for (const each of votes.values()) most = Math.max(most, each);
    return [...votes]
      .filter(([, each]) => each * 3 >= most)
      .sort((a, b) => b[1] - a[1])
      .slice(0, count)
      .map(([bucket]) => bucket * BUCKET);
  };
}
