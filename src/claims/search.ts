import { type Reading, wordsAt } from '../language/tokens.ts';
import type { Span } from '../model/geometry.ts';
import { sentences } from '../text/sentences.ts';

/** How many of a claim's words are searched for, how many places of each are seen, and how far a sentence reaches. */
const PROBES = 6;
const HITS = 30;
const REACH = 400;
const NEAR = 120;

/** Strings that a sentence on the same subject would hold: long words without their ends, or pairs of characters. */
export function probesOf(claim: Reading): string[] {
  const probes = new Set<string>();
  const words = claim.words.slice(0, 60);
  for (let index = 0; index < words.length; index++) {
    const [token, next] = [words[index], words[index + 1]];
    if (!token) break;
    const written = wordsAt(claim, [token]);
    if (token.weight < 1 && next?.start === token.end && next.weight < 1)
      probes.add(wordsAt(claim, [token, words[++index] ?? next]));
    // Without the first letter, so that either case is found.
    else if (token.weight === 1)
      probes.add(/^[a-z]{4}/i.test(written) ? written.slice(1, Math.max(4, written.length - 2)) : written);
  }
  return [...probes].sort((a, b) => b.length - a.length).slice(0, PROBES);
}

/** The few sentences of a text in which most probes meet. Nothing else of the text is parsed. */
export function likelySentences(text: string, probes: readonly string[], count = 3): Span[] {
  const hits: { at: number; probe: number }[] = [];
  for (const [probe, string] of probes.entries()) {
    for (
      let at = text.indexOf(string), seen = 0;
      at >= 0 && seen < HITS;
      at = text.indexOf(string, at + 1), seen++
    ) {
      hits.push({ at, probe });
    }
  }
  hits.sort((a, b) => a.at - b.at);
  const places = hits.map(({ at }, index) => {
    const met = new Set<number>();
    for (let next = index; (hits[next]?.at ?? Number.POSITIVE_INFINITY) < at + NEAR; next++)
      met.add(hits[next]?.probe as number);
    return { at, met: met.size };
  });
  const found: Span[] = [];
  let tries = count * 2;
  for (const { at, met } of places.sort((a, b) => b.met - a.met)) {
    if (met * 2 < probes.length || found.length === count) break;
    if (found.some(({ start, end }) => start <= at && at < end)) continue;
    if (!tries--) break;
    const from = Math.max(0, at - REACH);
    const span = sentences(text.slice(from, at + REACH)).find(({ end }) => from + end > at) as Span;
    const sentence = text.slice(from + span.start, from + span.end);
    if (probes.filter((probe) => sentence.includes(probe)).length * 2 < probes.length) continue;
    found.push({ start: from + span.start, end: from + span.end });
  }
  return found;
}
