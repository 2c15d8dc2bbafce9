// A Chinese reader meets no English of ours, in any view of any finding that a check of an exchange can give.
import { pathToFileURL } from 'node:url';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { createLedger, reportPage, toHtml, toMarkdown, verify, withDecisions } from '../src/index.ts';
import { CitetrailError } from '../src/model/error.ts';
import { phrase } from '../src/model/messages/phrase.ts';
import { answerRules } from '../src/model/rules/answers.ts';
import { claimRules } from '../src/model/rules/claims.ts';
import { decisionRules } from '../src/model/rules/decisions.ts';
import { positionRules } from '../src/model/rules/positions.ts';
import { trafficRules } from '../src/model/rules/traffic.ts';
import { loadDocument } from '../src/node.ts';
import { reportToText } from '../src/render/terminal/report.ts';
import { lapseFinding } from '../src/review/apply.ts';
import { newDecision } from '../src/review/lines.ts';
import { claimSubject } from '../src/review/subject.ts';
import { zh as inViewer } from '../src/viewer/zh.bundle.ts';
import { citetrail, folder } from './cli.ts';
import { converse, converseCitation, converseDocument, liteLlm, liteLlmPayload } from './client-shapes.ts';
import { englishIn } from './english.ts';
import {
  atBlocks,
  atChars,
  atPages,
  eventsOf,
  exchange,
  LEASE,
  pdfDoc,
  quoting,
  says,
  searchResult,
  textDoc,
} from './exchanges.ts';
import { chromium, pageOpener } from './pages.ts';
import { makePdf } from './pdfs.ts';
import { jsonl } from './traffic.ts';

// The reader named "doubting" finds a conflict in everything, and no other can be had.
vi.mock('../src/reader/index.ts', () => ({
  openReader(setting) {
    if (setting !== 'doubting')
      throw new CitetrailError('reader-failed', phrase('reader.offline'), {
        next: phrase('reader.offline.next'),
      });
    const infer = async (pairs) => pairs.map(() => ({ entails: -9, contradicts: 9 }));
    return () => ({ name: '模型', kind: 'multilingual', infer });
  },
}));

const [RENT, SUBLET, RISE, PAYS] = [
  '月租金为900元。',
  '承租人不得转租房屋。',
  '今年的营业收入有所上升。',
  '甲方应当向乙方支付违约金。',
];
const TEXT = `𠮷${RENT}${SUBLET}${RISE}${PAYS}`;
const lease = (more?) => textDoc(TEXT, { title: '租约', ...more });
const cite = (quote, more?) => quoting(TEXT, quote, more);
const rent = says(RENT, cite(RENT));
const paraphrase = says('住在这里每个月都要交钱。', cite(RENT));
const SITE = 'https://example.com/';
const web = (url) =>
  says(RENT, {
    type: 'web_search_result_location',
    url,
    title: '网页',
    cited_text: RENT,
    encrypted_index: '',
  });

function asked(sources, blocks, more?) {
  const sent = exchange(sources, blocks, { model: '模型', ...more });
  sent.request.messages[0].content.at(-1).text = '租约怎么说？';
  return sent;
}

