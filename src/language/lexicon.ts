import { english, FOREIGN } from './en/words.ts';
import { groupsOf, once, type WordLists, wordsOf } from './word-lists.ts';
import { chinese } from './zh/words.ts';

export type Role = 'content' | 'value' | 'filler' | 'joiner' | 'negation';

export interface Lexeme {
  /** The same for all forms of a word, and for its synonyms. */
  key: string;
  /** A hash of the key, so that pairs of words can be looked up without building strings. */
  id: number;
  role: Role;
  /** It means "not" and its key: "unpaid". */
  negative: boolean;
  /** It is a common word of a language that is neither English nor Chinese. */
  foreign: boolean;
  /** A paraphrase adds or changes it freely. */
  light: boolean;
  /** The group of opposites that it is in. */
  rivals: string | undefined;
  /** The kind of deal that it names a party to. */
  dealing: string | undefined;
}

const FUNCTION_ROLES = ['filler', 'joiner', 'negation'] as const;
const CACHE_SIZE = 50_000;

/** Strips endings crudely. Both sides get the same treatment, so a stem need not be a word. */
function stem(word: string): string {
  if (word.length < 4 || /[^a-z]/.test(word)) return word;
  const singular = word.replace(/ie[sd]$/, 'y').replace(/(?<![sui])s$/, '');
  const bare = singular
    .replace(/(?<=.{4})ly$/, '')
    .replace(/(?<=[aeiouy].*)(?<=.{3})(?:ing|(?<!e)ed)$|(?<=^us)(?:ed|ing)$/, '')
    .replace(/(?<=.{4})(?:ation|ment|ness|ity|ion|ive|ance|ence|ical|ic|al|ate?|er|or)$/, '');
  return bare
    .replace(/(?<=.{3})is(?=e?$)/, 'iz')
    .replace(/(?<=..)[ey]$/, '')
    .replace(/(?<=..)([^aeiou])\1$/, '$1');
}

export function lexeme(key: string, role: Role = 'content'): Lexeme {
  let id = 0;
  for (let at = 0; at < key.length; at++) id = Math.imul(id ^ key.charCodeAt(at), 0x01000193) & 0x3fffffff;
  return {
    key,
    id,
    role,
    negative: false,
    foreign: false,
    light: false,
    rivals: undefined,
    dealing: undefined,
  };
}

/** Listed words by spelling, and content words by stem too. */
function tableOf(lists: WordLists): { spelled: Map<string, Lexeme>; stemmed: Map<string, Lexeme> } {
  const spelled = new Map<string, Lexeme>();
  const stemmed = new Map<string, Lexeme>();
  const entry = (word: string): Lexeme => {
    const key = stem(word);
    if (!stemmed.has(key)) stemmed.set(key, lexeme(key));
    return stemmed.get(key) as Lexeme;
  };
  for (const [first = '', ...others] of groupsOf(lists.synonyms).map(wordsOf)) {
    const shared = entry(first);
    for (const word of others) stemmed.set(stem(word), shared);
  }
  for (const group of groupsOf(lists.rivals)) for (const word of wordsOf(group)) entry(word).rivals ??= group;
  for (const word of wordsOf(lists.light)) entry(word).light = true;
  for (const group of groupsOf(lists.negated)) {
    const [base = '', ...others] = wordsOf(group.replace(':', ''));
    for (const word of others) stemmed.set(stem(word), { ...entry(base), negative: true });
  }
  // By spelling, since stems would merge "employer" with "employ".
  for (const dealing of groupsOf(lists.parties)) {
    for (const side of dealing.split('/').map(wordsOf)) {
      const party = { ...lexeme(side[0] as string), dealing };
      for (const word of side) spelled.set(word, party).set(`${word}s`, party);
    }
  }
  for (const role of FUNCTION_ROLES)
    for (const word of wordsOf(lists[role])) spelled.set(word, lexeme(word, role));
  return { spelled, stemmed };
}

const englishTable = once(() => ({ ...tableOf(english), foreign: new Set(wordsOf(FOREIGN)) }));
const seen = new Map<string, Lexeme>();

/** Looks up a word of an alphabet, as it is written. */
export function lookUp(written: string): Lexeme {
  let found = seen.get(written);
  if (found) return found;
  const { spelled, stemmed, foreign } = englishTable();
  const word = written
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '');
  if (/n['’]t$/.test(word)) found = spelled.get('not');
  else if (written === 'US') found = stemmed.get(stem('america'));
  else if (/^party\s[a-d]$/.test(word)) found = { ...lexeme(`party ${word.at(-1)}`), dealing: 'party' };
  else if (foreign.has(word)) found = { ...lexeme(word), foreign: true };
  found ??= spelled.get(word);
  if (!found) {
    const key = word.length > 40 ? word : stem(word);
    found = stemmed.get(key) ?? lexeme(key);
  }
  if (seen.size >= CACHE_SIZE) seen.clear();
  // A copy of the key, since a slice would keep its whole document in memory.
  if (written.length <= 40) seen.set([...written].join(''), found);
  return found;
}

/** Listed Chinese words by their first character, longest first. Any other character stands for itself. */
const chineseTable = once(() => {
  const { spelled, stemmed } = tableOf(chinese);
  const table = new Map<number, [string, Lexeme][]>();
  for (const entry of [...spelled, ...stemmed].sort((a, b) => b[0].length - a[0].length)) {
    const first = entry[0].charCodeAt(0);
    table.set(first, [...(table.get(first) ?? []), entry]);
  }
  return table;
});

/** The listed word or the single character at an offset. */
export function lookUpHan(text: string, at: number): [string, Lexeme] {
  const table = chineseTable();
  const code = text.charCodeAt(at);
  const entries = table.get(code) ?? [];
  for (const entry of entries) if (text.startsWith(entry[0], at)) return entry;
  const character = String.fromCharCode(code);
  const entry: [string, Lexeme] = [character, lexeme(character)];
  table.set(code, [...entries, entry]);
  return entry;
}
