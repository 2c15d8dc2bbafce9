// The findings on requests, documents, suites and fields, as the command shows them to a Chinese reader.
import { expect, test } from 'vitest';
import { citetrail, folder } from './cli.ts';
import { englishIn } from './english.ts';
import { atChars, says, searchResult, textDoc } from './exchanges.ts';
import { makePdf } from './pdfs.ts';
import { simulate } from './simulator.ts';

const [RENT, NOTICE] = ['月租金为900元。', '通知期为30天。'];
const asking = (id, question, more) => ({ id, question, ...more });

const FILES = {
  租约: `${RENT}\n${NOTICE}`,
  '扫描.pdf': makePdf([[]]),
  '部分.pdf': makePdf([[RENT + NOTICE + RENT], ['\ue000'.repeat(40)]]),
  请求: {
    model: 'claude-sonnet-5-6',
    max_tokens: 10,
    temperature: 0.5,
    betas: [],
    tool_choice: { type: 'any' },
    messages: [
      { role: 'user', content: [textDoc('', { title: '' }), searchResult([RENT], { citations: undefined })] },
      { role: 'assistant', content: [says(RENT, atChars(RENT, 0, 9, { document_index: 5 }))] },
    ],
  },
  字段: {
    properties: {
      租金: { type: 'number' },
      押金: { type: 'number' },
      日期: { type: 'string', format: 'date' },
      通知期: { type: 'string' },
      房东: { type: 'string' },
      期限: { type: 'string' },
    },
  },
  套件: {
    documents: { 租约: { text: `${RENT}\n${NOTICE}` } },
    cases: [
      asking('甲', '月租金是多少？', { expect: { answer: '950', cites: [{ quote: NOTICE }] } }),
      asking('乙', '通知期是多少天？', { kind: 'unanswerable' }),
      asking('丙', '长颈鹿吃什么？'),
      asking('丁', '月租金是多少？', { kind: 'conflict' }),
      asking('戊', '月租金是多少？', { kind: 'stale' }),
    ],
  },
};

const FIELDS = [
  { text: '租金: 950\n', quote: RENT },
  '押金: 1800\n',
  { text: '日期: 某天\n', quote: RENT },
  '通知期: not stated\n',
  { text: '期限: 30天\n', quote: NOTICE },
];

/** The names of the API's members and a suite's keys, which a reader types as they are. */
const KEYS =
  /request\S*|claude-[\w-]+|\.pdf|[KM]B|SDK|anthropic-beta|“[a-z_-]+”|\b(?:assistant|user|document|token|unanswerable|kind|ask|extract|auto|null|context)\b(?!-)/g;

test.each([
  ['lint 请求', ['sampling-parameter', 'betas-in-body', 'forced-tool', 'empty-text', 'assistant-prefill']],
  ['inspect 扫描.pdf 部分.pdf', ['nothing-citable', 'pages-uncitable']],
  [
    'extract --schema 字段 --no-retry 租约 扫描.pdf',
    [
      'field-missing',
      'field-uncited',
      'field-unsupported',
      'field-invalid',
      'field-overlooked',
      'extraction-failed',
    ],
  ],
  ['gate 套件', ['recording-missing']],
  [
    'gate 套件 --live --offline',
    [
      'expected-answer',
      'expected-citation',
      'invented-answer',
      'needless-refusal',
      'conflict-not-stated',
      'stale-not-stated',
    ],
  ],
])('%s shows no English', async (line, rules) => {
  const { env } = await simulate({ script: () => FIELDS });
  const { stdout } = await citetrail([...line.split(' '), '--language', 'zh'], { cwd: folder(FILES), env });
  expect(rules.filter((rule) => !stdout.includes(rule))).toEqual([]);
  expect(englishIn(stdout.replace(KEYS, ' '))).toEqual([]);
});
