import { quantities } from '../figures/quantities.ts';
import { terms } from '../figures/read.ts';
import type { ApiCitation } from '../model/api.ts';
import type { Quantity } from '../model/quantity.ts';
import { citationsEnabled } from '../sources/numbering.ts';
import { citationOf, type Readable } from './cite.ts';
import { type Unit, unitsOf } from './units.ts';

export interface Match {
  /** One sentence or block, on one line, without its clause number. */
  text: string;
  /** A true citation of it; none when the source has citations off. */
  citations: ApiCitation[];
  source: Readable;
  /** The share of the query that it covers, from 0 to 1. */
  score: number;
}

/** The best passage of each source that answers the query well, best first. Empty when none does. */
export type Search = (query: string) => Match[];

/** A passage must cover this share of the query, by weight, and come this close to the best passage. */
const ENOUGH = 0.5;
const NEAR_BEST = 0.8;
/** A term elsewhere in the passage's paragraph, or in its source's title, counts for less than one in it. */
const NEARBY = 0.6;
/** Words that frame a question and need not be in its answer. They only break ties. */
const FRAMING =
  'period amount long often time date day number name kind type tell show give list find know please happen ' +
  'allow need require apply rule policy term clause section contract lease total value cost due current about ' +
  '合同 条款 期限 金额 时间 日期 内容 情况 比例 标准 名称 数量';
const FRAMING_WEIGHT = 0.1;
const QUESTION_WORDS =
  /请问|告诉我|为什么|什么时候|什么|多少[天钱]?|多久|多长|多大|哪[一]?[个些里年天种]?|如何|怎[么样]+|何时|是否|谁|几/g;
/** The kinds of value that a question asks for. The first pattern that fits decides. */
const WANTED: [RegExp, Quantity['kind'][]][] = [
  [
    /\b(?:how (?:long|soon|quickly|many (?:days|months|years))|period|deadline)\b|多[久长]|(?:多少|几)个?[天日月年]|期限/i,
    ['duration', 'date'],
  ],
  [/\b(?:when|date|year)\b|何时|时候|哪一?[天年]|日期/i, ['date', 'duration', 'time', 'number']],
  [
    /\b(?:how (?:much|many)|amount|price|cost)\b|多少|几|金额/i,
    ['money', 'percent', 'number', 'measure', 'duration'],
  ],
];

export function searchOver(sources: readonly Readable[]): Search {
  let units: Unit[] | undefined;
  return (query) => {
    units ??= sources.flatMap(unitsOf);
    const weights = weigh(query, units);
    const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
    const kinds = WANTED.find(([pattern]) => pattern.test(query))?.[1] ?? [];
    const best = new Map<Readable, { unit: Unit; score: number; rank: number }>();
    for (const unit of units) {
      let [own, nearby] = [0, 0];
      for (const [term, weight] of weights) {
        if (unit.terms.has(term)) own += weight;
        else if (unit.paragraph.has(term) || unit.title.has(term)) nearby += weight * NEARBY;
      }
      const score = (own + nearby) / total;
      if (!own || score < ENOUGH) continue;
      // Among equals: one whose heading is the subject, one with the value asked for, then the shorter.
      const headed = [...unit.heading].some((term) => weights.has(term));
      const values = quantities(unit.text).filter(({ loose }) => !loose);
      const valued = values.some(({ kind }) => kinds.includes(kind))
        ? 0.12
        : Math.min(values.length, 1) * 0.02;
      const rank = score + (headed ? 0.1 : 0) + valued + 0.01 / unit.terms.size;
      if (rank > (best.get(unit.source)?.rank ?? 0)) best.set(unit.source, { unit, score, rank });
    }
    const ranked = [...best.values()].sort((a, b) => b.rank - a.rank);
    return ranked
      .filter(({ score }) => score >= (ranked[0]?.score ?? 0) * NEAR_BEST)
      .map(({ unit: { source, text, quote }, score }) => ({
        text,
        citations: citationsEnabled(source) ? [citationOf(source, quote())] : [],
        source,
        score,
      }));
  };
}

/** Rare terms weigh more. One that is in no passage weighs most, which is what makes the search decline. */
function weigh(query: string, units: readonly Unit[]): Map<string, number> {
  const framing = new Set(terms(FRAMING));
  const asked = [...new Set(terms(query.replace(QUESTION_WORDS, ' ')))];
  const counts = asked.map((term) => units.reduce((count, unit) => count + Number(unit.terms.has(term)), 0));
  const known = asked.filter((_, index) => counts[index]).join(' ');
  return new Map(
    asked.map((term, index) => {
      const count = counts[index] ?? 0;
      const rarity = Math.log(1 + (units.length + 1) / (count || 0.8));
      // A pair of Chinese characters that straddles two words is in no passage, and means nothing.
      const straddles =
        !count && /^\p{sc=Han}{2}$/u.test(term) && [...term].some((each) => known.includes(each));
      return [term, rarity * (framing.has(term) || straddles ? FRAMING_WEIGHT : 1)];
    }),
  );
}
