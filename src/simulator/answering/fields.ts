import { read } from '../../figures/read.ts';
import type { Token } from '../../language/tokens.ts';
import type { FieldSpec } from '../../model/field.ts';
import type { Quantity } from '../../model/quantity.ts';
import { readFieldPrompt, wordsOfName } from '../../request/field-prompt.ts';
import { denies } from './answer.ts';
import type { Part } from './script.ts';
import type { PassageSearch } from './search.ts';

/** What a field's name says of its value, for a field that has no type to say it. */
const KINDS_BY_NAME: [RegExp, Quantity['kind'][]][] = [
  [/\b(?:date|start|begins?|effective|due|expir\w+)\b|日期|生效|签订/, ['date']],
  [
    /\b(?:period|term|notice|duration|deadline|days|months|years|warranty)\b|期|[天月]数/,
    ['duration', 'date'],
  ],
  [/\b(?:rate|percent\w*|interest|share|penalty)\b|[比利税费]率|比例|违约金/, ['percent', 'money']],
  [
    /\b(?:rent|deposit|price|fee|total|amount|cost|salary|tax|sum)\b|[价费金额款]/,
    ['money', 'number', 'percent'],
  ],
];
const AMOUNTS: Quantity['kind'][] = ['money', 'percent', 'duration', 'measure', 'number'];
const KINDS_BY_TYPE: Partial<Record<FieldSpec['type'], Quantity['kind'][]>> = {
  date: ['date'],
  money: ['money'],
  number: AMOUNTS,
  integer: AMOUNTS,
};

/** Answers a prompt for `field: value` lines with words from the best passage for each. It cannot read records. */
export function answerFields(question: string, search: PassageSearch): Part[] | undefined {
  return readFieldPrompt(question)?.flatMap((spec): Part[] => {
    // No line at all, since "not stated" would be a claim about the documents.
    if (spec.type === 'record') return [];
    const name = wordsOfName(spec.name).replace(/是否/, '');
    const queries = [name, name.replace(/ (?:days|months|years|allowed)$/, ''), spec.description];
    const matches = queries.map((query) => (query ? search(query) : [])).find((each) => each.length) ?? [];
    const lines = matches.flatMap(({ text, citations }): Part[] => {
      const value = valueIn(text, name, spec);
      const block = { type: 'text', text: value, ...(citations.length && { citations }) };
      return value ? [`${spec.name}: `, block, '\n'] : [];
    });
    return lines.length ? lines : [`${spec.name}: not stated\n`];
  });
}

function valueIn(text: string, name: string, { type, choices }: FieldSpec): string | undefined {
  if (type === 'summary') return text;
  if (choices) return choices.map(String).find((choice) => text.toLowerCase().includes(choice.toLowerCase()));
  const { values, words } = read(text);
  const wanted = new Set(read(name).words.map(({ word }) => word.id));
  const anchor = words.find(({ word }) => wanted.has(word.id)) ?? words[0];
  if (type === 'boolean') return anchor && denies(anchor.clause.tokens) ? 'no' : 'yes';

  const named = KINDS_BY_NAME.find(([pattern]) => pattern.test(name))?.[1];
  const typed = KINDS_BY_TYPE[type];
  const kinds = typed ? [...(named ?? []).filter((kind) => typed.includes(kind)), ...typed] : (named ?? []);
  const distance = ({ index, clause }: Token): number =>
    Math.abs(index - (anchor?.index ?? 0) - 1) + (clause === anchor?.clause ? 0 : 100);
  for (const kind of kinds) {
    const [nearest] = values
      .filter(({ quantity: each }) => each && !each.loose && kindOf(each) === kind)
      .sort((a, b) => distance(a) - distance(b));
    if (nearest) return text.slice(nearest.start, nearest.end);
  }
  if (typed) return undefined;
  // "Tenant: Acme Ltd" and "The tenant is Acme Ltd." give the name. Any other passage is given whole.
  const [, label = '', rest] = /^(.{1,40}?)(?:[:：]\s*| is | are |为)(.+)$/.exec(text) ?? [];
  const labels = read(label).words;
  return rest && labels.length && labels.every(({ word }) => wanted.has(word.id)) ? rest : text;
}

const kindOf = ({ kind, date }: Quantity): Quantity['kind'] => (date && !date.month ? 'number' : kind);