/** Synthetic. Between them they have every rule's finding. */
async function exchanges() {
  const { request, response } = asked([lease()], [rent]);
  const events = eventsOf(response);
  const streamed = (response) => ({ request, response });
  const withdrawn = events.map((event) =>
    event.type === 'content_block_stop' ? { ...event, incomplete: true } : event,
  );
  const found = {
    type: 'web_search_tool_result',
    tool_use_id: '',
    content: [{ type: 'web_search_result', url: SITE, title: '网页' }],
  };
  const table = await loadDocument(`${folder({ '价格.csv': '品名,价格\n桌子,120\n' })}/价格.csv`);
  const row = table.block.source.content.findIndex(({ text }) => text.includes('桌子'));
  const described = (sent, info) => ({ ...sent, sources: [{ kind: 'document', index: 0, ...info }] });
  const oneColumn = await loadDocument(`${folder({ '名单.csv': '金额\n1,200\n3,400\n' })}/名单.csv`);
  const unknownPlace = {
    type: 'search_result_location',
    cited_text: RENT,
    search_result_index: 0,
    start_block_index: 0,
    end_block_index: 1,
  };
  return [
    [
      asked(
        [lease()],
        [
          says(RENT, atChars(RENT, 12, 22)),
          says('承租人可以转租房屋。', { ...cite(SUBLET), cited_text: '承租人得转租房屋。' }),
          says('停车免费。', atChars('地下车库对住户免费开放。', 0, 12)),
        ],
      ),
    ],
    [asked([lease()], [says(RENT, atChars(RENT, 2, 2 + RENT.length)), says(SUBLET, { type: '未知' })])],
    [
      asked(
        [lease()],
        [
          says(RENT, cite(RENT, { document_title: '合同' })),
          says('月租金为950元。', cite(RENT)),
          says('押金为300元。', cite(RENT)),
          says(PAYS),
        ],
      ),
    ],
    [
      asked(
        [lease()],
        [paraphrase, says('文档中没有提到宠物。', cite(RENT)), says('<cite>租金</cite>'), { text: 1 }],
      ),
    ],
    [
      asked(
        [lease()],
        [
          says('承租人可以转租房屋。', cite(SUBLET)),
          says('今年的营业收入有所下降。', cite(RISE)),
          says('乙方应当向甲方支付违约金。', cite(PAYS)),
        ],
      ),
      { reader: 'doubting' },
    ],
    [asked([lease()], [paraphrase]), { judge: async () => [{ verdict: 'contradicted' }] }],
    [asked([lease()], [paraphrase]), { judge: async () => [] }],
    [asked([lease()], [paraphrase]), { reader: 'absent' }],
    [asked([lease()], [paraphrase]), { reader: ' ' }],
    [asked([lease()], [paraphrase]), { strict: true }],
    [asked([lease({ context: '{"validUntil":"2020-01-01"}' }), textDoc('月租金为1200元。')], [rent])],
    [asked([{ ...lease(), source: { type: 'file', file_id: '文件' } }], [rent])],
    [
      asked(
        [searchResult([RENT], { title: '问答', source: SITE })],
        [says(RENT, { ...unknownPlace, title: '问答', source: `${SITE}1` })],
      ),
    ],
    [asked([], [found, web(SITE), web(`${SITE}2`)])],
    [
      described(asked([pdfDoc(makePdf([[RENT], []]))], [says(RENT, atPages(RENT, 1, 2))]), {
        uncitablePages: [2],
      }),
    ],
    [
      described(
        asked(
          [table.block],
          [says('桌子的价格为120。', atBlocks(table.block.source.content[row].text, row, row + 1))],
        ),
        table.info,
      ),
    ],
    [described(asked([oneColumn.block], [says('文档中没有提到租金。')]), oneColumn.info)],
    [asked([lease()], [says(RENT)])],
    [asked([lease({ citations: { enabled: false } })], [says(RENT)])],
    [asked([], [says('你好。')])],
    [asked([lease()], [])],
    ...['max_tokens', 'tool_use'].map((stop_reason) => [asked([lease()], [rent], { stop_reason })]),
    [streamed([...events.slice(0, 4), { type: 'error', error: { message: '过载' } }])],
    [streamed(events.slice(0, 4))],
    [streamed([events[0], ...events.slice(2)])],
    [streamed([...events.slice(0, 4), ...events])],
    [streamed([{ ...events[0], message: { ...events[0].message, id: '' } }, ...events])],
    [streamed(withdrawn)],
  ];
}

/** These have English data, so only the findings of the client are kept. */
async function fromClients() {
  const truncated = structuredClone(liteLlmPayload);
  truncated.messages = [
    {
      role: 'user',
      content: [
        {
          type: 'document',
          source: { type: 'base64', media_type: 'application/pdf', data: '[base64_data truncated: 1MB]' },
        },
      ],
    },
  ];
  const calls = [
    converse([converseDocument({ text: LEASE })], converseCitation(undefined)),
    liteLlm(quoting(LEASE, 'Rent is 900. ')),
    truncated,
  ];
  const { stdout } = await citetrail(['verify', '-', '--format', 'jsonl'], {
    input: `${jsonl([...calls, asked([], [says('你好。')])])}{"请求": 1}\n`,
  });
  const findings = stdout
    .trim()
    .split('\n')
    .flatMap((line) => JSON.parse(line).findings);
  return findings.filter(({ rule }) => rule in trafficRules);
}

