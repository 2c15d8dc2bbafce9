import { expect, test } from 'vitest';
import { citetrail, folder } from './cli.ts';
import { atBlocks, message, says, searchResult } from './exchanges.ts';
import { jsonl } from './traffic.ts';

const use = (name) => ({ type: 'tool_use', id: 'toolu_1', name, input: {} });

/** The answer after `tool` gave `content`. */
const after = (tool, content, blocks, more = {}) => ({
  request: {
    model: 'claude-opus-5-5',
    max_tokens: 1024,
    messages: [
      { role: 'user', content: 'What is the rent?' },
      { role: 'assistant', content: [use(tool)] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'toolu_1', content }] },
    ],
  },
  response: message(blocks, more),
});

const RESULTS = [searchResult(['Rent is 900.'])];
const rent = says(
  'Rent is 900.',
  atBlocks('Rent is 900.', 0, 1, {
    type: 'search_result_location',
    search_result_index: 0,
    source: 'https://example.com/faq',
    title: 'FAQ',
  }),
);
const found = after('handbook', RESULTS, [rent]);
const invented = (tool) => after(tool, 'Nothing.', [says('The rent is 1,200 a month.')]);
const step = (...blocks) =>
  after('handbook', RESULTS, [...blocks, use('handbook')], { stop_reason: 'tool_use' });

const outcomesIn = ({ stdout }) => JSON.parse(stdout).map(({ outcome }) => outcome);

test('a tool that gives sources anywhere in the log retrieves, whatever the order, the threads or the shard', async () => {
  const others = Array(300).fill(invented('calculator'));
  const cwd = folder({ log: jsonl([invented('handbook'), ...others, found]) });
  const run = (line) => citetrail(line.split(' '), { cwd });
  for (const threads of [1, 2])
    expect(outcomesIn(await run(`verify log -f json --threads ${threads}`))).toEqual(['failed', 'passed']);
  expect(outcomesIn(await run('verify log -f json --shard 1/2'))).toEqual(['failed']);
});

test('in a pipe, the tools that have gone by are known, and so are those that the user names', async () => {
  const input = jsonl([found, invented('handbook'), invented('wiki'), invented('calculator')]);
  const result = await citetrail('verify - -f json --retrieval-tool wiki'.split(' '), { input });
  expect(outcomesIn(result)).toEqual(['passed', 'failed', 'failed']);
});

test('after an empty search, an honest answer passes, and one that is invented or cut off fails', async () => {
  const honest = after('search_docs', 'Nothing.', [says("I couldn't find the rent in the documents.")]);
  const cut = after('search_docs', 'Nothing.', [says('The rent is')], { stop_reason: 'max_tokens' });
  const input = jsonl([honest, invented('search_docs'), cut]);
  expect(outcomesIn(await citetrail(['verify', '-', '-f', 'json'], { input }))).toEqual([
    'passed',
    'failed',
    'failed',
  ]);
});

test.each([
  ['a step and its answer', [step(says('Let me look again.')), step(rent), found], 0, '✓ OK'],
  ['steps with no answer', [step(), step()], 1, '✗ FAILED'],
  ['a step that states an uncited fact', [step(says('The deposit is 5,000.')), found], 1, '✗ FAILED'],
])('a strict log of %s', async (_, calls, code, label) => {
  const cwd = folder({ log: jsonl(calls) });
  const [strict, plain] = await Promise.all(
    [['--strict'], []].map((flags) => citetrail(['verify', 'log', ...flags], { cwd })),
  );
  expect([strict.code, strict.stdout.trimEnd().split('\n').at(-1)]).toEqual([
    code,
    expect.stringContaining(label),
  ]);
  expect(plain.stdout.includes('✓ OK')).toBe(code === 0);
});
