import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildRequest, fieldsPrompt, parseFields, textDocument } from '../dist/index.js';
import { startSimulator } from '../dist/testing.js';
import { CLI, type Row, race } from './measure.ts';

/** The default keeps the whole file under a minute. BENCH_DOCUMENTS=10000 is the long run. */
const DOCUMENTS = Number(process.env.BENCH_DOCUMENTS ?? 1000);
const EXPORTED = 10_000;
/** A killed process cannot report on exit, so each new peak is reported as it comes. */
const PROBE =
  'const say=()=>process.stderr.write("peak="+process.resourceUsage().maxRSS+"\\n");' +
  'setInterval(say,100).unref();process.on("exit",say)';

const rentOf = (index: number) =>
  index % 2 ? `The rent is $${index + 100} a month.` : `Rent（租金）：${index + 100}元。`;
const lease = (index: number) =>
  `Lease ${index} (synthetic)\n\n${rentOf(index)}\nThe notice is 30 days.\n${'The tenant keeps the flat clean. '.repeat(20)}`;

/** Runs the command to its end, killing it whenever the simulator has answered one of `kills` documents in all. */
async function extraction(
  count: number,
  flags: string[],
  kills: number[],
): Promise<{ ms: number; megabytes: number }> {
  const cwd = mkdtempSync(join(tmpdir(), 'citetrail-bench-'));
  mkdirSync(join(cwd, 'docs'));
  for (let index = 0; index < count; index++) writeFileSync(join(cwd, 'docs', `${index}.txt`), lease(index));
  const isBatched = flags.includes('--batch');
  const due = [...kills];
  let [paid, peak] = [0, 0];
  let kill = () => false;
  const simulator = await startSimulator({
    keep: 0,
    // A batch is answered all at once, so that run is killed as it asks after the batch.
    onRequest: ({ method }) => void (isBatched && method === 'GET' && due.length && kill() && due.shift()),
    script(request) {
      if (++paid >= due[0] && !isBatched && kill()) due.shift();
      const index = Number.parseInt(Object(request.messages[0].content[0]).title, 10);
      const rent = { text: `${index + 100}`, quote: rentOf(index) };
      return [
        'rent: ',
        rent,
        '\nnotice: ',
        { text: '30 days', quote: 'The notice is 30 days.' },
        '\npets: not stated',
      ];
    },
  });
  const args = [
    'extract',
    '--reader',
    'off',
    '--fields',
    'rent,notice,pets',
    '-f',
    'json',
    '-o',
    'out.json',
    ...flags,
    'docs',
  ];
  const start = performance.now();
  try {
    let deaths = 0;
    for (;;) {
      const env = { ...process.env, ANTHROPIC_BASE_URL: simulator.url };
      const child = spawn(process.execPath, ['--import', `data:text/javascript,${PROBE}`, CLI, ...args], {
        cwd,
        env,
      });
      kill = () => !child.killed && child.kill('SIGKILL');
      const exited = new Promise((resolve) => child.on('close', resolve));
      const stderr = Buffer.concat(await child.stderr.toArray()).toString();
      for (const [, kilobytes] of stderr.matchAll(/peak=(\d+)/g)) peak = Math.max(peak, Number(kilobytes));
      if ((await exited) === 0) break;
      if (!child.killed) throw new Error(stderr.replace(/peak=\d+\n/g, ''));
      deaths++;
    }
    const ms = performance.now() - start;
    const rows = JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8'));
    const isRight = (row, index) =>
      row.document === join('docs', `${index}.txt`) && row.data.rent === `${index + 100}`;
    // The direct calls under way at a kill, four at most, are lost with the process.
    const lost = isBatched ? 0 : 4 * kills.length;
    if (deaths !== kills.length || rows.length !== count || !rows.every(isRight) || paid > count + lost)
      throw new Error(
        `${count} documents gave ${rows.length} rows, for ${paid} answers and ${deaths} kills.`,
      );
    return { ms, megabytes: peak / 1024 };
  } finally {
    await simulator.close();
    rmSync(cwd, { recursive: true });
  }
}

