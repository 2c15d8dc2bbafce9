import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { atChars, exchange, quoting, rulesOf, says, textDoc } from '../../../test/exchanges.ts';
import { verify } from '../verify.ts';

const TEXT = 'Rent is $900 a month. Notice is 30 days. The deposit is $2,700. The tenant may not keep pets.';
const [RENT, NOTICE, DEPOSIT, PETS] = TEXT.split(/(?<=\.) /).map((quote) => quoting(TEXT, quote));
const check = (...content) => verify(exchange([textDoc(TEXT)], content));
const claimsOf = async (...content) =>
  (await check(...content)).claims.map(({ status, text }) => `${status}: ${text}`);

describe('cutting', () => {
  test('joins fragments, and cuts lists, tables, headings and code', async () => {
    expect(
      await claimsOf(
        says('# Terms\nHere are the terms:\n\n- **Rent'),
        says('** is $900', RENT),
        says(' a month.\n\n| Term | Value |\n|---|---|\n| Notice | '),
        says('30 days', NOTICE),
        says(' |\n\n```js\nrent = 5;\n```\nLet me know if you need more.'),
      ),
    ).toEqual([
      'no-claim: # Terms',
      'no-claim: Here are the terms:',
      'consistent: **Rent** is $900 a month.',
      'no-claim: | Term | Value |',
      'supported: | Notice | 30 days |',
      'no-claim: ```js\nrent = 5;\n```',
      'no-claim: Let me know if you need more.',
    ]);
  });

  test('a block that touches a line only with its line end does not cite it', async () => {
    expect(await claimsOf(says('Parking is free'), says('\nNotice is 30 days.', NOTICE))).toEqual([
      'uncited: Parking is free',
      'consistent: Notice is 30 days.',
    ]);
  });

  test.each([
    [', and parking costs $50.', 'uncited: and parking costs $50.'],
    [' and the landlord pays for heating.', 'uncited: and the landlord pays for heating.'],
    [', but the lease does not mention parking.', 'abstention: but the lease does not mention parking.'],
  ])('an uncited clause stands by itself: %s', async (rest, wanted) => {
    expect(await claimsOf(says('Rent is $900 a month', RENT), says(rest))).toEqual([
      'consistent: Rent is $900 a month',
      wanted,
    ]);
  });

  test('the same in Chinese', async () => {
    const text = '月租金为900元。';
    const { claims } = await verify(
      exchange(
        [textDoc(text)],
        [says('根据合同，'), says('月租金为900元', quoting(text, text)), says('，停车费为50元。')],
      ),
    );
    expect(claims.map(({ status }) => status)).toEqual(['consistent', 'uncited']);
  });

  test('glue is no claim, but cannot change what is cited', async () => {
    expect(
      await claimsOf(says('According to the signed lease, '), says('notice is 30 days', NOTICE), says('.')),
    ).toEqual(['consistent: According to the signed lease, notice is 30 days.']);
    expect(await claimsOf(says('Notice is', NOTICE), says(' 60 days.'))).toEqual([
      'contradicted: Notice is 60 days.',
    ]);
    expect(await claimsOf(says('Rent is not '), says('$900 a month.', RENT))).toEqual([
      'weak: Rent is not $900 a month.',
    ]);
  });

  test("a value under a label of the answer's own is still looked for", async () => {
    expect(await claimsOf(says('Lead time: '), says('60 days', NOTICE))).toEqual([
      'weak: Lead time: 60 days',
    ]);
  });

  test('two cited clauses cannot trade values', async () => {
    const report = await check(
      says('Rent is $2,700', RENT),
      says(' and '),
      says('the deposit is $900.', DEPOSIT),
    );
    expect(rulesOf(report)).toEqual(['quantity-conflict']);
  });

  test('an uncited sentence is excused only when a cited one repeats it', async () => {
    expect(rulesOf(await check(says('Notice is 30 days. '), says('Notice is 30 days.', NOTICE)))).toEqual([]);
    expect(rulesOf(await check(says('Notice is 60 days. '), says('Notice is 30 days.', NOTICE)))).toEqual([
      'uncited-claim',
    ]);
    expect(
      rulesOf(await check(says('The tenant may keep pets. '), says('The tenant may not keep pets.', PETS))),
    ).toEqual(['uncited-claim']);
  });

  test('a sum in a lead-in still needs a citation', async () => {
    expect(await claimsOf(says('The fee is $75, made up as follows:'))).toEqual([
      'uncited: The fee is $75, made up as follows:',
    ]);
  });
});

describe('evidence', () => {
  test('a conflict names both sides and its block', async () => {
    const { ok, findings } = await check(says('In short:\n'), says('Notice is 60 days.', NOTICE));
    expect(ok).toBe(false);
    expect(findings).toMatchObject([
      {
        rule: 'quantity-conflict',
        path: 'response.content[1]',
        claim: 1,
        expected: '60 days',
        found: '30 days',
      },
    ]);
  });

  test('a moved quote neither passes its claim nor makes it weak', async () => {
    expect(await claimsOf(says('Notice is 30 days.', atChars('Notice is 30 days.', 0, 18)))).toEqual([
      'unchecked: Notice is 30 days.',
    ]);
  });

  test('words that are only part of a sentence do not pass as a copy of it', async () => {
    const text = 'No pets are allowed. The fee is $900 million.';
    const cite = (claim) => verify(exchange([textDoc(text)], [says(claim, quoting(text, text))]));
    expect(rulesOf(await cite('Pets are allowed.'))).toEqual(['weak-support']);
    expect(rulesOf(await cite('The fee is $900.'))).toEqual(['quantity-conflict']);
  });

  test('a neighbour lends no fact, but is suggested', async () => {
    const text = 'The boiler costs $4,000. It is serviced yearly.';
    const cite = (claim) =>
      verify(exchange([textDoc(text)], [says(claim, quoting(text, 'It is serviced yearly.'))]));
    expect((await cite('The boiler costs $4,000.')).claims[0]).toMatchObject({
      status: 'weak',
      suggestion: { text: 'The boiler costs $4,000.' },
    });
  });

  test('a clipped web quote proves no absence', async () => {
    const url = 'https://example.com/';
    const results = {
      type: 'web_search_tool_result',
      content: [{ type: 'web_search_result', url, title: 'Page' }],
    };
    const cite = async (cited_text) =>
      (
        await verify(
          exchange(
            [],
            [
              results,
              says('The tower is 330 metres tall.', { type: 'web_search_result_location', url, cited_text }),
            ],
          ),
        )
      ).claims[0].status;
    expect(await cite('The tower opened in spring, and is 33...')).toBe('unchecked');
    expect(await cite('The tower is 300 metres tall, or with its mast it is...')).toBe('weak');
    expect(await cite('The tower opened in spring.')).toBe('weak');
  });
});

