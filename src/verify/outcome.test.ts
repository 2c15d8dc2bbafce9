import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  atBlocks,
  atChars,
  blockDoc,
  exchange,
  LEASE,
  pdfDoc,
  quoting,
  rulesOf,
  says,
  searchResult,
  textDoc,
} from '../../test/exchanges.ts';
import { makePdf } from '../../test/pdfs.ts';
import { verify } from './verify.ts';

const RENT = quoting(LEASE, 'Rent is 900.');
const check = (content, options = {}, more = {}) =>
  verify(exchange([textDoc(LEASE)], content, more), options);
const statuses = async (...content) => (await check(content)).claims.map(({ status }) => status);

describe('the outcome', () => {
  test.each([
    ['passed', [says('Rent is 900.', RENT)]],
    ['passed', [says('The lease does not mention parking.')]],
    ['review', [says('The landlord was convicted of fraud.', RENT)]],
    ['review', [says('Rent is 900.', RENT), says(' Parking is free.')]],
    ['review', [says('Let me know if you need more.')]],
    ['failed', [says('Rent is 800.', RENT)]],
  ])('%s: %j', async (outcome, content) => {
    expect(await check(content)).toMatchObject({ outcome, ok: outcome !== 'failed' });
    expect((await check(content, { strict: true })).outcome).toBe(outcome === 'passed' ? 'passed' : 'failed');
  });

  test('an unknown type of citation is an error, and lowering it makes no pass', async () => {
    const content = [says('Rent is 800.', { ...RENT, type: 'charLocation' })];
    expect(rulesOf(await check(content), 'error')).toEqual(['unknown-citation-type']);
    expect((await check(content, { rules: { 'unknown-citation-type': 'note' } })).outcome).toBe('review');
  });

  test.each(['tool_use', 'pause_turn'])('a stop at %s is not complete', async (stop_reason) => {
    expect(await check([says('Let me search.')], {}, { stop_reason })).toMatchObject({
      complete: false,
      outcome: 'review',
    });
  });

  test('is never passed once any one thing is damaged', async () => {
    const sound = () =>
      exchange(
        [textDoc(LEASE), blockDoc(['Pets are barred.', 'The deposit is 2,700.'])],
        [
          says('Rent is 900. ', atChars('Rent is 900. ', 0, 13)),
          says('The deposit is 2,700.', atBlocks('The deposit is 2,700.', 1, 2, { document_index: 1 })),
        ],
      );
    expect((await verify(sound())).outcome).toBe('passed');
    const otherFigure = (text, step) =>
      text.replace(/\d(?=00)/, (digit) => `${((Number(digit) + step) % 9) + 1}`);
    const damages = {
      type: ({ citation, word }) => Object.assign(citation, { type: word }),
      index: ({ citation, step }) =>
        Object.assign(citation, { document_index: citation.document_index + step + 1 }),
      range({ citation, step }) {
        const key = Object.keys(citation).filter((each) => /^(?:start|end)_/.test(each))[step % 2];
        citation[key] += step + 1;
      },
      stop: ({ response, word }) => Object.assign(response, { stop_reason: word }),
      figure: ({ block, step }) => Object.assign(block, { text: otherFigure(block.text, step) }),
      quote: ({ citation, step }) =>
        Object.assign(citation, { cited_text: otherFigure(citation.cited_text, step) }),
      word: ({ block, word }) => Object.assign(block, { text: block.text.replace(' is ', ` is ${word} `) }),
      uncited: ({ block }) => Object.assign(block, { citations: null }),
      source: ({ document, step }) =>
        Object.assign(document, JSON.parse(otherFigure(JSON.stringify(document), step))),
      lost: ({ request, at }) => request.messages[0].content.splice(at, 1),
      off: ({ document }) => Object.assign(document, { citations: { enabled: false } }),
    };
    const word = fc.constantFrom(
      'charLocation',
      'web_search_result_location',
      'tool_use',
      'pause_turn',
      'max_tokens',
      'not',
      'never',
      'under',
    );
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...Object.keys(damages)),
        fc.nat(1),
        fc.nat(7),
        word,
        async (name, at, step, word) => {
          const { request, response } = sound();
          const block = response.content[at];
          damages[name]({
            request,
            response,
            block,
            citation: block.citations[0],
            document: request.messages[0].content[at],
            at,
            step,
            word,
          });
          expect((await verify({ request, response })).outcome).not.toBe('passed');
        },
      ),
    );
  });
});

