// Answers from chunks that are kept in PostgreSQL. It connects as psql would, by PGHOST, PGUSER and the like.
//   node postgres.mjs "What is the notice period?" lease.pdf contract-zh.txt
import Anthropic from '@anthropic-ai/sdk';
import { ask } from 'citetrail';
import { chunksOf, loadDocument, searchTerms } from 'citetrail/node';
import pg from 'pg';

const [question, ...files] = process.argv.slice(2);
const db = new pg.Pool();

await db.query(`
  CREATE TABLE IF NOT EXISTS citetrail_chunks
    (id text PRIMARY KEY, title text, place text, page int, text text, words tsvector);
  CREATE INDEX IF NOT EXISTS citetrail_words ON citetrail_chunks USING gin (words)`);

for (const file of files) {
  const chunks = await chunksOf(await loadDocument(file, { title: file }));
  await db.query('DELETE FROM citetrail_chunks WHERE title = $1', [file]);
  for (const { id, title, place, page, text } of chunks) {
    // PostgreSQL finds no word breaks in Chinese, so it is given the terms with spaces between them.
    const row = [id, title, place, page, text, searchTerms(text).join(' ')];
    await db.query(
      `INSERT INTO citetrail_chunks VALUES ($1, $2, $3, $4, $5, to_tsvector('english', $6))`,
      row,
    );
  }
}

// All that citetrail needs of a store. With pgvector, order by the distance to the query's embedding instead.
async function search(query) {
  const { rows } = await db.query(
    `SELECT id, title, place, page, text FROM citetrail_chunks, websearch_to_tsquery('english', $1) AS query
     WHERE words @@ query ORDER BY ts_rank(words, query) DESC LIMIT 8`,
    [searchTerms(query).join(' or ')],
  );
  return rows;
}

const { report } = await ask({ client: new Anthropic(), question, search });
await db.end();

console.log(`${report.outcome}: ${report.answer}`);
for (const { passage } of report.citations) console.log(`  ${passage?.ids}, ${passage?.place}`);
