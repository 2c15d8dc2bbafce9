import { type Clause, isPronoun, type Reading, type Token } from '../language/tokens.ts';

/** Both sides' words for a disagreement. */
export interface Conflict {
  kind: 'quantity' | 'negation' | 'direction' | 'party';
  /** In the answer, and in the source. */
  expected: string;
  found: string;
  reason: string;
}

/** A reading whose words can be looked up. */
export interface Indexed extends Reading {
  places: Map<number, Token[]>;
  /** Neighbouring content words, by `pairOf`. */
  pairs: Set<number>;
}

/** Caps that keep the work linear on endless sentences and repeated words. */
const PLACES = 24;
const REACH = 40;

export const pairOf = (a: Token, b: Token): number =>
  (Math.imul(a.word.id, 0x9e3779b1) + b.word.id) & 0x3fffffff;

export function indexed(reading: Reading): Indexed {
  const places = new Map<number, Token[]>();
  const pairs = new Set<number>();
  let last: Token | undefined;
  for (const token of reading.tokens) {
    if (!token.weight && !token.quantity) continue;
    const list = places.get(token.word.id);
    if (!list) places.set(token.word.id, [token]);
    else if (list.length < PLACES) list.push(token);
    if (!token.weight) continue;
    if (last) pairs.add(pairOf(last, token));
    last = token;
  }
  const { text, language, tokens, words, values, clauses } = reading;
  return { text, language, tokens, words, values, clauses, places, pairs };
}

export function weightOf(tokens: readonly Token[]): number {
  let weight = 0;
  for (const token of tokens) weight += token.weight;
  return weight;
}

export const hasWord = (tokens: readonly Token[], { word }: Token): boolean =>
  tokens.some((each) => each.word.id === word.id);

export const isDirection = ({ word }: Token): boolean => /^(?:rise|增长) /.test(word.rivals ?? '');

/** The share of some words, by weight, that are among others. */
export function shareIn(words: readonly Token[], others: readonly Token[]): number {
  return weightOf(words.filter((token) => hasWord(others, token))) / (weightOf(words) || 1);
}

/** The content words near a token, in its clause or in its sentence. */
export function wordsNear({ tokens }: Reading, token: Token, scope: 'clause' | 'sentence'): Token[] {
  const { clause, index } = token;
  const isInside = (other: Token | undefined): boolean =>
    scope === 'clause' ? other?.clause === clause : other?.clause.sentence === clause.sentence;
  let first = index;
  while (first > index - REACH && isInside(tokens[first - 1])) first--;
  const words: Token[] = [];
  for (let at = first; at < index + REACH && isInside(tokens[at]); at++) {
    if ((tokens[at] as Token).weight) words.push(tokens[at] as Token);
  }
  if (scope === 'clause' || !clause.header) return words;
  return [...words, ...clause.header.tokens.slice(0, REACH).filter((each) => each.weight)];
}

/** The nearest content word on one side of a token, in its clause. */
export function neighbour({ tokens }: Reading, token: Token, side: 1 | -1, reach = 4): Token | undefined {
  for (let step = 1; step <= reach; step++) {
    const other = tokens[token.index + step * side];
    if (other?.clause !== token.clause) return undefined;
    if (other.weight) return other;
  }
  return undefined;
}

/** A clause of a claim, and the clauses of the evidence that fit it best. */
export interface Alignment {
  clause: Clause;
  words: Token[];
  best: Clause[];
  /** The share of `words` in the first of them. */
  share: number;
}

/** A party or a direction may be the very word that is wrong, so it only breaks ties. */
const pull = ({ word, weight, quantity }: Token): number =>
  word.dealing || word.rivals ? 0.2 : quantity ? 1 : weight;

/** The next clause of a sentence, or the next sentence if it calls this one's subject "it". */
function sequelOf({ tokens }: Reading, clause: Clause): Clause | undefined {
  const { sentence } = clause;
  const after = tokens[(sentence.at(-1)?.tokens.at(-1)?.index ?? 0) + 1];
  if (after?.clause.header === clause && isPronoun(after.word)) return after.clause;
  return sentence.length < REACH ? sentence[sentence.indexOf(clause) + 1] : undefined;
}

export function align(claim: Reading, evidence: Indexed): Alignment[] {
  const alignments: Alignment[] = [];
  for (const clause of claim.clauses) {
    const words = clause.tokens.filter((token) => token.weight);
    if (!words.length || clause.tokens.length > 2 * REACH) continue;
    const fits = new Map<Clause, number>();
    for (const token of clause.tokens) {
      const places = token.weight || token.quantity ? evidence.places.get(token.word.id) : undefined;
      if (!places) continue;
      for (let at = 0; at < places.length; at++) {
        const own = (places[at] as Token).clause;
        if (own === places[at - 1]?.clause || own.tokens.length > 4 * REACH) continue;
        // Of two clauses that fit alike, the one with the claim's subject is meant.
        fits.set(own, (fits.get(own) ?? 0) + pull(token) * (token === words[0] ? 1.1 : 1));
        // The next clause may leave out what this one said: "includes delivery but excludes installation".
        const next = sequelOf(evidence, own);
        if (next && !places.some((place) => place.clause === next))
          fits.set(next, (fits.get(next) ?? 0) + pull(token) * 0.3);
      }
    }
    let best: Clause[] = [];
    let most = 0;
    for (const [other, fit] of fits) {
      if (fit > most + 0.01) [best, most] = [[other], fit];
      else if (fit > most - 0.01) best.push(other);
    }
    alignments.push({ clause, words, best, share: best[0] ? shareIn(words, best[0].tokens) : 0 });
  }
  return alignments;
}

/**
 * The word that the evidence has in place of one that it lacks: "security" for "pet", in "security deposit" and
 * "pet deposit".
 */
export function substituteFor(token: Token, claim: Indexed, evidence: Indexed): Token | undefined {
  for (const side of [1, -1] as const) {
    const anchor = neighbour(claim, token, side, 3);
    if (!anchor) continue;
    const between = claim.tokens[token.index + side] as Token;
    for (const place of evidence.places.get(anchor.word.id) ?? []) {
      const other = evidence.tokens[place.index + token.index - anchor.index];
      if (!other?.weight || other.clause !== place.clause || claim.places.has(other.word.id)) continue;
      if (evidence.tokens[other.index + side]?.word.id === between.word.id) return other;
    }
  }
  return undefined;
}

/** A clause of the claim, and one of the evidence that is about the same thing. */
export interface Pair {
  claim: Indexed;
  evidence: Indexed;
  ours: Clause;
  theirs: Clause;
  /** The content words of `ours`, and those of the whole sentence of `theirs`. */
  words: Token[];
  around: Token[];
}
