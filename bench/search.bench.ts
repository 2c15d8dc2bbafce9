import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { openIndex } from '../dist/node.js';
import { CLI, node, peakMemory, type Row, race } from './measure.ts';
import { random } from './prose.ts';

const FILES = 5000;
const CHUNKS_A_FILE = 20;
const TEXTS = new URL('../../shared/texts/', import.meta.url);

/** Made-up words, drawn as in real text: a few are in most chunks, and most are rare. */
function writer(seed: number): (chinese: boolean, words: number) => string {
  const next = random(seed);
  const word = (chinese: boolean): string => {
    const rank = Math.floor(50_000 ** (next(1e6) / 1e6));
    if (chinese)
      return String.fromCharCode(0x4e00 + (rank % 2500), 0x4e00 + ((rank * 7 + (rank >> 8)) % 2500));
    return [...(rank + 400).toString(20)]
      .map((digit) => 'bacedifogukalemiporu'[Number.parseInt(digit, 20)])
      .join('');
  };
  return (chinese, words) => Array.from({ length: words }, () => word(chinese)).join(chinese ? '' : ' ');
}

/** Half English and half Chinese. Each section of 90 words is one chunk. */
function writeFolder(folder: string, files: number): string {
  const write = writer(1);
  mkdirSync(folder);
  for (let file = 0; file < files; file++) {
    const chinese = file % 2 === 1;
    const sentence = () => (chinese ? `${write(true, 15)}。` : `The ${write(false, 14)}. `);
    const section = () => `## ${write(chinese, 2)}\n\n${Array.from({ length: 6 }, sentence).join('')}\n\n`;
    writeFileSync(join(folder, `${file}.md`), Array.from({ length: CHUNKS_A_FILE }, section).join(''));
  }
  return folder;
}

/** One file for each article, under a name that says nothing. A hit is a chunk that holds the answer where it stands. */
async function topFive(root: string, language: string, code: string): Promise<string> {
  const lines = readFileSync(new URL(`xquad-${code}.jsonl`, TEXTS), 'utf8')
    .trim()
    .split('\n');
  const paragraphs = lines.map((line) => JSON.parse(line));
  const nameOf = ({ title }) => `${paragraphs.findIndex((each) => each.title === title)}.txt`;
  mkdirSync(join(root, code));
  for (const each of paragraphs)
    writeFileSync(join(root, code, nameOf(each)), `${each.context}\n\n`, { flag: 'a' });
  const { search, close } = await openIndex(join(root, code));
  const bare = (text: string) => text.replace(/\s/g, '');
  const hits = paragraphs.flatMap((paragraph) =>
    paragraph.qas.map(({ question, start, end }) => {
      const around = bare([...paragraph.context].slice(Math.max(0, start - 8), end).join(''));
      return search(question, { limit: 5 }).some(
        ({ title, text }) => title === nameOf(paragraph) && bare(text).includes(around),
      );
    }),
  );
  close();
  const share = (100 * hits.filter(Boolean).length) / hits.length;
  const work = `The answer is in the top 5 chunks, ${hits.length} XQuAD questions in ${language}`;
  return `| ${work} | | | | ${share.toFixed(1)}% | ≥ 95%${share >= 95 ? '' : ' **missed**'} |`;
}

export default async function* rows(): AsyncGenerator<Row | string> {
  const root = mkdtempSync(join(tmpdir(), 'citetrail-search-'));
  const cache = process.env.XDG_CACHE_HOME;
  process.env.XDG_CACHE_HOME = join(root, 'cache');
  try {
    if (existsSync(TEXTS))
      yield* [await topFive(root, 'English', 'en'), await topFive(root, 'Chinese', 'zh')];
    else yield '| The answer is in the top 5 chunks | | | | not run: ../shared/texts is missing | |';

    const [small, large] = [FILES / 10, FILES].map((files) => writeFolder(join(root, `${files}`), files));
    // A file that was written a moment ago is hashed again at the next start.
    await setTimeout(2000);
    const entry = JSON.stringify(new URL('../dist/node.js', import.meta.url));
    const write = writer(2);
    const queries = Array.from({ length: 200 }, (_, index) => write(index % 2 === 1, 3 + (index % 8)));
    const searching = (folder: string, count: number) => [
      '--input-type=module',
      '-e',
      `const { search } = await (await import(${entry})).openIndex(${JSON.stringify(folder)});
       for (const query of ${JSON.stringify(queries.slice(0, count))}) if (!search(query).length) process.exit(1);`,
    ];

    const [tenth, whole] = [small, large].map((folder) => {
      const start = performance.now();
      node(searching(folder, 0));
      return performance.now() - start;
    });
    const chunks = (FILES * CHUNKS_A_FILE).toLocaleString('en');
    yield {
      work: `Index 5,000 files (${chunks} chunks)`,
      against: '500 files',
      ours: whole,
      theirs: tenth,
      target: { atMost: 12 },
    };

    const question = readFileSync(join(large, '7.md'), 'utf8').split('\n')[2].slice(0, 20);
    const ask = (folder: string) => () =>
      node([CLI, 'ask', question, folder, '--offline', '--search', '--reader', 'off']);
    const [first, askLarge, askSmall] = await race(
      [() => node(searching(large, 1)), ask(large), ask(small)],
      3,
    );
    const within = { against: 'the goal', target: { atMost: 1 } };
    const megabytes = { used: peakMemory(searching(large, queries.length)), atMost: 500 };
    yield {
      work: `Start, refresh and first search, ${chunks} chunks`,
      ours: first,
      theirs: 1500,
      ...within,
      megabytes,
    };

    const { search, close } = await openIndex(large);
    const times = await race(
      queries.map((query) => () => search(query)),
      3,
    );
    close();
    yield {
      work: `The slowest of ${queries.length} later searches`,
      ours: Math.max(...times),
      theirs: 50,
      ...within,
    };
    yield {
      work: '`ask --search --offline`, 5,000 files',
      against: '500 files',
      ours: askLarge,
      theirs: askSmall,
      target: { atMost: 12 },
    };
  } finally {
    if (cache === undefined) delete process.env.XDG_CACHE_HOME;
    else process.env.XDG_CACHE_HOME = cache;
    rmSync(root, { recursive: true, force: true });
  }
}
