// Every format from a file to a checked citation: the built command, the real SDK, and the simulator over HTTP.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type RunningSimulator, startSimulator } from '../src/simulator/server.ts';
import { findChromium, findProgram, launch } from './browser.ts';
import { citetrail } from './cli.ts';
import { contractFodt, libreOffice, pricesFods, printPdf, slidesFodp } from './programs.ts';

const [chromium, soffice] = [findChromium(), findProgram('soffice', 'libreoffice')];

const en = {
  term: 'The lease runs for two years.',
  rent: ['The monthly rent is ', ' dollars.'],
  aboutRent: 'What is the monthly rent?',
  aboutDesk: 'What is the discount on the walnut desk?',
  first: 'style:num-format="1" style:num-suffix="."',
  titles: ['Term', 'Price'],
  note: 'Counted from delivery.',
  box: 'Draft only.',
  table: [
    ['Fee', 'Amount'],
    ['Parking', '120'],
  ],
  sheet: 'Prices',
  title: 'Price list',
  headers: ['Item', 'Discount', 'From', 'Price'],
  filler: 'Lamp',
  item: 'Walnut desk',
  date: ['/', '/', ''],
  row: 'Item: Walnut desk | Discount: 12.5% | From: 2026/3/5 | Price: 1,234.50',
  clause: 'clause 2.1',
};

const zh = {
  term: '租期为两年。',
  rent: ['每月租金为', '元。'],
  aboutRent: '每月租金是多少？',
  aboutDesk: '胡桃木书桌的折扣是多少？',
  first: 'style:num-format="一, 二, 三, ..." style:num-prefix="第" style:num-suffix="条"',
  titles: ['期限', '价款'],
  note: '自交付起算。',
  box: '草稿。',
  table: [
    ['费用', '金额'],
    ['停车', '120'],
  ],
  sheet: '价目',
  title: '价目表',
  headers: ['品名', '折扣', '起始', '单价'],
  filler: '台灯',
  item: '胡桃木书桌',
  date: ['年', '月', '日'],
  row: '品名: 胡桃木书桌 | 折扣: 12.5% | 起始: 2026年3月5日 | 单价: 1,234.50',
  // Newer versions of LibreOffice export the setting that shows 二 as 2.
  clause: expect.stringMatching(/^clause [二2]\.1$/),
};

describe.skipIf(!chromium || !soffice)('from a file to a checked citation', () => {
  let cwd: string;
  let simulator: RunningSimulator;
  const run = (...args) =>
    citetrail([...args, '-f', 'json'], { cwd, env: { ANTHROPIC_BASE_URL: simulator.url } });
  const sent = () => JSON.stringify(simulator.requests.at(-1).body.messages);

  beforeAll(async () => {
    cwd = mkdtempSync(join(tmpdir(), 'citetrail-'));
    simulator = await startSimulator();
    const browser = await launch(chromium);
    for (const [name, words] of Object.entries({ en, zh })) {
      const { term, titles } = words;
      const rent = words.rent.join('950');
      const files = {
        txt: `${term}\r\n\r\n${rent}\r\n`,
        md: `# ${titles[0]}\n\n${term}\n\n${rent}\n`,
        html: `<h1>${titles[0]}</h1><p>${term}<h1>${titles[1]}</h1><p>${rent}`,
        fodt: contractFodt(words),
        fods: pricesFods(words),
        fodp: slidesFodp(term, rent),
        eml: `From: a@example.com\r\nContent-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(`${term}\r\n\r\n${rent}`).toString('base64')}`,
        pdf: await printPdf(browser, [term, rent]),
        'scan.pdf': await printPdf(browser, [term, { scan: rent }]),
      };
      for (const [type, content] of Object.entries(files))
        writeFileSync(join(cwd, `${name}.${type}`), content);
    }
    await browser.close();
    await libreOffice(soffice, cwd, 'docx', 'en.fodt', 'zh.fodt');
    await libreOffice(soffice, cwd, 'pptx', 'en.fodp', 'zh.fodp');
    const text = (type, separator) => `${type}:Text - txt - csv (StarCalc):${separator.charCodeAt(0)},34,76`;
    for (const format of ['xlsx', text('csv', ';'), text('tsv', '\t')])
      await libreOffice(soffice, cwd, format, 'en.fods', 'zh.fods');
  });

  afterAll(async () => {
    await simulator?.close();
    rmSync(cwd, { recursive: true, force: true });
  });

  describe.each(Object.entries({ en, zh }))('%s', (name, words) => {
    const rent = [words.aboutRent, words.rent.join('950')];
    const desk = [words.aboutDesk, words.row];

    test.each([
      ['txt', 'line 3', ...rent],
      ['md', 'line 5', ...rent],
      ['html', `${words.titles[1]}, paragraph 1`, ...rent],
      ['docx', words.clause, ...rent],
      ['pptx', 'slide 2, paragraph 1', ...rent],
      ['eml', 'paragraph 2', ...rent],
      ['pdf', 'p. 2', ...rent],
      ['scan.pdf', 'p. 2', ...rent],
      ['csv', 'row 14', ...desk],
      ['tsv', 'row 14', ...desk],
      ['xlsx', `${words.sheet}, row 14`, ...desk],
    ])('%s', async (type, place, question, quote) => {
      const file = `${name}.${type}`;
      const { code, stdout, stderr } = await run('ask', question, file, '--ocr');
      expect(code, stderr + stdout).toBe(0);
      expect(JSON.parse(stdout).citations[0]).toMatchObject({
        position: 'exact',
        passage: { title: file, place, text: expect.stringContaining(quote) },
      });
    });

    test('of a tracked change only the new figure is sent, with a note; the stored exchange keeps the clause', async () => {
      const asked = JSON.parse(
        (await run('ask', words.aboutRent, `${name}.docx`, '--save', 'saved.json')).stdout,
      );
      for (const text of ['950', words.note, words.box, `${words.table[0][1]}: 120`])
        expect(sent().split(text)).toHaveLength(2);
      expect(sent()).not.toContain('900');
      expect(asked.findings).toContainEqual(
        expect.objectContaining({ message: expect.stringContaining('tracked changes') }),
      );
      expect(JSON.parse((await run('verify', 'saved.json')).stdout).citations[0].passage.place).toEqual(
        words.clause,
      );
    });
  });

  test('inspect calls the API only for --tokens', async () => {
    const calls = simulator.requests.length;
    expect(JSON.parse((await run('inspect', 'en.pdf')).stdout)).not.toHaveProperty('tokens');
    const counted = JSON.parse(
      (await run('inspect', 'en.pdf', 'zh.xlsx', '--tokens', '-m', 'claude-haiku-5-5')).stdout,
    );
    expect(simulator.requests.slice(calls).map(({ path }) => path)).toEqual(
      Array(2).fill('/v1/messages/count_tokens'),
    );
    expect(counted).toMatchObject(
      Array(2).fill({ tokens: expect.toSatisfy((tokens) => tokens > 10), tokensFor: 'claude-haiku-5-5' }),
    );
  });
});
