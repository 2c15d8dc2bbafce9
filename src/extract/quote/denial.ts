import { hasWord, shareIn } from '../../figures/alignment.ts';
import { isNegated, negatedWords } from '../../figures/polarity.ts';
import { read } from '../../figures/read.ts';
import type { Clause, Reading, Token } from '../../language/tokens.ts';
import { wordsOfName } from '../../request/field-prompt.ts';

const MOST_CLAUSES = 200;

const isModal = ({ word }: Token): boolean => /^(?:allow|requir|includ|允许|需要|包括)$/.test(word.key);
const permits = ({ word }: Token): boolean => word.role === 'permission' || /^(?:allow|允许)$/.test(word.key);
const isNegative = ({ word }: Token): boolean => word.role === 'negation' || word.negative;

/** Does the quote plainly say the opposite of a yes or no to a statement, such as "pets allowed"? */
export function contradicts(quote: Reading, statement: string, answer: boolean): boolean {
  const { tokens } = read(statement.replace(/是否|能否|可否|有无/, ' '));
  const words = tokens.filter(({ weight }) => weight).map((token) => inFull(token, quote));
  const topic = words.filter((token) => !isModal(token));
  const affirms = answer === (tokens.filter(isNegative).length % 2 === 0);
  const asksLeave = tokens.some(permits) || /能否|可否/.test(statement);
  const stances = quote.clauses
    .slice(0, MOST_CLAUSES)
    .filter((clause) => topic.length && shareIn(topic, clause.tokens) === 1)
    // A heading, such as "5. Subletting.", takes no side.
    .filter((clause) =>
      clause.tokens.some((token) => isNegative(token) || !(token.quantity || hasWord(topic, token))),
    )
    .map((clause) => stanceOf(quote, clause, topic, asksLeave ? undefined : words));
  return stances.length > 0 && stances.every((stance) => stance === !affirms);
}

/** Names shorten words: the "auto" of `autoRenew` is the quote's "automatically". */
function inFull(token: Token, { words }: Reading): Token {
  const { key } = token.word;
  if (key.length < 4 || hasWord(words, token)) return token;
  return words.find(({ word }) => word.key.startsWith(key)) ?? token;
}

/** True for yes, false for no, and undefined where an exception or a second negation leaves it open. */
function stanceOf(quote: Reading, clause: Clause, topic: Token[], needed?: Token[]): boolean | undefined {
  const sentence = clause.sentence.slice(0, MOST_CLAUSES);
  if (sentence.some(({ tokens }) => tokens.some(({ word }) => word.role === 'exception'))) return undefined;
  const { tokens } = clause;
  const [head, second] = negatedWords(quote, clause);
  if (!head) {
    const says = needed ? shareIn(needed, tokens) === 1 : tokens.some(permits);
    return says && !sentence.some(isNegated) ? true : undefined;
  }
  if (second) return undefined;
  if (hasWord(topic, head) || isModal(head)) return false;
  // "May not, in any case, sublet" denies what follows. "One who is not in arrears may sublet" does not.
  const from = tokens.findIndex(isNegative);
  const to = tokens.findIndex((token) => hasWord(topic, token));
  const forbids =
    tokens.slice(Math.max(0, from - 1), from + 2).some(permits) || /^不得/.test(tokens[from]?.word.key ?? '');
  return forbids && from < to && !needed?.some(isModal) ? false : undefined;
}

/** Another choice of an enum that the quote names, when it does not name the one that was given. */
export function otherChoice(
  quote: Reading,
  chosen: string,
  choices: readonly (string | number)[],
): string | undefined {
  const isNamed = (choice: string): boolean => {
    const { words } = read(wordsOfName(choice));
    return words.length > 0 && shareIn(words, quote.words) === 1;
  };
  if (isNamed(chosen)) return undefined;
  return choices
    .map(String)
    .find((choice) => isNamed(choice) && !contradicts(quote, wordsOfName(choice), true));
}
