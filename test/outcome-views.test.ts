import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, test } from 'vitest';
import { reportPage, toHtml, toMarkdown, verify } from '../src/index.ts';
import { OFFLINE_MODEL } from '../src/model/offline.ts';
import { fieldsPageView } from '../src/render/fields/page.ts';
import { fieldsView } from '../src/render/fields/view.ts';
import { viewToMarkdown } from '../src/render/markdown/view.ts';
import { viewToPage } from '../src/render/page/view.ts';
import { reportToText } from '../src/render/terminal/report.ts';
import { viewToText } from '../src/render/terminal/view.ts';
import { citetrail, folder } from './cli.ts';
import { atChars, exchange, LEASE, quoting, says, textDoc } from './exchanges.ts';
import { jsonl } from './traffic.ts';

const rent = says('Rent is 900. ', quoting(LEASE, 'Rent is 900. '));
const answering = (...blocks) => exchange([textDoc(LEASE)], blocks);
const EXCHANGES = {
  passed: answering(rent),
  review: answering(rent, says('The landlord was convicted of fraud.')),
  failed: answering(says('Rent is 900.', atChars('Parking is free of charge.', 0, 26))),
};
const SEARCHED = exchange([textDoc(LEASE)], [rent], { model: OFFLINE_MODEL });

const textOf = (html) => html.replace(/<(style|script|title).*?<\/\1>|<[^>]*>/gs, '').trim();
const VIEWS = {
  terminal: reportToText,
  markdown: async (report) => (await toMarkdown(report)).replace(/^\*\*/, ''),
  fragment: async (report) => textOf(await toHtml(report)),
  page: async (report) => textOf(await reportPage({ reports: [report] })).replace('Citation report', ''),
};
const LEADS = { passed: /^✓ (OK|Passed)/, review: /^! needs review/i, failed: /^[✗✕] failed/i };

describe.each(Object.entries(VIEWS))('the %s', (_, view) => {
  test.each(Object.keys(EXCHANGES))('leads with %s, also when it was not stored', async (outcome) => {
    const report = await verify(EXCHANGES[outcome]);
    const text = await view(report);
    expect(text).toMatch(LEADS[outcome]);
    expect(/✓|\bOK\b/.test(text)).toBe(outcome === 'passed');
    expect(await view({ ...report, outcome: undefined })).toBe(text);
  });

  test('shows no pass for an answer from passage search', async () => {
    const report = await verify(SEARCHED);
    expect(report.outcome).toBe('passed');
    expect(await view(report)).not.toMatch(/✓|\bOK\b|passed/i);
  });

  test('says what decided a claim, and shows its sums', async () => {
    const report = await verify(answering(rent));
    const claim = { ...report.claims[0], status: 'supported' };
    const claims = [
      { ...claim, decidedBy: 'reader', model: 'org/reader' },
      { ...claim, decidedBy: 'figures', working: ['12 × 900 = 10,800'] },
      { ...claim, decidedBy: 'verbatim', status: 'consistent' },
    ];
    expect(await view({ ...report, claims })).toMatch(
      /decided by the reader \(org\/reader\).*by its figures.*12 × 900 = 10,800.*Word for word/s,
    );
  });
});

test('the outcome and the decider are in Chinese too', async () => {
  const report = await verify(EXCHANGES.review);
  const claims = report.claims.with(0, { ...report.claims[0], status: 'supported', decidedBy: 'judge' });
  const text = await toMarkdown({ ...report, claims }, { language: 'zh' });
  expect(text).toMatch(/^\*\*! 需复核.*有依据，由裁判判定/s);
});

test('a log has the worst outcome of its exchanges, and counts support', async () => {
  const unchecked = answering(
    says('You may leave after telling them.', quoting(LEASE, 'Notice is 30 days.')),
  );
  const cwd = folder({ log: jsonl([EXCHANGES.passed, unchecked]) });
  const run = (line) => citetrail(line.split(' '), { cwd });
  const text = await run('verify log');
  expect([text.code, text.stdout]).toEqual([0, expect.stringMatching(/^! log:2\n.*! NEEDS REVIEW/s)]);
  expect(text.stdout).not.toMatch(/✓|\bOK\b/);
  await run('verify log -f jsonl -o reports');
  expect(JSON.parse((await run('summarize reports -f json')).stdout)).toMatchObject({
    ok: true,
    outcome: 'review',
    passed: 1,
    review: 1,
    measures: { support: { passed: 1, total: 2 } },
  });
  expect((await run('summarize reports')).stdout).toMatch(LEADS.review);
  expect((await run('summarize reports -f markdown')).stdout).toMatch(/^## ! NEEDS REVIEW/);
  expect((await run('summarize reports -f html')).stdout).toMatch(/<header>.*?data-outcome="review"/);
  expect((await run('verify log --strict')).code).toBe(1);
});

test('offline, the command shows no pass for a search miss or for a log, and still exits with 0', async () => {
  const cwd = folder({ 'lease.txt': LEASE, log: jsonl([SEARCHED, SEARCHED]) });
  for (const line of ['ask giraffes lease.txt --offline', 'verify log']) {
    const { code, stdout } = await citetrail(line.split(' '), { cwd });
    expect([code, stdout.match(/passage search/g).length]).toEqual([0, 1]);
    expect(stdout).toContain('NEEDS REVIEW');
    expect(stdout).not.toMatch(/✓|\bOK\b|passed/);
  }
});

test.each([
  ['passed', { status: 'found', value: 900 }],
  ['review', { status: 'unchecked', value: null }],
  ['failed', { status: 'uncited', value: null }],
])('a grid of fields leads with %s', async (outcome, field) => {
  const fields = { rent: { ...field, raw: '900', citations: [] } };
  const row = {
    document: 'a.txt',
    ok: outcome !== 'failed',
    outcome,
    data: {},
    fields,
    findings: [],
    reports: [],
  };
  expect(viewToText(fieldsView([row]))).toMatch(LEADS[outcome]);
  expect(await viewToPage(fieldsPageView([row]))).toContain(`data-outcome="${outcome}"`);
});

test.each(['en', 'zh'])(
  "a log's Markdown words each problem as the answer's own does, in %s",
  async (language) => {
    const twice = answering(
      says('Rent is 900.', atChars('Rent is 900.', 1, 13), atChars('Parking is free of charge.', 0, 26)),
    );
    const cwd = folder({ log: jsonl([EXCHANGES.passed, twice]) });
    const { stdout } = await citetrail(['verify', 'log', '-f', 'markdown', '--language', language], { cwd });
    const report = await verify(twice);
    const problems = (text) => text.match(/^- \*\*[✕!].*/gm);
    const [own] = problems(await toMarkdown(report, { language }));
    expect(problems(stdout)).toEqual([`${own} \`quote-moved\` \`quote-missing\``]);
    expect(stdout.match(/^### log.*/gm)).toEqual(['### log:2']);
  },
);

test("Markdown lists 100 of the answers' problems, and keeps their text as text", async () => {
  const report = await verify(answering(rent, says('The <img src=x> fee is [9](javascript:a) \x1b[2J.')));
  const text = viewToMarkdown({ language: 'en', counts: [], sections: [], reports: Array(103).fill(report) });
  expect(text.match(/uncited-claim/g)).toHaveLength(100);
  expect(text).toContain('3 more are not listed');
  expect(text).not.toContain('\x1b');
  expect(JSON.stringify(fromMarkdown(text))).not.toMatch(/"type":"(html|link|image)"/);
});
