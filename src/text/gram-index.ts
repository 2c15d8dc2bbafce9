/** A gram is six letters or three Chinese characters: rare enough to look up, short enough to survive an edit. */
const GRAM_BITS = 30;
const widthOf = (unit: number): number => (unit < 0x2e80 ? 5 : 10);

/** The gram that starts one character earlier. The low bits of that character push those of the last one out. */
function withUnitBefore(gram: number, unit: number): number {
  const width = widthOf(unit);
  return (gram >>> width) | ((unit & ((1 << width) - 1)) << (GRAM_BITS - width));
}

const keyOf = (gram: number, bits: number): number => Math.imul(gram, 0x9e3779b1) >>> (32 - bits);

/** The key of the gram at `at`, or -1 when the text ends too soon. */
function keyAt(text: string, at: number, bits: number): number {
  let end = at;
  for (let filled = 0; filled < GRAM_BITS; end++) {
    if (end === text.length) return -1;
    filled += widthOf(text.charCodeAt(end));
  }
  let gram = 0;
  while (end > at) gram = withUnitBefore(gram, text.charCodeAt(--end));
  return keyOf(gram, bits);
}

/**
 * For each key, a linked list of its places in order. Sorting the places by key would be slower, for its cache misses.
 */
function chainsOf(text: string, bits: number): Record<'first' | 'next' | 'counts', Int32Array> {
  const first = new Int32Array(1 << bits);
  const counts = new Int32Array(1 << bits);
  const next = new Int32Array(text.length);
  for (let at = text.length - 1, gram = 0; at >= 0; at--) {
    gram = withUnitBefore(gram, text.charCodeAt(at));
    const key = keyOf(gram, bits);
    next[at] = first[key] as number;
    first[key] = at;
    (counts[key] as number)++;
  }
  return { first, next, counts };
}

/** An altered quote is sought by the rarest gram in each of this many parts: an edit spoils only some of them. */
const SEEDS = 8;
/** Bounds the work on a text that repeats itself. */
const MAX_PLACES = 1000;
/** A gram with more places than this is common. */
const COMMON = 20;
/** Matches within this many characters of each other count for one place: an edit shifts the rest of the quote. */
const SHIFT = 32;

/** A gram of a quote: where it stands in the quote, its key, and how often the text has it. */
interface Gram {
  shift: number;
  key: number;
  count: number;
}

export interface GramIndex {
  /** Where the quote might start, in order. Each true start is among them. Undefined for a very short quote. */
  candidates(quote: string): { starts: Int32Array; shift: number } | undefined;
  /** Roughly where something like the quote starts, best first. */
  likely(quote: string, count: number): number[];
}

/** Indexes a text, so that a search looks at a few places instead of all of it. */
export function gramIndex(text: string): GramIndex {
  const bits = Math.min(18, Math.ceil(Math.log2(text.length + 2)));
  const { first, next, counts } = chainsOf(text, bits);

  /** In a text that repeats itself, every quote asks for the same long chain. */
  const listed = new Map<number, Int32Array>();
  const placesOf = (key: number): Int32Array => {
    let places = listed.get(key);
    if (places) return places;
    places = new Int32Array(counts[key] as number);
    for (let at = first[key] as number, i = 0; i < places.length; at = next[at] as number) places[i++] = at;
    if (places.length > COMMON) listed.set(key, places);
    return places;
  };

  /** The rarest gram that starts in `start..end` of the quote and occurs at least `least` times. */
  const rarest = (quote: string, start: number, end: number, least: number): Gram | undefined => {
    let best: Gram | undefined;
    for (let shift = start; shift < end; shift += Math.ceil((end - start) / 64)) {
      const key = keyAt(quote, shift, bits);
      if (key < 0) break;
      const count = counts[key] as number;
      if (count >= least && (!best || count < best.count)) best = { shift, key, count };
    }
    return best;
  };

  /** How many characters agree around `at` in the text and `shift` in the quote. */
  const agreement = (quote: string, shift: number, at: number): number => {
    let ahead = 0;
    while (ahead < 100 && text.charCodeAt(at + ahead) === quote.charCodeAt(shift + ahead)) ahead++;
    let behind = 0;
    while (behind < 100 && text.charCodeAt(at - behind - 1) === quote.charCodeAt(shift - behind - 1))
      behind++;
    return ahead + behind;
  };

  return {
    candidates(quote) {
      const gram = rarest(quote, 0, quote.length, 0);
      return gram && { starts: placesOf(gram.key), shift: gram.shift };
    },
    likely(quote, wanted) {
      const places = new Map<number, { start: number; score: number }>();
      const part = Math.ceil(quote.length / SEEDS);
      let longest = 0;
      const seeds: Gram[] = [];
      for (let start = 0; start < quote.length; start += part) {
        const seed = rarest(quote, start, start + part, 1);
        if (seed) seeds.push(seed);
      }
      for (const [rank, { shift, key, count }] of seeds.sort((a, b) => a.count - b.count).entries()) {
        // Common grams are slow to follow and say little. Skip them once the rarer ones have matched a third of the
        // quote.
        if (rank >= SEEDS / 2 && count > COMMON && longest * 3 >= Math.min(quote.length, 200)) break;
        for (
          let at = first[key] as number, i = 0;
          i < Math.min(count, MAX_PLACES);
          at = next[at] as number, i++
        ) {
          const length = agreement(quote, shift, at);
          if (length < 3 || length * 2 < longest) continue;
          longest = Math.max(longest, length);
          const bucket = Math.round((at - shift) / SHIFT);
          // Squared, because one long match says more than several short ones.
          places.set(bucket, { start: at - shift, score: (places.get(bucket)?.score ?? 0) + length ** 2 });
        }
      }
      const best = [...places.values()].filter(({ score }) => score * 2 >= longest ** 2);
      return best
        .sort((a, b) => b.score - a.score)
        .slice(0, wanted)
        .map(({ start }) => start);
    },
  };
}
