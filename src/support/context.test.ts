// The judge and the reader are given the same claim and passages, so a judge shows what both would see.
import { describe, expect, test } from 'vitest';
import { exchange, quoting, says, textDoc } from '../../test/exchanges.ts';
import { verify } from '../verify/verify.ts';
import { termsOf } from './overlap.ts';
import { selectEvidence } from './select.ts';

async function check(source, parts, { question = 'What does it say?', ...options } = {}) {
  const content = parts.map((part) =>
    Array.isArray(part) ? says(part[0], quoting(source, part[1])) : says(part),
  );
  const subject = exchange([textDoc(source, { title: 'Terms' })], content);
  subject.request.messages[0].content[1] = says(question);
  return verify(subject, options);
}

async function itemFor(source, parts, question?) {
  let seen = [];
  const judge = async (items) => {
    seen = items;
    return items.map(() => undefined);
  };
  await check(source, parts, { question, judge });
  return seen[0];
}

describe('a claim is a whole sentence', () => {
  const source = 'Do not take it with asthma.';
  test.each([
    [
      ['According to the leaflet, ', ['**never** take [it](https://example.com) with `asthma`.', source]],
      'never take it with asthma.',
    ],
    [['Do not take it if you:\n- ', ['have asthma', source]], 'Do not take it if you: have asthma'],
    [['## What is covered\n- ', ['Fire', source]], 'What is covered: Fire'],
    [['This is false:\n\n', ['Asthma is fine.', source]], 'This is false: Asthma is fine.'],
    [['Here are the rules:\n- ', ['Asthma rules it out.', source]], 'Asthma rules it out.'],
    [['| Illness | Allowed |\n|---|---|\n| Asthma | ', ['No', source], ' |'], 'Illness: Asthma; Allowed: No'],
    [['以下情况不得服用：\n1. ', ['哮喘发作期', source]], '以下情况不得服用： 哮喘发作期'],
  ])('%j', async (parts, claim) => {
    expect((await itemFor(source, parts)).claim).toBe(claim);
  });
});

describe('a passage comes with what explains it', () => {
  test('its title, heading and terms, and who "you" is', async () => {
    const quote = 'Provider shall refund Customer.';
    const source = `This is between Norland Ltd ("Customer") and Orvik Systems ("Provider").\n\n4. Refunds\n${quote}`;
    const { context } = await itemFor(source, [['Orvik pays you back.', quote]], 'What do we (Norland) get?');
    expect(context.split('\n')).toEqual([
      'Source: Terms',
      'Heading: Refunds',
      '"Customer" is Norland Ltd',
      '"Provider" is Orvik Systems',
      '"You" is the user: Norland',
    ]);
  });

  test('its parties, in Chinese', async () => {
    const quote = '乙方负责运输。';
    const { context } = await itemFor(`甲方（买方）：云岭公司\n乙方（卖方）：恒石公司\n${quote}`, [
      ['运输由卖方安排。', quote],
    ]);
    expect(context).toContain('"乙方" is 卖方, 恒石公司');
  });

  test('the lead-in of its list', async () => {
    const item = await itemFor('The tenant must not:\n(a) smoke;\n(b) keep pets.\n', [
      ['Keep pets.', '(b) keep pets.'],
    ]);
    expect(item.passages).toEqual(['The tenant must not: keep pets.']);
  });

  test('what "it" is, but no fact of the sentence before', async () => {
    const item = await itemFor('The boiler runs on gas. It is serviced yearly.', [
      ['The boiler runs on oil.', 'It is serviced yearly.'],
    ]);
    expect(JSON.stringify(item)).toMatch(/about: boiler/);
    expect(JSON.stringify([item.context, item.passages])).not.toContain('gas');
  });

  test('from long evidence, the sentences that matter, and how many they are', () => {
    const filler = Array.from(
      { length: 80 },
      (_, index) => `Locker ${index} stands in the basement corridor.`,
    );
    const { premises, read } = selectEvidence(
      [filler.toSpliced(50, 0, 'Bicycles go in the shed.').join(' ')],
      termsOf('The shed is for bicycles.'),
    );
    expect(premises).toEqual([expect.stringContaining('Bicycles go in the shed.')]);
    expect(read.of).toBe(81);
    expect(read.sentences).toBeLessThan(30);
  });
});

