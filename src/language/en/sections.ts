const KIND = '(?:[Ss]ections?|SECTION|[Cc]lauses?|CLAUSE|[Aa]rticles?|ARTICLE|Sec\\.|Art\\.)';
const NUMBER = String.raw`(?:\d{1,4}(?:\.\d{1,3}){0,4}(?!\d)|[IVXL]{1,7}\b)`;

export const englishSections = {
  /** "Section 4.2", "clauses 3(a) and 5", "§ 12". A later number with a noun after it is an amount instead. */
  named: String.raw`(?:\b${KIND} |§§? ?)(${NUMBER}(?:(?:\(\w{1,4}\)){0,3}(?:,? and |, |[-–])${NUMBER}(?=[.,;:()](?!\d)|$| (?:say|state|provide|require|of|and)))*)`,
  /** The start of a section. "Section 3 applies" and "as set out in / Section 3." only refer to one. */
  opening: String.raw`(?<!\b(?:in|to|of|under|and|or|with|by|[Ss]ee)\s{1,3})(${KIND} |§ ?)(${NUMBER})(?=\**[.:]?\**(?:[ \t]*(?:[\r\n]|$)|\s+[\p{Lu}(“"–—-]))`,
};