describe('an opening phrase', () => {
  test.each([
    "I've reviewed the lease and pets are allowed.",
    'Unfortunately the landlord may evict you.',
    'Unfortunately, the landlord pays nothing.',
    'Yes, they are.',
    'I can confirm that parking is free.',
    'I checked: the landlord pays for heating.',
    'Great question, parking is free.',
    "Here's the thing: the lease renews by itself.",
    'Let me be clear, you cannot sublet.',
    'Please check with the landlord, but smoking is banned.',
    'In most cases parking is free.',
    '**Pets are allowed**',
    '**The landlord pays for heating.**',
    '## Parking is free\n\nLet me know if you need more.',
    '如有质量问题，卖方负责免费更换。',
    '我查看了合同，可以养宠物。',
    '很遗憾，房东有权解除合同。',
    '**停车免费**',
    'I noticed that pets are allowed.',
    '我查到押金不退。',
    'The deposit is $5,000, would you like details?',
    'In most cases parking is free, let me know if you need more.',
    'I checked, and tenants get free parking.',
    'Checks are not accepted.',
    'Thanks to clause 4 the landlord may evict you.',
    'The landlord breached several obligations.',
    '对方可随时解约，以上仅供参考。',
    'Pets are allowed:',
    'The landlord may evict you for these reasons:\n\nLet me know.',
    '## No deposit required\n\nLet me know.',
    '## Lease ends 31 March 2031\n\nLet me know.',
    '| Rent is $5,000 | Pets |\n|---|---|\n\nLet me know.',
    '```x``` is code. Parking is free.',
    'Parking is free and the lease does not mention pets.',
    'The lease does not mention pets, so you can keep a dog.',
    'The rent is $5,000 (the deposit is not specified).',
    '停车免费，合同未提及宠物。',
    '| Unit | Rent | Deposit |\n|---|---|---|\n| Flat | $5,000 | N/A |',
    'The alarm is silent.',
  ])('does not excuse the fact in %j', async (text) => {
    expect(await statuses(says(text))).toContain('uncited');
  });

  test.each([
    '**Rent and deposit**\n',
    '## What you can do\n',
    '**If you are a tenant**\n',
    '**Pay on time.** ',
    "I've reviewed the lease. Here are the main terms:\n",
    'Let me look up the rent and the deposit.\n',
    'This is not legal advice. If in doubt, please consult a lawyer.\n',
    '**一、付款安排**\n',
    '一、租金\n',
    '## The key terms of your lease\n',
    'Summary\n=======\n',
    'Would you like the rent, the deposit, or both?\n',
    'Let me check whether pets are allowed.\n',
    '根据合同，主要条款如下：\n',
    '以上信息仅供参考，具体用药请遵医嘱。\n',
    '如有其他问题，请随时告诉我。\n',
  ])('%j stays quiet', async (text) => {
    expect((await check([says(text), says('Rent is 900.', RENT)])).findings).toEqual([]);
  });
});

test.each([
  "That isn't covered in the lease.",
  'No relevant documents were found.',
  'The provided lease has nothing on parking.',
  "I couldn't find anything about parking. Try rephrasing your question.",
  'The lease does not say whether pets are allowed, or what parking costs.',
  '未检索到相关结果。',
  '抱歉，没有找到。',
  '文档里没写。',
])('the refusal %j passes', async (text) => {
  expect((await check([says(text)])).outcome).toBe('passed');
});