describe('with no reader', () => {
  const claimOf = async (source, claim, quote = source) => (await check(source, [[claim, quote]])).claims[0];

  test.each([
    ['4.2 The tenant may keep a cat.\n', 'The tenant may keep a **cat**'],
    ['Cats are allowed; dogs are not allowed.', 'Cats are allowed.'],
    ['The ﬁrst termi-\nnation is free.', 'The first termination is free.'],
    ['甲⽅负责⻓期维修。', '甲方负责长期维修。'],
    ['Die Miete ist monatlich fällig.', 'Die Miete ist monatlich fällig.'],
  ])('a whole sentence of %j is consistent', async (source, claim) => {
    expect(await claimOf(source, claim)).toMatchObject({ status: 'consistent', decidedBy: 'verbatim' });
  });

  test.each([
    ['No pets are allowed.', 'Pets are allowed.', undefined],
    ['No pets are allowed.', 'Pets are allowed.', 'pets are allowed.'],
    ['Pets are allowed in the yard only.', 'Pets are allowed', 'Pets are allowed'],
    ['Pets are allowed; provided that they are caged.', 'Pets are allowed.', undefined],
    ['The tenant must not:\n- keep pets\n', 'Keep pets.', undefined],
    ['Pets are allowed.', 'Not true: pets are allowed.', undefined],
    ['~~Pets are allowed.~~', 'Pets are allowed.', 'Pets are allowed.'],
    ['☐ Pets are allowed.', 'Pets are allowed.', 'Pets are allowed.'],
    ['The tenant may sublet; but only for a week.', 'The tenant may sublet.', undefined],
    ['乙方可以转租；但仅限于亲属。', '乙方可以转租。', undefined],
    ['If you pay late:\n- A fee is charged. The lease ends.', 'The lease ends.', undefined],
    ['The tenant must not:\n1. Smoke.\n   See annex.\n2. Keep pets.', 'Keep pets.', '2. Keep pets.'],
    ['## Prohibited\n- Keep pets in the flat.', 'Keep pets in the flat.', '- Keep pets in the flat.'],
    ['Pets are allowed\nonly with consent.', 'Pets are allowed', 'Pets are allowed'],
    ['Pets are allowed.', 'Myth: Pets are allowed.', undefined],
    ['Pets are allowed.', 'According to the 2031 deed, pets are allowed.', undefined],
    ['The link is in Mb.', 'The link is in MB.', undefined],
    ['He is not able.', 'He is notable.', undefined],
    ['Halden acquired Orvik.', 'Halden was acquired by Orvik.', undefined],
    ['Rauchen ist nicht erlaubt.', 'Rauchen ist erlaubt.', undefined],
  ])('%j does not pass %j, and fails no build', async (source, claim, quote) => {
    expect((await claimOf(source, claim, quote)).status).toMatch(/^(?:weak|unchecked)$/);
  });

  test.each([
    [
      "Staff may work from home with the manager's approval.",
      'Staff may work from home.',
      "with the manager's approval",
    ],
    [
      'The request fails if it is retried with different parameters.',
      'The request fails.',
      'if it is retried with different parameters',
    ],
    [
      'If a request is retried with the same key and different parameters, the API returns an error.',
      'Retrying a request with the same key returns an error.',
      'and different parameters',
    ],
    [
      'After the first year, the tenant may end the lease.',
      'The tenant may end the lease.',
      'After the first year',
    ],
    ['甲方在验收合格且收到发票后支付尾款。', '甲方在验收合格后支付尾款。', '且收到发票后'],
    [
      'The landlord may repaint the hall.',
      'The landlord must repaint the hall.',
      '"must" where the source says "may"',
    ],
    ['押金全额退还，房屋有损坏的除外。', '押金全额退还。', '房屋有损坏的除外'],
    ['Barring a change in law, the rate is fixed.', 'The rate is fixed.', 'Barring a change in law'],
    ['孕妇禁用本品。', '孕妇慎用本品。', '"慎用" where the source says "禁用"'],
  ])('%j: what is left out or changed is named', async (source, claim, named) => {
    expect(await claimOf(source, claim)).toMatchObject({
      status: 'weak',
      reason: expect.stringContaining(named),
    });
  });

  test.each([
    ['Take one tablet a day, and if the pain lasts, see a doctor.', 'Take one tablet each day.'],
    ['成人每次服用一片，若持续发热，请咨询医师。', '成人每次服一片。'],
    ['仓库不得存放易燃物品，如汽油、酒精等。', '仓库内不得存放易燃物品。'],
    ['经销商不得向授权区域以外的客户供货。', '不得向区域以外的客户供货。'],
    ['说真的，这款空调运行时非常安静。', '这款空调运行非常安静。'],
  ])('%j has no condition on %j', async (source, claim) => {
    expect((await claimOf(source, claim)).status).toBe('unchecked');
  });

  test('a condition that the answer states nearby is not left out', async () => {
    const source = "Staff may work from home with the manager's approval.";
    const { claims } = await check(source, [
      "**With your manager's approval**\n\n",
      ['Staff may work from home.', source],
    ]);
    expect(claims.at(-1).status).toBe('unchecked');
  });
});
