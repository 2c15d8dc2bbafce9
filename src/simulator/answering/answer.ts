import { read } from '../../figures/read.ts';
import { compareValues } from '../../figures/values.ts';
import type { Token } from '../../language/tokens.ts';
import type { Part } from './script.ts';
import type { Match, PassageSearch } from './search.ts';

/** The answer's own words, in the language of the question. A miss does not show that the documents are silent. */
const PHRASES = {
  en: {
    missed: 'Search found no passage.',
    several: 'Here is what the documents say:',
    conflict: 'The documents conflict:',
  },
  zh: { missed: '检索未找到相关内容。', several: '相关内容如下：', conflict: '文档之间存在冲突：' },
};

const MOST_SOURCES = 5;
/** A passage that covers this much of a question answers all of it. */
const WHOLE = 0.8;
const BETWEEN_SUBJECTS = /\band\b|[?？;；、和]|以及/;

/** Quotes the best passage of each source that has one. It never words a fact itself. */
export function answerQuestion(question: string, search: PassageSearch): Part[] {
  const phrases = PHRASES[/\p{sc=Han}/u.test(question) ? 'zh' : 'en'];
  const groups = subjectsOf(question, search).map((matches) =>
    matches.slice(0, MOST_SOURCES).sort((a, b) => a.source.ordinal - b.source.ordinal),
  );
  // A chunk that several searches found is quoted once.
  const matches = [
    ...new Map(
      groups
        .flat()
        .map((each) => [
          `${each.source.kind === 'document' ? each.source.ordinal : each.source.block.source} ${each.text}`,
          each,
        ]),
    ).values(),
  ];
  if (matches.length < 2) return matches[0] ? [quoted(matches[0])] : [phrases.missed];
  const conflicting = groups.some((group) =>
    group.some((a, index) => group.slice(index + 1).some((b) => conflict(a.text, b.text))),
  );
  const lead = conflicting ? phrases.conflict : phrases.several;
  return matches.flatMap((match, index) => [index ? '\n- ' : `${lead}\n\n- `, quoted(match)]);
}

/** The matches for the question, or for each of its parts when it asks two things: "the rent and the deposit". */
function subjectsOf(question: string, search: PassageSearch): Match[][] {
  const answers = (matches: Match[]): boolean => (matches[0]?.score ?? 0) >= WHOLE;
  const whole = search(question);
  const parts = question.split(BETWEEN_SUBJECTS).filter((part) => part.trim());
  if (answers(whole) || parts.length < 2 || parts.length > MOST_SOURCES) return [whole];
  const each = parts.map(search).filter(answers);
  return each.length > 1 ? each : [whole];
}

function quoted({ text, citations }: Match): Part {
  return { type: 'text', text, ...(citations.length && { citations }) };
}

export const denies = (tokens: readonly Token[]): boolean =>
  tokens.some(({ word }) => word.role === 'negation' || word.negative);

/** Two passages on one subject conflict when only one denies it, or when a value of one differs in the other. */
function conflict(first: string, second: string): boolean {
  const [a, b] = [first, second].map((text) => {
    const { tokens, values } = read(text);
    return {
      denies: denies(tokens),
      values: values.flatMap(({ quantity }) => (quantity && !quantity.loose ? [quantity] : [])),
    };
  });
  if (!a || !b) return false;
  if (!a.values.length || !b.values.length) return a.denies !== b.denies;
  return a.values.some((value) => {
    const agreements = b.values.map((other) => compareValues(value, other));
    return agreements.includes('differs') && !agreements.includes('same');
  });
}
