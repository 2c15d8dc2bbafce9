import { expect, test } from 'vitest';
import { exchange, says } from '../../test/exchanges.ts';
import { simulate } from '../../test/simulator.ts';
import { textDocument } from '../documents/builders.ts';
import { ask } from './ask.ts';
import { claudeJudge, rulingsIn } from './judge.ts';

const rulings = (...list) => JSON.stringify({ rulings: list });
const answer = { text: 'Animals are welcome in every apartment.', quote: 'The tenant may keep a cat.' };
const documents = [textDocument('The tenant may keep a cat. The door code is 4711.')];

async function judged(reply) {
  const { client, requests } = await simulate({ script: [answer, reply] });
  const { report } = await ask({ client, question: 'Pets?', documents, judge: claudeJudge({ client }) });
  return { report, requests };
}

test('makes one call that holds only the claims and their passages', async () => {
  const { report, requests } = await judged(
    rulings({ id: 0, verdict: 'supported', reason: 'A cat is an animal.' }),
  );
  expect(report.claims[0].status).toBe('supported');
  expect(requests).toHaveLength(2);
  expect(JSON.parse(requests[1].body.messages[0].content)).toMatchObject([
    { id: 0, claim: answer.text, passages: [answer.quote] },
  ]);
});

test.each([
  ['prose', 'It is supported.'],
  [
    'a reply that was cut off',
    { content: [rulings({ id: 0, verdict: 'supported' })], stop_reason: 'max_tokens' },
  ],
  ['a reply that skips it', rulings()],
  ['passage search', undefined],
])('leaves the claim as it was after %s', async (_, reply) => {
  const { report } = await judged(reply);
  expect(report.claims[0].status).not.toBe('supported');
  expect(report.findings.map(({ rule }) => rule)).toContain('judge-failed');
});

test('matches rulings by id, and ignores doubled, unknown and missing ones', () => {
  const list = [
    [3, 'contradicted'],
    [0, 'supported'],
    [0, 'unsupported'],
    [1, 'great'],
    [9, 'supported'],
  ];
  const reply = `\`\`\`json\n${rulings(...list.map(([id, verdict]) => ({ id, verdict })))}\n\`\`\``;
  expect(rulingsIn(exchange([], [says(reply)]), 4)).toEqual([
    undefined,
    undefined,
    undefined,
    { verdict: 'contradicted' },
  ]);
});

test('sends each claim with its context, and a long answer in several calls', async () => {
  const script = ({ messages }) =>
    rulings(
      ...JSON.parse(messages[0].content).map(({ id, context }) => ({
        id,
        verdict: 'supported',
        reason: context,
      })),
    );
  const { client, requests } = await simulate({ script });
  const items = Array.from({ length: 60 }, (_, index) => ({
    claim: 'c',
    passages: ['p'],
    context: `Clause ${index}`,
  }));
  const ruled = await claudeJudge({ client })(items);
  expect(ruled.map(({ reason }) => reason)).toEqual(items.map(({ context }) => context));
  expect(requests).toHaveLength(2);
});