function decided(report) {
  const ledger = createLedger();
  const subject = claimSubject(report, report.claims[0]);
  const decision = newDecision(
    ledger,
    { subject, status: 'consistent' },
    { action: 'reject', by: '小王', reason: '已过期。' },
  );
  ledger.add(decision);
  const { findings, ...rest } = withDecisions(report, ledger);
  return { ...rest, findings: [...findings, lapseFinding({ ...decision, scope: '租约' })] };
}

async function checkAll() {
  const reports = [];
  for (const [sent, options] of await exchanges())
    reports.push(await verify(sent, { context: true, ...options }));
  const sound = await verify(asked([lease()], [rent]));
  reports.push(decided(sound), { ...sound, ok: false, findings: await fromClients() });
  // As they come from a file.
  return JSON.parse(JSON.stringify(reports));
}

let reports = [];
beforeEach(async () => {
  if (!reports.length) reports = await checkAll();
}, 60_000);

test('the reports have a finding of every rule for an exchange', () => {
  const covered = new Set(reports.flatMap(({ findings }) => findings.map(({ rule }) => rule)));
  const all = Object.keys({
    ...positionRules,
    ...answerRules,
    ...claimRules,
    ...decisionRules,
    ...trafficRules,
  });
  expect(all.filter((rule) => !covered.has(rule))).toEqual([]);
});

const inChinese = { language: 'zh' };
test.each([
  ['terminal', (report) => reportToText(report, { ...inChinese, columns: 1000 })],
  ['Markdown', async (report) => (await toMarkdown(report, inChinese)).replaceAll('\\', '')],
  [
    'fragment',
    async (report) =>
      (await toHtml(report, inChinese))
        .replace(/<[^>]*?(?:title="(.*?)")?>/g, ' $1')
        .replaceAll('&quot;', '"')
        .replaceAll('&lt;', '<')
        .replaceAll('&gt;', '>'),
  ],
])('the %s shows no English', async (_, view) => {
  expect(englishIn((await Promise.all(reports.map(view))).join('\n'))).toEqual([]);
});

test('the element carries every message that these reports hold', () => {
  const keys = [...JSON.stringify(reports).matchAll(/"key":"([a-z]+\.[^"]+)"/g)].map(([, key]) => key);
  expect(keys.length).toBeGreaterThan(100);
  expect(keys.filter((key) => !(key in inViewer))).toEqual([]);
});

describe.skipIf(!chromium)('in a browser', () => {
  const open = pageOpener();

  test('the page shows no English, with each source and each problem open in turn', async () => {
    const page = await open(
      pathToFileURL(`${folder({ 'a.html': await reportPage({ reports, ...inChinese }) })}/a.html`).href,
    );
    const shown = await page.evaluate(async () => {
      const textOf = (root) =>
        [...root.querySelectorAll('*')].flatMap((each) => [
          ...[...each.childNodes].flatMap((node) => node.data ?? []),
          ...['title', 'aria-label', 'placeholder', 'alt'].map((name) =>
            each.getAttribute(name)?.replace(/\((\w+)\)$/, ''),
          ),
        ]);
      const texts = textOf(document.querySelector('.page'));
      for (const article of document.querySelectorAll('article')) {
        article.scrollIntoView();
        while (!article.matches('.live')) await new Promise(requestAnimationFrame);
        const { shadowRoot } = article.querySelector('citetrail-answer');
        texts.push(...textOf(shadowRoot));
        for (const control of shadowRoot.querySelectorAll('.main :is(.marker, .flag, .opens)')) {
          control.click();
          texts.push(...textOf(shadowRoot.querySelector('.panel')));
        }
      }
      return texts.join('\n');
    });
    expect(shown).toContain('以下是引文的实际位置');
    expect(englishIn(shown)).toEqual([]);
  });
});