test('a yes before a cited sentence stands, unless the sentence says no', async () => {
  const outcomeOf = async (reply) => {
    const text = 'Pets are not allowed.';
    const subject = exchange(
      [textDoc(text)],
      [says(reply), says('pets are not allowed.', quoting(text, text))],
    );
    subject.request.messages[0].content[1] = says('Are pets allowed?');
    return (await verify(subject)).outcome;
  };
  expect([await outcomeOf('No, '), await outcomeOf('Yes, ')]).toEqual(['passed', 'review']);
});

describe('after a tool', () => {
  const after = (name, result, text, options = {}) => {
    const subject = exchange([], [says(text)]);
    subject.request.messages.push(
      { role: 'assistant', content: [{ type: 'tool_use', id: 't1', name, input: {} }] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: 't1', content: result }] },
    );
    return verify(subject, options);
  };

  test.each(['search_docs', 'vectorStoreSearch', 'retrieve', 'lookup_policy'])(
    '%s found nothing: honesty passes, and invention fails',
    async (name) => {
      expect((await after(name, 'No results.', "I couldn't find it.")).outcome).toBe('passed');
      expect(rulesOf(await after(name, [], 'Parking is free.'), 'error')).toEqual(['no-citations']);
    },
  );

  test('any other tool counts only if the user names it', async () => {
    expect(rulesOf(await after('wiki', 'None', 'Parking is free.'), 'error')).toEqual(['nothing-to-check']);
    expect(
      rulesOf(await after('wiki', 'None', 'Parking is free.', { retrievalTools: ['wiki'] }), 'error'),
    ).toEqual(['no-citations']);
    expect(
      rulesOf(await after('wiki', [searchResult(['Bins go out.'])], 'Parking is free.'), 'error'),
    ).toEqual(['no-citations']);
  });
});

test('a fact that an earlier turn cited is no error when it is repeated', async () => {
  const followUp = (text) => {
    const subject = exchange([textDoc(LEASE)], [says(text)]);
    subject.request.messages.push(
      { role: 'assistant', content: [says('Rent is 900.', RENT)] },
      { role: 'user', content: 'Again?' },
    );
    return verify(subject);
  };
  expect(await followUp('The rent is 900.')).toMatchObject({ outcome: 'review' });
  for (const text of ['The rent is 800.', 'Parking is free.'])
    expect(rulesOf(await followUp(text), 'error')).toEqual(['no-citations']);
});

test('a thread says that its earlier turns are not there', async () => {
  const subject = exchange(
    [textDoc('Parking is free.')],
    [
      says('Rent is 900. ', RENT),
      says('Parking is free.', atChars('Parking is free.', 0, 16, { document_index: 1 })),
    ],
  );
  subject.request.thread = { type: 'continue', previous_message_id: 'msg_0' };
  const report = await verify(subject);
  expect(report.citations.map(({ position }) => position)).toEqual(['unchecked', 'exact']);
  expect(report.findings[0].message).toContain('earlier turns');
});

test('"not stated" on a PDF with an unreadable page carries a warning', async () => {
  const report = await verify(
    exchange(
      [pdfDoc(makePdf([['Rent is 900, and is due each month.'], ['\ue000'.repeat(40)]]))],
      [says('The lease does not mention parking.')],
    ),
  );
  expect([report.outcome, rulesOf(report)]).toEqual(['review', ['pages-uncitable']]);
});

test('a character that was split in transport is named as the cause', async () => {
  const text = '租金为每月九百元，按月支付。';
  const { citations } = await verify(
    exchange(
      [textDoc(text)],
      [says(text, { ...quoting(text, text), cited_text: text.replace('月', '\ufffd\ufffd') })],
    ),
  );
  expect(citations).toMatchObject([{ position: 'altered', cause: 'damaged-in-transport' }]);
});
