import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, test } from 'vitest';
import { finding } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { viewToMarkdown } from '../markdown/view.ts';
import { withFileNames } from '../page/file-names.ts';
import { viewToPage } from '../page/view.ts';
import { stressedRuns } from '../stress.ts';
import { widthOf } from '../terminal/layout.ts';
import { viewToText } from '../terminal/view.ts';
import { measureOf } from './measures.ts';

const viewOf = (sections, more?) => ({
  language: 'en',
  outcome: 'failed',
  counts: ['2 cases'],
  sections,
  ...more,
});
const tableOf = (rows, more?) => ({ type: 'table', columns: ['Name', 'Value'], rows, ...more });
const busy = finding('api-error', {
  message: phrase('relay.busy'),
  path: 'run 1',
  fix: phrase('common.check-path'),
});
const pageText = async (view) => (await viewToPage(view)).replace(/<(style|script).*?<\/\1>|<[^>]*>/gs, ' ');

describe.each([
  ['terminal', viewToText],
  ['Markdown', viewToMarkdown],
  ['page', pageText],
])('the %s', (_, draw) => {
  test("gives a finding's rule, place and next step, in the view's language", async () => {
    const text = await draw(viewOf([{ type: 'findings', findings: [busy] }], { language: 'zh' }));
    for (const part of ['未通过', 'api-error', 'run 1', '请稍后再试', '请检查路径和文件'])
      expect(text).toContain(part);
  });

  test.each([
    [{ passed: 9999, total: 10_000, threshold: 1 }, /99\.9%.*Below the required 100%/s],
    [{ passed: 1, total: 4, unchecked: 2 }, /25%.*1 of 4, 2 not checked/s],
    [{ passed: 0, total: 3, unchecked: 3 }, /Not checked.*3 in all/s],
    [{ passed: 0, total: 0, threshold: 1 }, /Not measured(?!.*Meets)/s],
  ])('shows the measure %j', async (count, expected) => {
    expect(await draw(viewOf([{ type: 'measures', measures: [measureOf('support', count, 'en')] }]))).toMatch(
      expected,
    );
  });

  test("shows a cell's sign, status and details", async () => {
    const cell = { text: '900', tone: 'warning', status: 'uncited', details: ['No quote.'] };
    expect(await draw(viewOf([tableOf([['lease', cell]])]))).toMatch(/lease.*900.*uncited.*No quote\./s);
  });
});

test.each([viewToText, viewToMarkdown])('what a long result leaves out is counted once', (draw) => {
  const findings = Array.from({ length: 60 }, (_, index) => ({ ...busy, path: `run ${index}` }));
  const text = draw(
    viewOf([
      ...Array(3).fill({ type: 'findings', findings }),
      tableOf(Array(7).fill(['a', 'b']), { listed: 2 }),
    ]),
  );
  expect(text.match(/api-error/g)).toHaveLength(100);
  expect(text.match(/\d+ more are not listed/g)).toEqual(['80 more are not listed', '5 more are not listed']);
});

test("users' text stays text in Markdown and in the terminal", () => {
  const text = '<img src=x> [a](javascript:b) `c` | \x1b[2J\n# d';
  const findings = [{ rule: text, severity: 'error', message: text, path: text, expected: text, fix: text }];
  const view = viewOf([tableOf([[text, text]], { title: text }), { type: 'findings', findings }], {
    title: text,
  });
  expect(JSON.stringify(fromMarkdown(viewToMarkdown(view)))).not.toMatch(
    /"type":"(html|link|image)"|"depth":1/,
  );
  expect(viewToMarkdown(view) + viewToText(view)).not.toContain('\x1b');
});

test('a table fits the terminal, and loses no word', () => {
  const words = fc.array(fc.constantFrom('rent ', '租金', '900元。', '\n'), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(fc.array(words, { minLength: 1, maxLength: 6 }), (cells) => {
      const row = cells.map((cell) => cell.join(''));
      const columns = ['Name', ...row.map((_, at) => `c${at}`)];
      const text = viewToText(viewOf([tableOf([['a', ...row]], { columns })]), { columns: 80 });
      for (const line of text.split('\n')) expect(widthOf(line)).toBeLessThanOrEqual(80);
      expect(text.match(/rent|租|900/g)?.length).toBe(row.join().match(/rent|租|900/g)?.length);
    }),
    { seed: 1 },
  );
});

test.each([
  [
    ['/home/kim/logs/calls.jsonl:12', 'C:\\Users\\kim\\a.json', '../x/b.json (id 7)'],
    ['calls.jsonl:12', 'a.json', 'b.json (id 7)'],
  ],
  [
    ['/home/kim/1/call.json', '/home/kim/2/call.json'],
    ['1/call.json', '2/call.json'],
  ],
  [
    ['a/b.json', './a/b.json', '/a/b.json'],
    ['a/b.json', './a/b.json', 'a/b.json'],
  ],
  [
    ['Q1/Q2 sales', 'https://example.com/a/b.pdf', '$9/month', 'Gate: ci/suite.yaml'],
    ['Q1/Q2 sales', 'https://example.com/a/b.pdf', '$9/month', 'Gate: ci/suite.yaml'],
  ],
])('a page names %j by what tells them apart', (names, expected) => {
  const { sections } = withFileNames(
    viewOf([{ type: 'bars', rows: names.map((label) => ({ label, count: 1 })) }]),
  );
  expect(sections[0].rows.map(({ label }) => label)).toEqual(expected);
});

test('in a long text, the stressed words stay in view', () => {
  const runs = stressedRuns(`${'😀'.repeat(500)} not ${'😀'.repeat(500)}`, [{ start: 1001, end: 1004 }]);
  expect(runs.filter((run) => run.stressed)).toEqual([{ text: 'not', stressed: true }]);
  expect(runs.map((run) => run.text).join('')).toMatch(/^…😀+ not 😀+…$/u);
});
