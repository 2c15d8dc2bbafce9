/** The number in front of a paragraph, whether Word counts it or someone typed it. */
export interface ClauseNumber {
  /** As it is displayed: "2.1", "(a)", "第三条". */
  text: string;
  /** Equal for siblings: (a) and (b) have one shape, and (i) has another. */
  shape: string;
  /** Its depth in an automatic list, from 0. */
  level: number;
}

const HAN = '[一二三四五六七八九十百零〇]{1,6}';

/** "2.5 million", "2.5万元" and "Section 5 of the Act" only start like a clause. */
const TYPED = new RegExp(
  [
    String.raw`^\d{1,2}(?:\.\d{1,2}){1,4}\.?(?=\s*(?![万亿元倍米吨年个天小分公千百])[\p{Lu}\p{Lo}“"《])`,
    String.raw`^\d{1,2}(?:\.(?=\s+\p{Lu}|\s*\p{Lo})|[、．](?!\d))`,
    String.raw`^(?:Article|Section|Clause|ARTICLE|SECTION|CLAUSE) (?:\d+(?:\.\d+)*|[IVXL]+)(?=[.:]?(?:$|\s+[\p{Lu}–—-]))`,
    String.raw`^第(?:${HAN}|\d{1,3})[条章节](?=$|[\s：:、【（])`,
    `^${HAN}、`,
    String.raw`^[(（](?:[a-zA-Z]|[ivx]{1,5}|\d{1,2}|${HAN})[)）]`,
  ].join('|'),
  'u',
);

/**
 * `above` has the numbers of the enclosing and preceding clauses: after (h), (i) is a letter and not a Roman numeral.
 */
export function typedNumber(paragraph: string, above: readonly ClauseNumber[]): ClauseNumber | undefined {
  const text = TYPED.exec(paragraph)?.[0];
  if (!text) return undefined;
  const before = String.fromCharCode(text.charCodeAt(1) - 1);
  const isRoman =
    /^.[ivx]+.$/.test(text) && !above.some((each) => text.length === 3 && each.text[1] === before);
  const shape = text
    .replace(/[a-z]+/, isRoman ? 'i' : 'a')
    .replace(/[A-Z]+/, 'A')
    .replace(/\d+/g, '1')
    .replace(new RegExp(HAN), '一');
  return { text, shape, level: 0 };
}