describe('coverage', () => {
  test('an abstention needs no citation, and should have none', async () => {
    expect(
      rulesOf(
        await check(says("I'm sorry, but the lease does not mention parking. Would you like anything else?")),
      ),
    ).toEqual([]);
    expect(
      rulesOf(
        await check(
          says(
            'The document does not cover parking. It only discusses rent and notice. To find out, ask the landlord.',
          ),
        ),
      ),
    ).toEqual([]);
    expect(rulesOf(await check(says('很抱歉，文档中没有提到停车费。建议您咨询房东。')))).toEqual([]);
    expect(rulesOf(await check(says('The lease does not mention parking.', RENT)))).toEqual([
      'cited-abstention',
    ]);
  });

  test.each([
    'The lease does not allow pets.',
    'The lease does not say, but parking is usually free.',
    'The lease does not mention parking, so it costs $50.',
    '{"rent": 900}',
    '```json\n{"rent": 900}\n```',
    'Yes.',
  ])('facts with no citation are an error: %s', async (answer) => {
    expect(rulesOf(await check(says(answer)), 'error')).toEqual(['no-citations']);
  });

  test('a suggestion is not a citation', async () => {
    const { claims } = await check(
      says('Notice is 30 days. ', NOTICE),
      says('The deposit is 2,700 dollars.'),
    );
    expect(claims[1]).toMatchObject({
      status: 'uncited',
      citations: [],
      suggestion: { text: 'The deposit is $2,700.' },
    });
  });

  test('cite markup is flagged, and is never evidence', async () => {
    const report = await check(says('Rent is <cite index="0-1">$900</cite>.'));
    expect(rulesOf(report)).toEqual(['no-citations', 'uncited-claim', 'leaked-markup']);
  });
});

test('the faulty example', async () => {
  const rules = async (name) =>
    rulesOf(await verify(JSON.parse(readFileSync(`examples/${name}.json`, 'utf8'))));
  expect(await rules('faulty')).toEqual(expect.arrayContaining(['quantity-conflict', 'uncited-claim']));
});

describe('a dictated reply', () => {
  const rulesFor = async (question, answer) => {
    const { request, response } = exchange([textDoc(TEXT)], [says(answer)]);
    request.messages[0].content[1] = says(question);
    return rulesOf(await verify({ request, response }));
  };

  test.each([
    ['Reply exactly: link check ok', 'link check ok'],
    ['Thanks. Now just say "upload received".', 'Upload received.'],
    ['请只回复：文件已收到', '文件已收到。'],
  ])('needs no citation: %s', async (question, answer) => {
    expect(await rulesFor(question, answer)).toEqual([]);
  });

  test.each([
    ['Is the rent 900?', 'The rent is 900.'],
    ['Say whether the rent is 900.', 'The rent is 900.'],
    ['If the lease agrees, reply: the rent is 900', 'The rent is 900.'],
    ['Is the rent 900? Answer yes or no.', 'Yes'],
    ['Is the rent 900? Answer yes or no.', 'No'],
  ])('is not an answer to: %s', async (question, answer) => {
    expect(await rulesFor(question, answer)).toContain('no-citations');
  });
});

test('a remark on a source does not excuse the fact beside it', async () => {
  const { claims } = await check(says('This document is out of date and parking now costs 55.'));
  expect(claims.map(({ status }) => status)).toEqual(['uncited']);
});

test('a number in words and another in brackets are two values', async () => {
  for (const period of ['thirty (40)', 'forty (30)', '30 (forty)'])
    expect((await check(says(`Notice is ${period} days.`, NOTICE))).outcome).not.toBe('passed');
  expect((await check(says('Notice is thirty (30) days.', NOTICE))).claims[0].status).toBe('supported');
});

test("a claim's finding names its first citation", async () => {
  const { findings } = await check(says('Rent is $900 a month. ', RENT), says('Notice is 60 days.', NOTICE));
  expect(findings).toMatchObject([{ rule: 'quantity-conflict', claim: 1, citation: 1 }]);
});

test('an answer from passage search is marked offline', async () => {
  const report = await verify(exchange([textDoc(TEXT)], [], { model: 'citetrail-passage-search' }));
  expect([report.origin, (await check()).origin]).toEqual([{ offline: true }, undefined]);
});

test.each([
  "I looked through the lease and couldn't find anything about parking. The document covers rent and pets.",
  "The sources fail to mention it. It appears to be a lease. If you have another file, I'd be happy to look.",
  '文档未涵盖这一内容。如果您有其他文件，我可以帮您查看。建议您直接询问房东。',
])('a refusal and its usual company need no citation: %s', async (answer) => {
  expect(rulesOf(await check(says(answer)))).toEqual([]);
});
