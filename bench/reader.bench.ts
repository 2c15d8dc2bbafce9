// The reader against the stock ONNX export of the same model. Making that export needs Python, once.
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tuningAnswers } from '../eval/data/written.ts';
import { examplesOf } from '../eval/examples.ts';
import { modelFor } from '../src/reader/catalogue.ts';
import { downloadFolder, preparedFolder } from '../src/reader/folders.ts';
import { pullModels } from '../src/reader/index.ts';
import { scoreOf, signalsOf } from '../src/support/score.ts';
import { exchange, quoting, says, textDoc } from '../test/exchanges.ts';
import { recordedSuite } from './gate.bench.ts';
import { CLI, node, type Row, race } from './measure.ts';

const PAIRS = 400;
const VENV = '.citetrail/training/venv';

function stockExport(source): string {
  const folder = `.citetrail/stock/${source.adapter}`;
  if (existsSync(join(folder, 'tokenizer.json'))) return folder;
  const python = (...args: string[]) => execFileSync(`${VENV}/bin/python`, args, { stdio: ['ignore', 2, 2] });
  if (!existsSync(VENV)) execFileSync('python3', ['-m', 'venv', VENV]);
  python('-m', 'pip', 'install', '--quiet', '-r', 'training/requirements.txt');
  mkdirSync(folder, { recursive: true });
  python(
    'training/reference.py',
    downloadFolder(source),
    `adapters/${source.adapter}`,
    '--onnx',
    join(folder, 'model.onnx'),
  );
  copyFileSync(join(downloadFolder(source), 'tokenizer.json'), join(folder, 'tokenizer.json'));
  return folder;
}

async function* againstStock(folder: string): AsyncGenerator<Row | string> {
  // No adapter was trained on these.
  const examples = (await examplesOf('tune', '')).filter(
    ({ set, use }) => set.endsWith('nswers') && use === 'cited',
  );
  for (const language of ['english', 'other'] as const) {
    const source = modelFor(undefined, language);
    const queries = examples
      .flatMap((each) => each.queries)
      .filter((each) => each.language === language)
      .slice(0, PAIRS);
    const file = join(folder, 'pairs.json');
    writeFileSync(file, JSON.stringify(queries.map(({ pairs }) => pairs[0])));
    const run = (...args: string[]) =>
      JSON.parse(
        node(['--import', 'tsx', 'bench/reader-sides.ts', ...args, file])
          .trim()
          .split('\n')
          .at(-1),
      );
    const [ours, stock] = [run('ours', preparedFolder(source)), run('stock', stockExport(source))];
    const passes = ({ inferences }, at: number) =>
      scoreOf(signalsOf(queries[at], inferences[at]), source.kind) >= 0.5;
    const same = queries.filter((_, at) => passes(ours, at) === passes(stock, at)).length / queries.length;
    const work = `The ${language === 'english' ? 'English' : 'multilingual'} model reads ${queries.length} pairs`;
    const megabytes = { used: ours.megabytes, atMost: Math.round(stock.megabytes / 2) };
    yield {
      work,
      against: `Its stock ONNX export, ${Math.round(stock.megabytes)} MB`,
      ours: ours.time,
      theirs: stock.time,
      target: { faster: 2 },
      megabytes,
    };
    yield `| ${work} | | Its stock ONNX export | | ${(100 * same).toFixed(1)}% of verdicts the same | ≥ 99%${same < 0.99 ? ' **missed**' : ''} |`;
  }
}

/** Runs the command with no cached scores. Gives the peak memory of it and the reader's process together. */
function cold(folder: string, args: string[]): number {
  const peaks = join(folder, 'peaks');
  for (const path of [peaks, join(folder, 'citetrail')]) rmSync(path, { recursive: true, force: true });
  const probe = join(folder, 'probe.cjs');
  writeFileSync(
    probe,
    `process.on('exit', () => require('worker_threads').isMainThread && require('fs').appendFileSync(${JSON.stringify(peaks)}, process.resourceUsage().maxRSS + ' '))`,
  );
  // The reader's process keeps no pipe open, so the shell waits a moment for it to leave its figure.
  execFileSync('sh', ['-c', '"$@"; sleep 0.3', 'sh', process.execPath, CLI, ...args], {
    stdio: 'ignore',
    env: { ...process.env, NODE_OPTIONS: `--require ${probe}` },
  });
  return readFileSync(peaks, 'utf8')
    .split(' ')
    .reduce((sum, peak) => sum + Number(peak) / 1024, 0);
}

export default async function* (): AsyncGenerator<Row | string> {
  const saved = { ...process.env };
  const folder = mkdtempSync(join(tmpdir(), 'citetrail-bench-'));
  try {
    process.env.CITETRAIL_READER = '';
    const [{ folder: prepared }] = await pullModels();
    Object.assign(process.env, { HF_HOME: join(prepared, '../..'), XDG_CACHE_HOME: folder });
    yield* againstStock(folder);

    for (const language of ['en', 'zh']) {
      const cited = ({ exchange }) => exchange.response.content.filter(({ citations }) => citations).length;
      const [answer] = tuningAnswers()
        .filter((each) => each.language === language)
        .sort((a, b) => Math.abs(cited(a) - 10) - Math.abs(cited(b) - 10));
      const file = join(folder, 'answer.json');
      writeFileSync(file, JSON.stringify(answer.exchange));
      const [ours] = await race(
        [
          () => {
            rmSync(join(folder, 'citetrail'), { recursive: true, force: true });
            node([CLI, 'verify', file]);
          },
        ],
        3,
      );
      yield {
        work: `A first answer of ${cited(answer)} cited claims, from a cold process (${language})`,
        against: 'A limit',
        ours,
        theirs: 4000,
        target: { atMost: 1 },
      };
    }

    const suite = await recordedSuite(folder, 300);
    const [cached, off] = await race([
      () => node([CLI, 'gate', suite]),
      () => node([CLI, 'gate', '--reader', 'off', suite]),
    ]);
    yield {
      work: '`gate`: replay 300 cases, with their scores cached',
      against: 'The reader off',
      ours: cached,
      theirs: off,
      target: { atMost: 1.5 },
    };

    const [small, large] = [1000, 10_000].map((size) => {
      const name = (index: number) => `${index}`.replace(/\d/g, (digit) => '甲乙丙丁戊己庚辛壬癸'[digit]);
      const line = (_, index: number) => {
        const text = `${name(index)}仓库由卖方清扫。`;
        return JSON.stringify(
          exchange([textDoc(text)], [says(`卖方负责打扫${name(index)}仓库。`, quoting(text, text))]),
        );
      };
      writeFileSync(join(folder, 'log.jsonl'), Array.from({ length: size }, line).join('\n'));
      const start = performance.now();
      return {
        megabytes: cold(folder, ['verify', join(folder, 'log.jsonl')]),
        time: performance.now() - start,
      };
    });
    yield {
      work: '`verify` a log of 10,000 answers, each read afresh',
      against: `A tenth of it, ${Math.round(small.megabytes)} MB`,
      ours: large.time,
      theirs: small.time,
      target: { atMost: 12 },
      megabytes: { used: large.megabytes, atMost: Math.round(small.megabytes * 1.25) },
    };
  } finally {
    process.env = saved;
    rmSync(folder, { recursive: true, force: true });
  }
}
