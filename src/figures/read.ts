import { recent } from '../language/recent.ts';
import { LONE_CHARACTER, type Tokenized, tokenize } from '../language/tokens.ts';
import { quantities } from './quantities.ts';

/** The words and the values of a text, in sentences and clauses. */
export const read = recent((text): Tokenized => tokenize(text, quantities(text)));

/**
 * What a text is about, for searching: the stems of its content words, its values, and pairs of Chinese
 * characters. Synonyms give the same term. Repeats are kept.
 */
export const terms = recent((text): string[] => {
  const { tokens } = read(text);
  const found: string[] = [];
  for (const { word, weight, quantity, index, end } of tokens) {
    if (weight !== LONE_CHARACTER) {
      if (quantity ? !quantity.loose : weight) found.push(word.key);
      continue;
    }
    const [before, after] = [index ? tokens[index - 1] : undefined, tokens[index + 1]];
    if (after?.weight === LONE_CHARACTER && after.start === end) found.push(word.key + after.word.key);
    else if (before?.weight !== LONE_CHARACTER || before.end !== end - 1) found.push(word.key);
  }
  return found;
});
