import { sentences } from '../text/sentences.ts';
import { oneLine, type Terms, termsOf, tokenCount } from './overlap.ts';

/** Passages up to this many tokens are read whole. */
const WHOLE = 200;
/** From longer ones, about this many tokens are picked, since more distract the model. */
const PICKED = 170;
/** A sentence that is longer than this is cut at its clauses, or else anywhere. */
const LONGEST = 400;
/** Evidence in another language has no words to pick by, so this many parts are read from its start. */
const MOST_STRETCHES = 8;
/** Only this many characters of a passage are searched. */
export const EVIDENCE_LENGTH = 200_000;

export interface PickedEvidence {
  /** The texts to give the reader. The claim is supported if any one of them implies it. */
  premises: string[];
  /** The claim's terms that the evidence has anywhere, in a premise or not. */
  shared: Terms;
  /** Set when some of the evidence is in no premise. */
  read?: { sentences: number; of: number };
}

interface EvidenceSentence {
  text: string;
  size: number;
  /** The claim's terms that occur in this sentence. */
  terms: string[];
}

function split(text: string): string[] {
  const whole = sentences(text).map(({ start, end }) => oneLine(text.slice(start, end)));
  return whole.flatMap((sentence) => {
    const length = Math.floor((sentence.length * LONGEST) / 2 / tokenCount(sentence));
    return tokenCount(sentence) <= LONGEST
      ? sentence
      : (sentence.match(new RegExp(`.{1,${length}}(?:[;,，；]|$)|.{1,${length}}\\s|.{1,${length}}`, 'gu')) ??
          []);
  });
}

/** From long evidence, the sentences that bear on a claim, in their own order. */
export function selectEvidence(passages: string[], claim: Terms): PickedEvidence {
  const text = passages.join('\n\n');
  if (tokenCount(text) <= WHOLE) {
    const premise = oneLine(text);
    return { premises: [premise], shared: termsOf(premise) };
  }
  const all = [...new Set(split(text.slice(0, EVIDENCE_LENGTH)))].map(
    (each): EvidenceSentence => ({
      text: each,
      size: tokenCount(each),
      terms: [...termsOf(each)].filter((term) => claim.has(term)),
    }),
  );
  const shared = new Set(all.flatMap(({ terms }) => terms));
  const groups = shared.size < claim.size / 4 ? inStretches(all) : [closest(all)];
  const count = groups.flat().length;
  const premises = groups.map((group) => group.map((each) => each.text).join(' '));
  return {
    premises,
    shared,
    read:
      count < all.length || text.length > EVIDENCE_LENGTH ? { sentences: count, of: all.length } : undefined,
  };
}

/** Takes the sentence that adds most of the claim's terms, then the next. A rare term counts for more. */
function closest(all: EvidenceSentence[]): EvidenceSentence[] {
  const worth = new Map<string, number>();
  for (const { terms } of all) for (const term of terms) worth.set(term, (worth.get(term) ?? 0) + 1);
  for (const [term, count] of worth) worth.set(term, Math.log(1 + all.length / count));
  const picked = new Set<EvidenceSentence>();
  for (let room = PICKED; room > 0; ) {
    let best: { sentence: EvidenceSentence; gain: number } | undefined;
    for (const [index, sentence] of all.entries()) {
      if (picked.has(sentence) || (picked.size && sentence.size > room + WHOLE - PICKED)) continue;
      // A neighbouring sentence may name the subject, or state an exception.
      const isNeighbour =
        picked.has(all[index - 1] as EvidenceSentence) || picked.has(all[index + 1] as EvidenceSentence);
      const gain = sentence.terms.reduce((sum, term) => sum + (worth.get(term) ?? 0), isNeighbour ? 0.5 : 0);
      if (gain > (best?.gain ?? 0)) best = { sentence, gain };
    }
    if (!best) break;
    picked.add(best.sentence);
    room -= best.sentence.size;
    for (const term of best.sentence.terms) worth.set(term, (worth.get(term) ?? 0) / 4);
  }
  return all.filter((sentence) => picked.has(sentence));
}

/** For evidence in another language, where words cannot tell which sentences matter. */
function inStretches(all: EvidenceSentence[]): EvidenceSentence[][] {
  const stretches: EvidenceSentence[][] = [];
  let room = 0;
  for (const sentence of all) {
    if (sentence.size > room) {
      if (stretches.length === MOST_STRETCHES) break;
      stretches.push([]);
      room = WHOLE;
    }
    stretches.at(-1)?.push(sentence);
    room -= sentence.size;
  }
  return stretches;
}
