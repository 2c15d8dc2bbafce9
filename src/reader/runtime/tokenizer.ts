import { Tokenizer } from '@huggingface/tokenizers';
import type { TextPair } from '../../model/reader.ts';

/** A `tokenizer.json` with its vocabulary in two flat lists, which parse several times as fast. */
export interface CompactTokenizer {
  settings: { model: { unk_id: number } };
  pieces: string[];
  scores: number[];
}

export function compactTokenizer(json: string): CompactTokenizer {
  const settings = JSON.parse(json);
  const vocabulary: [string, number][] = settings.model.vocab;
  return {
    settings: { ...settings, model: { ...settings.model, vocab: [] } },
    pieces: vocabulary.map(([piece]) => piece),
    scores: vocabulary.map(([, score]) => score),
  };
}

/**
 * The library builds a tree of the whole vocabulary, which takes a second and 300 MB. A text can only be cut into
 * pieces that occur in it, so each pair gets a tokenizer with just those, and the result is the same.
 */
export function pairEncoder({ settings, pieces, scores }: CompactTokenizer): (pair: TextPair) => number[] {
  const ids = new Map<string, number>();
  let [longest, rarest] = [0, 0];
  pieces.forEach((piece, id) => {
    ids.set(piece, id);
    longest = Math.max(longest, piece.length);
    if ((scores[id] as number) < (scores[rarest] as number)) rarest = id;
  });
  const unknown = settings.model.unk_id;
  // The cost of an unknown character is reckoned from the rarest piece, so that one is always there.
  const tokenizerWith = (found: Iterable<number>): Tokenizer => {
    const vocab = [...new Set([unknown, rarest, ...found])].map((id) => [pieces[id], scores[id]]);
    return new Tokenizer({ ...settings, model: { ...settings.model, unk_id: 0, vocab } }, {});
  };
  const normalizer: { normalize(text: string): string } | null = tokenizerWith([]).normalizer;

  function* piecesIn(text: string): Iterable<number> {
    for (const word of (normalizer?.normalize(text) ?? text).split(' ').map((each) => `▁${each}`)) {
      for (let start = 0; start < word.length; start++) {
        for (let end = Math.min(word.length, start + longest); end > start; end--) {
          const id = ids.get(word.slice(start, end));
          if (id !== undefined) yield id;
        }
      }
    }
  }

  return (pair) => {
    // Users' text stays text: "[SEP]" in a document must not end the premise.
    const [premise = '', hypothesis] = [pair.premise, pair.hypothesis].map((text) =>
      text.replace(/\[([A-Z]{3,4})\]/g, '($1)'),
    );
    return tokenizerWith(piecesIn(`${premise} ${hypothesis}`))
      .tokenize(premise, { text_pair: hypothesis, add_special_tokens: true })
      .map((piece: string) => ids.get(piece) ?? unknown);
  };
}