/** An invoice's lines as a list of records, each citing its own row. */
function invoice(count: number): () => Promise<void> {
  const number = { type: 'number' };
  const items = { properties: { item: { type: 'string' }, quantity: number, price: number } };
  const fields = { properties: { lines: { type: 'array', items } } };
  const rows = Array.from({ length: count }, (_, index) => [
    `Part P${index}`,
    (index % 9) + 1,
    `$${index + 20}.50`,
  ]);
  const texts = rows.map((row) => `${row.join(' | ')}\n`);
  const header = 'Item | Quantity | Price\n';
  const { request } = buildRequest({
    question: fieldsPrompt(fields),
    documents: [textDocument(header + texts.join(''))],
  });
  let end = header.length;
  const content = rows.map(([item, quantity, price], index) => {
    const place = { start_char_index: end, end_char_index: end + texts[index].length };
    end = place.end_char_index;
    const citations = [{ type: 'char_location', document_index: 0, cited_text: texts[index], ...place }];
    return { type: 'text', text: `lines: item=${item} | quantity=${quantity} | price=${price}\n`, citations };
  });
  return async () => {
    const { data } = await parseFields({ request, response: { content } }, { fields, reader: 'off' });
    if (Object(data.lines).length !== count) throw new Error('The lines were not all found.');
  };
}

/** Exports a saved run of many documents, and parses its rows alone. Each is a process of its own. */
async function exporting(): Promise<number[]> {
  const cwd = mkdtempSync(join(tmpdir(), 'citetrail-bench-'));
  const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd, stdio: 'ignore' });
  try {
    writeFileSync(join(cwd, 'a.txt'), lease(1));
    node(
      CLI,
      'extract',
      '--offline',
      '--reader',
      'off',
      '--fields',
      'rent,notice,pets',
      '--save',
      'run',
      'a.txt',
    );
    const [header, row] = readFileSync(join(cwd, 'run/run.jsonl'), 'utf8')
      .split('\n', 2)
      .map((line) => JSON.parse(line));
    const rows = Array.from({ length: EXPORTED }, (_, index) => ({ ...row, document: `${index}.txt` }));
    const lines = [{ ...header, documents: EXPORTED }, ...rows].map((each) => JSON.stringify(each));
    writeFileSync(join(cwd, 'run/run.jsonl'), lines.join('\n'));
    const parse = 'fs.readFileSync("run/run.jsonl", "utf8").split("\\n").map((line) => JSON.parse(line))';
    return await race(
      [async () => void node(CLI, 'export', 'run', '-o', 'out.csv'), async () => void node('-e', parse)],
      3,
    );
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export default async function* (): AsyncGenerator<Row> {
  const [ours, theirs] = await race([invoice(1000), invoice(100)], 3);
  yield { work: 'Parse 1,000 invoice lines', against: '100 lines', ours, theirs, target: { atMost: 12 } };

  const [exported, parsed] = await exporting();
  yield {
    work: '`export` 10,000 documents as CSV',
    against: 'Parsing their rows',
    ours: exported,
    theirs: parsed,
    target: { atMost: 6 },
  };

  for (const [name, flags] of [
    ['direct', []],
    ['batched', ['--batch']],
  ] as const) {
    const small = await extraction(DOCUMENTS / 10, [...flags], []);
    const large = await extraction(
      DOCUMENTS,
      [...flags],
      [0.25, 0.5, 0.9].map((share) => share * DOCUMENTS),
    );
    yield {
      work: `\`extract\` ${DOCUMENTS.toLocaleString('en')} documents, ${name}, killed three times`,
      against: 'A tenth of them, not killed',
      ours: large.ms,
      theirs: small.ms,
      target: { atMost: 12 },
      megabytes: { used: large.megabytes, atMost: 300 },
    };
  }
}
