import { quantities } from '../../figures/quantities.ts';
import type { ApiCitation } from '../../model/api.ts';
import type { Quantity } from '../../model/quantity.ts';
import { inMemory } from '../../search/database.ts';
import { type FullText, fullTextIn } from '../../search/full-text.ts';
import { queryTerms } from '../../search/terms.ts';
import { citationsEnabled } from '../../sources/numbering.ts';
import { citationOf, type Readable } from './cite.ts';
import { queryShares } from './coverage.ts';
import { type QuotableUnit, unitsOf } from './units.ts';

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
export type PassageSearch = (query: string) => Match[];

/** A passage must cover this share of the query, and come this close to the best passage. */
const ENOUGH = 0.5;
const NEAR_BEST = 0.8;
/** Reading a passage's values is slow, and every row of a large table can match. Only the best are read. */
const MOST_WEIGHED = 1000;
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

/** One index serves every request, since making a database costs more than filling it. */
const db = inMemory();
const words = fullTextIn(db);

/** Indexes the sources for as long as `use` runs. */
export function withSearch<T>(sources: readonly Readable[], use: (search: PassageSearch) => T): T {
  const units = sources.flatMap(unitsOf);
  db.exec('BEGIN');
  try {
    for (const [id, { heading, text, source }] of units.entries())
      words.add(id, `${heading}\n${text}`, source.title ?? '');
    return use((query) => matchesOf(query, units, words));
  } finally {
    db.exec('ROLLBACK');
  }
}

/** Some passage always ranks first, so a match must also cover enough of the query. */
function matchesOf(query: string, units: readonly QuotableUnit[], index: FullText): Match[] {
  const covered = queryShares(query, units, index);
  const kinds = WANTED.find(([pattern]) => pattern.test(query))?.[1] ?? [];
  const asked = new Set(queryTerms(query));
  // Of passages that cover about as much, prefer one under a matching heading, or with the kind of value asked for.
  const bonus = ({ heading, text }: QuotableUnit): number => {
    const values = quantities(text).filter(({ loose }) => !loose);
    const valued = values.some(({ kind }) => kinds.includes(kind)) ? 0.12 : Math.min(values.length, 1) * 0.02;
    return valued + (queryTerms(heading).some((term) => asked.has(term)) ? 0.1 : 0);
  };
  const ranked = [...new Set([...index.search(query, units.length).map(({ id }) => id), ...covered.keys()])]
    .map((id) => ({ unit: units[id] as QuotableUnit, score: covered.get(id) ?? 0 }))
    .filter(({ score }) => score >= ENOUGH)
    .sort((a, b) => b.score - a.score)
    .map((each, place) => ({ ...each, rank: each.score + (place < MOST_WEIGHED ? bonus(each.unit) : 0) }))
    .sort((a, b) => b.rank - a.rank);
  const seen = new Set<Readable>();
  return ranked
    .filter(
      ({ unit, score }) =>
        score >= (ranked[0]?.score ?? 0) * NEAR_BEST && seen.size < seen.add(unit.source).size,
    )
    .map(({ unit: { source, text, quote }, score }) => ({
      text,
      citations: citationsEnabled(source) ? [citationOf(source, quote())] : [],
      source,
      score,
    }));
}
