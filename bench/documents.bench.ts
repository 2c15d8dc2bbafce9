import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import mammoth from 'mammoth';
import readXlsx from 'read-excel-file/node';
import { convertDocument } from '../dist/node.js';
import { CLAUSES, makeDocx, makeXlsx, numbered, para, run, sheetData } from '../test/office.ts';
import { makePdf } from '../test/pdfs.ts';
import { CLI, node, peakMemory, type Row, race } from './measure.ts';

const times = <T>(count: number, make: (at: number) => T): T[] =>
  Array.from({ length: count }, (_, at) => make(at));
const sentence = (at: number) =>
  at % 2
    ? `The tenant pays ${at * 37} dollars within ${at % 90} days.`
    : `甲方应于${at % 90}日内支付${at * 37}元。`;

const files = {
  docx: (count: number) =>
    makeDocx(
      times(count, (at) => para(run(sentence(at), '<w:b/>') + run(sentence(at + 1)), numbered(at % 3))).join(
        '',
      ),
      { numbering: CLAUSES },
    ),
  xlsx: (count: number) =>
    makeXlsx(
      {
        Prices: sheetData([
          ['Item', 'Price', 'From', 'Count'],
          ...times(count, (at) => [sentence(at), [at * 1.37, 1], [46_000 + (at % 900), 2], at]),
        ]),
      },
      { formats: [4, 14] },
    ),
  csv: (count: number) =>
    Buffer.from(`Item;Price;Count\n${times(count, (at) => `${sentence(at)};${at},5;${at}\n`).join('')}`),
  html: (count: number) =>
    Buffer.from(
      times(count, (at) => `<h2>Part ${at}</h2><p><b>${sentence(at)}</b> ${sentence(at + 1)}</p>`).join(''),
    ),
};

/** As finance exports them: many sheets and columns, and every amount different. */
const ledger = () =>
  makeXlsx(
    Object.fromEntries(
      times(10, (month) => [
        `Month ${month}`,
        sheetData([
          ['Account', ...times(20, (week) => `Week ${week}`)],
          ...times(300, (at) => [
            sentence(at),
            ...times(20, (week) => [Math.round(Math.sin(month * 7000 + at * 20 + week) * 1e7) / 100, 1]),
          ]),
        ]),
      ]),
    ),
    { formats: [39] },
  );

export default async function* (): AsyncGenerator<Row> {
  for (const [type, make] of Object.entries(files)) {
    const [small, large] = [make(1000), make(10_000)];
    const [theirs, ours] = await race(
      [small, large].map((bytes) => () => convertDocument(`a.${type}`, bytes)),
      5,
    );
    yield {
      work: `Convert ${type}, 10,000 paragraphs or rows`,
      against: 'A tenth of it',
      ours,
      theirs,
      target: { atMost: 12 },
    };
  }

  const peers = [
    ['docx', '`mammoth`, to HTML', (buffer: Buffer) => mammoth.convertToHtml({ buffer })],
    ['xlsx', '`read-excel-file`, values unformatted', (buffer: Buffer) => readXlsx(buffer)],
  ] as const;
  for (const [type, against, peer] of peers) {
    const bytes = Buffer.from(files[type](5000));
    const [ours, theirs] = await race([() => convertDocument(`a.${type}`, bytes), () => peer(bytes)]);
    yield { work: `Convert ${type}, 5,000 paragraphs or rows`, against, ours, theirs, target: { faster: 2 } };
  }

  const amounts = Buffer.from(ledger());
  const [ours, theirs] = await race([() => convertDocument('a.xlsx', amounts), () => readXlsx(amounts)]);
  yield { work: 'Convert xlsx, 60,000 amounts', against: peers[1][1], ours, theirs, target: { faster: 2 } };

  const cwd = mkdtempSync(join(tmpdir(), 'citetrail-'));
  try {
    for (const pages of [60, 600]) {
      writeFileSync(
        join(cwd, `${pages}.pdf`),
        makePdf(times(pages, (page) => times(40, (line) => sentence(page * 80 + line * 2 + 1)))),
      );
    }
    const inspect = (pages: number) => [CLI, 'inspect', `${pages}.pdf`];
    const [theirs, ours] = await race(
      [60, 600].map((pages) => () => node(inspect(pages), { cwd })),
      1,
    );
    const megabytes = { used: peakMemory(inspect(600), { cwd }), atMost: 300 };
    yield {
      work: '`inspect` a 600-page PDF',
      against: '60 pages',
      ours,
      theirs,
      target: { atMost: 12 },
      megabytes,
    };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
