// Finds English in what a Chinese reader is shown.
import { rules } from '../src/model/rules/index.ts';

/** Names that are the same in every language, and the words of code that a message names. */
const NAMES = 'API Bedrock Claude Converse ID JSON LiteLLM OCR PDF URL UTF citetrail'.split(' ');
const KEYWORDS = 'cite docs file FILE input messages models pull request response true undefined'.split(' ');
const CODE =
  /https?:\/\/[\w./]*|`[^`]*`|"[^"]*"|--[a-z-]+|<\/?cite>|\w+(?:\\?[._[]\w+\]?)+|\b[a-z]+[A-Z]\w+|\.csv/g;
const RULE_IDS = new RegExp(
  Object.keys(rules)
    .sort((a, b) => b.length - a.length)
    .join('|'),
  'g',
);

/** Each English word, with what stands around it. */
export function englishIn(text) {
  const prose = text.replace(RULE_IDS, '').replace(CODE, '');
  const words = [...prose.matchAll(/[a-z]{2,}/gi)].filter(
    ([word]) => ![...NAMES, ...KEYWORDS].includes(word),
  );
  return [
    ...new Map(
      words.map(({ 0: word, index }) => [
        word,
        `${word}: ${prose.slice(Math.max(0, index - 20), index + 30)}`,
      ]),
    ).values(),
  ];
}
