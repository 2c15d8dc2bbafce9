import { englishSections } from './en/sections.ts';
import { once } from './word-lists.ts';
import { chineseSections } from './zh/sections.ts';

const named = once(() => new RegExp(`${englishSections.named}|${chineseSections.named}`, 'g'));

/** The sections that a text names: each one's number as it is written, and the words that name it. */
export function sectionsNamed(text: string): { number: string; words: string }[] {
  // Most claims name none, and a search costs far less than setting up `matchAll`.
  if (text.search(named()) < 0) return [];
  return [...text.matchAll(named())].flatMap(([words, list, chinese]) =>
    (chinese ? [chinese] : (list?.replace(/\(\w+\)/g, '').match(/\d+(?:\.\d+)*|[IVXL]+/g) ?? [])).map(
      (number) => ({
        number,
        words,
      }),
    ),
  );
}

/** The number at the head of a section. */
export interface SectionOpening {
  at: number;
  number: string;
  /** The same for the sections of one level: "Section", "1.1", "、". */
  style: string;
}

/** "4.2 Notice", "4. Notice", and "4 Notice" on a line of its own. "2.5 million" and "2.5万元" are amounts. */
const BARE = String.raw`(\d{1,3}(?:\.\d{1,3}){1,4}(?=\.?\**\s*(?![万亿元倍米吨年个天])[\p{Lu}\p{Lo}(“"])|\d{1,3}(?=[.、．]\**\s*[\p{Lu}\p{Lo}]|[ \t]+\p{Lu}[^\n.]{0,50}\n))`;
/** A line or a sentence starts here. */
const START = String.raw`(?<=(?:^|\n|[.;]\s|[。；])[ \t#*>]{0,8})`;

const openings = once(
  () =>
    new RegExp(
      `(?=[\\dA-Z§第一二三四五六七八九十])${START}(?:${englishSections.opening}|${chineseSections.opening}|${chineseSections.counted}|${BARE})`,
      'gu',
    ),
);

export function sectionOpenings(text: string): SectionOpening[] {
  return Array.from(text.matchAll(openings()), (match) => {
    const [, kind, english, mark, chinese, counted, comma, bare] = match;
    const number = (english ?? chinese ?? counted ?? bare) as string;
    const style = (kind ?? mark ?? comma ?? '').toLowerCase() + '.'.repeat(number.split('.').length - 1);
    return { at: match.index, number, style };
  });
}
