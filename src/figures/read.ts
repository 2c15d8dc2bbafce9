import { type Tokenized, tokenize } from '../language/tokens.ts';
import { quantities } from './quantities.ts';

/** The words and the values of a text, in sentences and clauses. */
export function read(text: string): Tokenized {
  return tokenize(text, quantities(text));
}

/**
 * What a text is about, for searching: the stems of its content words, its values, and pairs of Chinese
 * characters. Synonyms give the same term. Repeats are kept.
 */
export function terms(text: string): string[] {
  const { tokens } = read(text);
  return tokens.flatMap(({ word, weight, quantity, end }, index) => {
    if (quantity) return quantity.loose ? [] : [word.key];
    if (weight !== 0.5) return weight ? [word.key] : [];
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (after?.weight === 0.5 && after.start === end) return [word.key + after.word.key];
    return before?.weight === 0.5 && before.end === end - 1 ? [] : [word.key];
  });
}
