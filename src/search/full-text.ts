import type Database from 'libsql';
import { indexTerms, queryTerms } from './terms.ts';

/** Texts by number, in SQLite's FTS5, ranked by BM25. */
export interface FullText {
  /** `context` is what the text stands under: its title and its headings. */
  add(id: number, text: string, context: string): void;
  remove(id: number): void;
  /** Best first. A better text has a lower rank. */
  search(query: string, limit: number): Ranked[];
  /** The texts that have one term of `queryTerms` in the column. */
  holders(term: string, column: 'text' | 'context'): number[];
}

interface Ranked {
  id: number;
  rank: number;
}

/** Scoring takes a few microseconds a text, so this many keep a search well under 50 ms. */
const CANDIDATES = 5000;
const MOST_TERMS = 64;
/** Weighing a common term means reading its whole list of texts, and it adds little to a score. */
const MOST_COMMON_TERMS = 4;

export function fullTextIn(db: Database.Database): FullText {
  db.exec(`CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(
    text, context, content='', contentless_delete=1, tokenize="porter ascii tokenchars '.'")`);
  const insert = db.prepare('INSERT INTO words (rowid, text, context) VALUES (?, ?, ?)');
  const remove = db.prepare('DELETE FROM words WHERE rowid = ?');
  const matching = 'SELECT rowid FROM words WHERE words MATCH ?';
  const all = db.prepare(matching).pluck();
  const count = db.prepare(`SELECT count(*) FROM (${matching} LIMIT ${CANDIDATES + 1})`).pluck();
  // The plus keeps SQLite from running the match again for each candidate.
  const candidates = `${matching} UNION ALL SELECT rowid FROM (${matching} LIMIT ?)`;
  const best = db.prepare(`SELECT rowid AS id, bm25(words) AS rank FROM words
    WHERE words MATCH ? AND +rowid IN (${candidates}) ORDER BY 2, 1 LIMIT ?`);
  const countOf = (match: string): number => count.all([match])[0] as number;

  return {
    add: (id, text, context) => insert.run([id, indexTerms(text).join(' '), indexTerms(context).join(' ')]),
    remove: (id) => remove.run([id]),
    holders: (term, column) => all.all([`${column}: ${phraseOf(term)}`]) as number[],
    search(query, limit) {
      const terms = queryTerms(query)
        .slice(0, MOST_TERMS)
        .map((term) => ({ phrase: phraseOf(term), texts: countOf(phraseOf(term)) }))
        .filter(({ texts }) => texts > 0)
        .sort((a, b) => a.texts - b.texts);
      if (!terms.length) return [];
      // Scoring every text would be slow. Those with one of the rarest terms go first, then those with all the other terms.
      const scored = terms.slice(
        0,
        terms.filter(({ texts }) => texts <= CANDIDATES).length + MOST_COMMON_TERMS,
      );
      const rare = scored.filter((_, last) => textsOf(scored.slice(0, last + 1)) <= CANDIDATES);
      const others = scored.slice(rare.length);
      const together = joined(others, 'AND');
      const more = countOf(together) ? together : joined(others, 'OR');
      return best.all([
        joined(scored, 'OR'),
        joined(rare, 'OR'),
        more,
        CANDIDATES - textsOf(rare),
        limit,
      ]) as Ranked[];
    },
  };
}

interface Term {
  phrase: string;
  /** How many texts have it, counted up to just past `CANDIDATES`. */
  texts: number;
}

const textsOf = (terms: Term[]): number => terms.reduce((sum, { texts }) => sum + texts, 0);

/** The empty phrase matches nothing. */
const joined = (terms: Term[], operator: string): string =>
  terms.map(({ phrase }) => phrase).join(` ${operator} `) || '""';

/** In quotes, so that no query is read as FTS5's own syntax. A term never holds a quote. */
const phraseOf = (term: string): string => (term.endsWith('*') ? `"${term.slice(0, -1)}"*` : `"${term}"`);
