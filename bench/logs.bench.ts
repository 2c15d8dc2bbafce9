// `verify` on synthetic logs. LOG_MB=2048 adds the memory run on a log of that size.
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CLI, node, peakMemory, type Row, race } from './measure.ts';

const WORDS = {
  en: {
    parties: [
      'The tenant',
      'The landlord',
      'The supplier',
      'The buyer',
      'The agent',
      'The insurer',
      'The carrier',
    ],
    duties: ['pay', 'refund', 'deposit', 'transfer', 'withhold', 'reimburse'],
    things: [
      'repairs',
      'storage',
      'cleaning',
      'freight',
      'legal costs',
      'utilities',
      'inspection',
      'late delivery',
    ],
    clause: (party: string, duty: string, sum: number, thing: string, days: number) =>
      `${party} shall ${duty} $${sum} for ${thing} within ${days} days of written notice. `,
    claim: (party: string, duty: string, sum: number, thing: string, days: number) =>
      `${party} must ${duty} $${sum} for ${thing} within ${days} days. `,
  },
  zh: {
    parties: ['承租方', '出租方', '供应商', '买方', '代理人', '保险人', '承运人'],
    duties: ['支付', '退还', '预存', '转付', '扣留', '补偿'],
    things: ['维修费', '仓储费', '清洁费', '运费', '律师费', '水电费', '检验费', '违约金'],
    clause: (party: string, duty: string, sum: number, thing: string, days: number) =>
      `${party}应当在收到书面通知后${days}日内${duty}${thing}${sum}元。`,
    claim: (party: string, duty: string, sum: number, thing: string, days: number) =>
      `${party}须在${days}日内${duty}${thing}${sum}元。`,
  },
};

/** Every exchange has a 20 KB document of its own and 5 cited sentences, so no cache can help. */
function writeLog(path: string, count: number, language: keyof typeof WORDS): string {
  const { parties, duties, things, clause, claim } = WORDS[language];
  let seed = 1;
  const random = (below: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const pick = (list: string[]) => list[random(list.length)];
  const file = openSync(path, 'w');
  for (let line = 0; line < count; line++) {
    let data = '';
    const blocks = [];
    for (let size = 0; size < 20_000; ) {
      const terms = [pick(parties), pick(duties), 100 + random(9000), pick(things), 2 + random(90)] as const;
      const quote = clause(...terms);
      if (size >= blocks.length * 4000 + 1000) {
        const range = { start_char_index: data.length, end_char_index: data.length + quote.length };
        const citation = { type: 'char_location', cited_text: quote, document_index: 0, ...range };
        blocks.push({ type: 'text', text: claim(...terms), citations: [citation] });
      }
      data += quote + (random(5) ? '' : '\n');
      size += Buffer.byteLength(quote);
    }
    const source = { type: 'text', media_type: 'text/plain', data };
    const document = { type: 'document', source, title: `Contract ${line}`, citations: { enabled: true } };
    const messages = [{ role: 'user', content: [document, { type: 'text', text: 'Who pays what?' }] }];
    const response = { type: 'message', role: 'assistant', content: blocks, stop_reason: 'end_turn' };
    writeSync(file, `${JSON.stringify({ request: { model: 'claude-opus-5-5', messages }, response })}\n`);
  }
  closeSync(file);
  return path;
}

const PARSE_ONLY = `
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
for await (const line of createInterface({ input: createReadStream(process.argv[2]) })) JSON.parse(line);`;

export default async function* rows(): AsyncGenerator<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'citetrail-bench-'));
  const verify = (path: string) => [CLI, 'verify', path, '--output', join(folder, 'out')];
  try {
    const example = fileURLToPath(new URL('../examples/lease.json', import.meta.url));
    const [small, bare] = await race([() => node([CLI, 'verify', example]), () => node(['-e', '0'])], 15);
    yield {
      work: '`verify` one small exchange',
      against: '`node -e 0`',
      ours: small,
      theirs: bare,
      target: { atMost: 2.5 },
    };

    const parser = join(folder, 'parse.mjs');
    writeFileSync(parser, PARSE_ONLY);
    for (const language of ['en', 'zh'] as const) {
      const log = writeLog(join(folder, 'log.jsonl'), 5000, language);
      const tenth = writeLog(join(folder, 'tenth.jsonl'), 500, language);
      const tasks = [verify(log), [parser, log], verify(tenth)].map((args) => () => node(args));
      const [ours, parsing, short] = await race(tasks, 3);
      const work = `\`verify\` a log of 5,000 exchanges (${language})`;
      yield { work, against: '`JSON.parse` of each line', ours, theirs: parsing, target: { atMost: 4 } };
      yield { work, against: 'A tenth of it', ours, theirs: short, target: { atMost: 11 } };
    }

    const megabytes = Number(process.env.LOG_MB);
    if (!megabytes) return;
    const timed = (count: number) => {
      const args = [...verify(writeLog(join(folder, 'log.jsonl'), count, 'en')), '--format', 'jsonl'];
      const start = performance.now();
      return { used: peakMemory(args), time: performance.now() - start };
    };
    const count = Math.ceil((megabytes * 2 ** 20) / 21_500 / 10);
    const [short, { used, time }] = [timed(count), timed(count * 10)];
    yield {
      work: `\`verify\` a log of ${megabytes} MB`,
      against: 'A tenth of it',
      ours: time,
      theirs: short.time,
      target: { atMost: 11 },
      megabytes: { used, atMost: 400 },
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
