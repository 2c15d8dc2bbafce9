import { existsSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import Database from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { folder } from '../../test/cli.ts';
import { CLAUSES, makeDocx, numbered, para } from '../../test/office.ts';
import { makePdf } from '../../test/pdfs.ts';
import { simulate } from '../../test/simulator.ts';
import { ask } from '../claude/ask.ts';
import { textDocument } from '../documents/builders.ts';
import { convertDocument } from '../documents/convert.ts';
import { openPdf } from '../pdf/pdf.ts';
import { cutChunks } from './cut.ts';
import { inMemory } from './database.ts';
import { fitsOneRequest } from './fit.ts';
import { fullTextIn } from './full-text.ts';
import { openIndex, searchDocuments } from './index.ts';
import { piecesOf } from './pieces.ts';

async function open(root, options = {}) {
  const index = await openIndex(root, { path: join(root, '.index'), ...options });
  onTestFinished(index.close);
  return index;
}
const idsOf = (search, query) => search(query).map(({ id }) => id);
const cut = async (text, name = 'a.md') =>
  cutChunks(await piecesOf(await convertDocument(name, Buffer.from(text))));

describe('words', () => {
  test.each([
    ['terminating', 'Either party terminates the lease.'],
    ['CAFE', 'The café opens at nine.'],
    ['1850', 'The rent is $1,850.'],
    ['clause 2.1', 'See 2.1 above.'],
    ['ｖａｔ', 'VAT is extra.'],
    ['违约金是多少？', '逾期付款的違約金為百分之五。'],
    ['税', '价格不含税。'],
    ['税 运费', '价格不含税。'],
    ['sla', '服务遵循SLA标准。'],
    ['The Who', 'The Who played.'],
    ['"rent" AND (NOT* OR col:x^', 'Rent is due.'],
  ])('%s finds %s', async (query, text) => {
    const search = await searchDocuments([
      textDocument('See 1.2 below. 其他条款。'),
      textDocument(text, { title: 'x' }),
    ]);
    expect(idsOf(search, query)[0]).toBe('x#1');
  });

  test('no query is an error', async () => {
    const search = await searchDocuments([textDocument('Rent is due.')]);
    fc.assert(fc.property(fc.string({ unit: 'binary' }), (query) => Array.isArray(search(query))));
  });

  test('among very many texts with the same common words, the best still comes first', () => {
    const words = fullTextIn(inMemory());
    for (let id = 0; id < 17_000; id++) words.add(id, id % 2 ? 'rent due' : 'deposit due', '');
    words.add(17_000, 'rent deposit', '');
    words.add(17_001, 'garage fee', '');
    words.add(17_002, 'garage rent', '');
    const best = (query) => words.search(query, 3).map(({ id }) => id);
    expect(best('rent deposit')[0]).toBe(17_000);
    expect(best('garage rent')).toEqual([17_002, 17_001, expect.any(Number)]);
  });
});

describe('chunks', () => {
  const filler = 'The parties agree on many things at length. '.repeat(20);

  test('carry their headings, and the header of their table', async () => {
    const rows = Array.from({ length: 80 }, (_, row) => `| Item no. ${row} | ${row} |`).join('\n');
    const cuts = await cut(
      `# Terms\n\n## Rent\n\n${filler}\n\n${filler}\n\n## Prices\n\n| Item | Price |\n|---|---|\n${rows}\n`,
    );
    expect(cuts.map(({ blocks, carried }) => blocks.slice(0, carried).join(' '))).toEqual([
      '',
      '# Terms ## Rent',
      '# Terms',
      '# Terms ## Prices | Item | Price | |---|---|',
    ]);
    expect(cuts[3].map.at(-1).label).toBe('line 92');
  });

  test('follow numbered headings in plain text, whatever ends its lines', async () => {
    const text = '第一章 总则\n第一条 付款\n甲方应当付款。\n第二条 保修\n期限为两年。\n';
    const cuts = await cut(text, 'a.txt');
    expect(cuts.map(({ blocks }) => blocks)).toEqual([
      ['第一章 总则', '第一条 付款', '甲方应当付款。'],
      ['第一章 总则', '第二条 保修', '期限为两年。'],
    ]);
    expect(await cut(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'a.txt')).toEqual(cuts);
  });

  test('lose no text, repeat none but headings, and stay small', async () => {
    const part = fc.constantFrom(
      '# H\n',
      'Title\n',
      '\n',
      '\r\n',
      '| a | b |\n',
      'One. ',
      '押金。',
      '𠮷'.repeat(900),
      'x '.repeat(900),
      ' ',
    );
    await fc.assert(
      fc.asyncProperty(fc.array(part, { maxLength: 30 }), async (parts) => {
        const text = `${parts.join('')}.`;
        const cuts = await cut(text);
        const own = cuts.flatMap(({ blocks, carried }) => blocks.slice(carried));
        expect(own.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
        expect(own.every((block) => block.trim() && block.isWellFormed())).toBe(true);
        expect(Math.max(...cuts.map(({ blocks }) => blocks.join('').length))).toBeLessThan(7000);
      }),
      { numRuns: 60 },
    );
  });
});

describe('the index of a folder', () => {
  test('citations open the page, the clause, the row and the line', async () => {
    const clause = (text, level) => para(text, numbered(level));
    const body =
      clause('Term', 0) +
      clause('It runs for a year.', 1) +
      clause('Fees', 0) +
      clause('The storage fee is $950.', 1);
    const root = folder({
      'a/lease.pdf': makePdf(
        [['A private preface.'], ['Other words.', 'The notice period is', 'thirty days.']],
        { labels: '0 << /S /r >>' },
      ),
      'b/deal.docx': makeDocx(body, { numbering: CLAUSES }),
      'prices.csv': 'Item,Price\nDesk,120\nLamp,35\n',
      '合同.md': '# 合同\n\n总价另定。\n\n设备保修期为两年。\n',
    });
    const [{ search }, { client }] = [await open(root), await simulate()];
    const answer = (question) => ask({ client, question, search, context: true });
    for (const [question, title, place] of [
      ['What is the storage fee?', 'b/deal.docx', 'clause 2.1'],
      ['What is the price of the lamp?', 'prices.csv', 'row 3'],
      ['保修期是多久？', '合同.md', 'line 5'],
    ]) {
      const { report } = await answer(question);
      expect(report).toMatchObject({ outcome: 'passed', citations: [{ passage: { title, place } }] });
    }

    const { report, exchange } = await answer('What is the notice period?');
    const { passage } = report.citations[0];
    expect(passage).toMatchObject({
      place: 'p. ii (PDF page 2)',
      ids: ['a/lease.pdf#2'],
      pages: [{ page: 2 }],
    });
    expect(passage.pages[0].rects).toHaveLength(2);
    expect(report.pageImages).toMatchObject([{ page: 2, height: 1400 }]);
    const kept = await openPdf(Buffer.from(exchange.sources[0].scan, 'base64'));
    expect([kept.text(1), kept.text(2)]).toEqual(['', expect.stringContaining('thirty days')]);
    expect(JSON.stringify(exchange)).not.toContain(root);
  });

  test('is refreshed by content: only what changed is read again', async () => {
    const root = folder({
      'a.txt': 'Rent is 900.',
      'b.txt': 'Pets are welcome.',
      'c.txt': 'Parking is free.',
    });
    vi.useFakeTimers({ now: Date.now() + 60_000, toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    expect((await open(root)).refreshed).toBe(3);
    const onProgress = vi.fn();
    await open(root, { onProgress });
    expect(onProgress).not.toHaveBeenCalled();

    writeFileSync(join(root, 'a.txt'), 'Rent is 950.');
    writeFileSync(join(root, 'b.txt'), 'Pets are welcome.');
    rmSync(join(root, 'c.txt'));
    const { search, refreshed } = await open(root);
    expect([refreshed, search('rent')[0].text]).toEqual([1, 'Rent is 950.']);
    expect(['900', 'parking', 'pets'].map((query) => idsOf(search, query))).toEqual([[], [], ['b.txt#1']]);
  });

  test('equal chunks come in the same order, whichever file was read last', async () => {
    const root = folder({ 'b.txt': 'Rent is due.' });
    await open(root);
    writeFileSync(join(root, 'a1.txt'), 'Rent is due.');
    rmSync(join(root, 'b.txt'));
    await open(root);
    writeFileSync(join(root, 'a0.txt'), 'Rent is due.');
    expect((await open(root)).search('rent', { limit: 1 })[0].id).toBe('a0.txt#1');
  });

  test('a run that is stopped keeps what it had read', async () => {
    const root = folder({ 'a.txt': 'One.', 'b.txt': 'Two.', 'c.txt': 'Three.' });
    const stop = new AbortController();
    const onProgress = ({ done }) => done && stop.abort();
    await expect(open(root, { signal: stop.signal, onProgress })).rejects.toMatchObject({
      name: 'AbortError',
    });
    expect((await open(root)).refreshed).toBe(1);
  });

  test('lists what it cannot read, every time, and the answer carries that', async () => {
    const root = folder({
      'good.txt': 'Rent is 900.',
      'cut.pdf': '%PDF-1.7\ncut',
      'old.doc': 'x',
      'gbk.txt': Buffer.from([0xd1, 0xba, 0xbd, 0xf0]),
      '~$lock.docx': 'x',
    });
    symlinkSync(join(root, 'gone'), join(root, 'link.txt'));
    symlinkSync(root, join(root, 'loop'));
    for (const { unread } of [await open(root), await open(root)])
      expect(unread.map(({ name }) => name).sort()).toEqual(['cut.pdf', 'gbk.txt', 'link.txt', 'old.doc']);
    const { client } = await simulate();
    const { report } = await ask({
      client,
      question: 'Is the rent paid in gold bars?',
      search: (await open(root)).search,
    });
    expect(report).toMatchObject({
      outcome: 'review',
      claims: [{ status: 'abstention' }],
      findings: [{ rule: 'files-unread' }],
    });
    expect(idsOf((await open(root, { encoding: 'gbk' })).search, '押金')).toEqual(['gbk.txt#1']);
  });

  test('lies in the cache, for its owner only, and never replaces another file', async () => {
    const [root, cache] = [
      folder({ 'x/a.txt': 'Rent.', 'y/a.txt': 'Rent.' }),
      folder({ 'notes.txt': 'Keep these notes.' }),
    ];
    vi.stubEnv('XDG_CACHE_HOME', cache);
    onTestFinished(() => void vi.unstubAllEnvs());
    const { path, search } = await open(root, { path: undefined });
    expect([path.startsWith(cache), statSync(path).mode & 0o077]).toEqual([true, 0]);
    expect(idsOf(search, 'rent').sort()).toEqual(['x/a.txt#1', 'y/a.txt#1']);

    new Database(join(cache, 'theirs.db')).exec('CREATE TABLE files (name)');
    for (const name of ['notes.txt', 'theirs.db']) {
      const before = readFileSync(join(cache, name));
      await expect(open(root, { path: join(cache, name) })).rejects.toMatchObject({ code: 'index-unusable' });
      expect(readFileSync(join(cache, name))).toEqual(before);
    }
    new Database(path).exec('PRAGMA user_version = 999');
    expect((await open(root, { path })).refreshed).toBe(2);
  });

  test('refuses a folder that is missing or has nothing to search', async () => {
    const root = folder();
    mkdirSync(join(root, 'empty'));
    await expect(open(join(root, 'typo'))).rejects.toThrow(/no such file/);
    await expect(open(join(root, 'empty'))).rejects.toMatchObject({ code: 'no-documents' });
    expect(existsSync(join(root, 'typo'))).toBe(false);
  });
});

test('what fits in a request depends on the model', async () => {
  const documents = [textDocument('租'.repeat(150_000))];
  expect(await fitsOneRequest(documents, {})).toBe(true);
  expect(await fitsOneRequest(documents, { model: 'claude-haiku-4-5' })).toBe(false);
  expect(await fitsOneRequest(Array(5).fill(documents[0]), {})).toBe(false);
});
