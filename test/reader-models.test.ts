// These run the two real models, and fetch them first if need be.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { exchangeOf } from '../eval/figures/cases.ts';
import { modelFor } from '../src/reader/catalogue.ts';
import { readInHost } from '../src/reader/connection.ts';
import { preparedFolder } from '../src/reader/folders.ts';
import { pullModels } from '../src/reader/index.ts';
import { pairEncoder } from '../src/reader/runtime/tokenizer.ts';
import { verify } from '../src/verify/verify.ts';
import { citetrail } from './cli.ts';
import { exchange, quoting, rulesOf, says, textDoc } from './exchanges.ts';

beforeAll(async () => {
  vi.stubEnv('CITETRAIL_READER', '');
  await pullModels();
}, 3_600_000);

describe.each([
  ['english', 'english'],
  ['multilingual', 'other'],
])('the %s model', (kind, language) => {
  const source = modelFor(undefined, language);
  const stored = JSON.parse(readFileSync(`test/fixtures/pytorch-${kind}.json`, 'utf8'));

  test('cuts text into the same tokens as the Python tokenizer', () => {
    const encode = pairEncoder(
      JSON.parse(readFileSync(join(preparedFolder(source), 'vocabulary.json'), 'utf8')),
    );
    expect(stored.map((pair) => encode(pair).join(' '))).toEqual(stored.map(({ ids }) => ids));
  });

  test("gives PyTorch's outputs, within what 8 bits allow, whatever else it is asked", async () => {
    const inferences = await readInHost({ source, pairs: stored });
    const errors = ['entails', 'contradicts'].flatMap((key) =>
      stored.map((pair, at) => Math.abs(pair[key] - inferences[at][key])),
    );
    expect(Math.max(...errors)).toBeLessThan(0.6);
    expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThan(0.15);
    expect(await readInHost({ source, pairs: [stored[2]] })).toEqual([inferences[2]]);
  });
});

const claimOf = async (source, claim, quote = source, options = {}) =>
  (await verify(exchange([textDoc(source)], [says(claim, quoting(source, quote))]), options)).claims[0];

test.each([
  ['Halden acquired Orvik.', 'Orvik was bought by Halden.', 'Halden was acquired by Orvik.'],
  ['Take the tablet with food.', 'Have the tablet at a meal.', 'Take the tablet on an empty stomach.'],
  [
    "Staff may work from home with their manager's approval.",
    'If their manager agrees, staff can work remotely.',
    'Staff can work remotely.',
  ],
  [
    'The landlord may repaint the hall.',
    'The landlord is allowed to paint the hall again.',
    'The landlord has to paint the hall again.',
  ],
  [
    'Rauchen ist im Gebäude nicht erlaubt.',
    'Im Gebäude darf man nicht rauchen.',
    'Rauchen ist im Gebäude erlaubt.',
  ],
  [
    '甲方在验收合格且收到发票后支付尾款。',
    '验收通过、发票到手之后，甲方付尾款。',
    '甲方在验收合格后支付尾款。',
  ],
  ['孕妇禁用本品。', '怀孕期间不能用这个药。', '孕妇慎用本品。'],
  ['承租人無權轉租房屋。', '承租人不可以把房子再租給別人。', '承租人有權轉租房屋。'],
  ['运费由卖方承担。', 'The seller pays for shipping.', 'The seller does not pay for shipping.'],
  ['运费由卖方承担。', 'The seller pays for shipping.', 'The buyer pays for shipping.'],
])('reads what %j means', async (source, paraphrase, slip) => {
  expect(await claimOf(source, paraphrase)).toMatchObject({
    status: 'supported',
    decidedBy: 'reader',
    model: expect.stringContaining('DeBERTa'),
  });
  expect((await claimOf(source, slip)).status).toMatch(/^(?:weak|contradicted)$/);
});

test('fails a build only when a rule agrees with it', async () => {
  expect(await claimOf('The tenant may not keep pets.', 'The tenant may keep pets.')).toMatchObject({
    status: 'contradicted',
    decidedBy: 'rule',
  });
  expect(await claimOf('Take the tablet with food.', 'Swallow it while fasting.')).toMatchObject({
    status: 'weak',
    decidedBy: 'reader',
  });
});

test('passes a right sum, with its working', async () => {
  expect(
    await claimOf(
      'The rent is $1,850 a month, due in advance.',
      'The rent is $1,850 a month, or $22,200 a year.',
    ),
  ).toMatchObject({ status: 'supported', working: ['$1,850 × 12 = $22,200'] });
});

test.each([
  ['The policy does not cover fire.', '## What is covered\n- ', 'Fire'],
  ['The tenant pays for water.', 'Landlord responsibilities:\n- ', 'Paying for water'],
])('reads an item of %j with what it stands under', async (source, above, item) => {
  const { outcome } = await verify(
    exchange([textDoc(source)], [says(above), says(item, quoting(source, source))]),
  );
  expect(outcome).not.toBe('passed');
});

test('names the clause that is not shown', async () => {
  const { reason } = await claimOf(
    'The supplier delivers the goods on Mondays.',
    'Deliveries of the goods come on Mondays, and the driver unloads every pallet.',
  );
  expect(reason).toBe('The cited text does not show "the driver unloads every pallet".');
});

test('lets context explain a quote, but not stand in for it', async () => {
  const source = 'The boiler runs on gas. It is serviced by the landlord.';
  const quote = 'It is serviced by the landlord.';
  expect((await claimOf(source, 'The boiler is maintained by the landlord.', quote)).status).toBe(
    'supported',
  );
  expect((await claimOf(source, 'The boiler is gas-fired.', quote)).status).toBe('weak');
});

test('is quiet on a summary that follows, and not on one that invents', async () => {
  const source = 'Cats are allowed in the flat. Dogs are not allowed.';
  const rulesFor = async (summary) => {
    const subject = exchange(
      [textDoc(source)],
      [says(`${summary}\n\n`), says(source, quoting(source, source))],
    );
    subject.request.messages[0].content[1] = says('Are dogs allowed in the flat?');
    return rulesOf(await verify(subject));
  };
  for (const summary of ['Some pets are allowed, but not all.', 'No.'])
    expect(await rulesFor(summary)).toEqual([]);
  for (const summary of ['The landlord charges a cleaning fee for pets.', 'Yes, they are.'])
    expect(await rulesFor(summary)).toEqual(['uncited-claim']);
});

test('`small` reads English too', async () => {
  expect(
    await claimOf('Halden acquired Orvik.', 'Halden bought Orvik.', undefined, { reader: 'small' }),
  ).toMatchObject({ status: 'supported', model: expect.stringContaining('mDeBERTa') });
});

test('leaves the event loop free while it reads', async () => {
  let turns = 0;
  const timer = setInterval(() => turns++, 1);
  const pairs = [{ premise: 'The rent is due monthly. '.repeat(40), hypothesis: 'Rent is paid each month.' }];
  await readInHost({ source: modelFor(undefined, 'english'), pairs });
  clearInterval(timer);
  expect(turns).toBeGreaterThan(3);
});

test.each(['lease', 'contract-zh'])('the command passes the example %s by default', async (name) => {
  const { stdout } = await citetrail(['verify', `examples/${name}.json`, '--format', 'json']);
  const { outcome, claims } = JSON.parse(stdout);
  expect([outcome, claims.some(({ decidedBy }) => decidedBy === 'reader')]).toEqual(['passed', true]);
});

describe('what a figure stands for', () => {
  const asked = async (source, question, claim) =>
    (await verify(exchangeOf({ source, quotes: [source], question, claim }))).claims[0];

  test.each([
    [
      'A parcel costs £3.20 per kg. The heaviest that we take is 12 kg.',
      'What will my 7 kg box cost?',
      'You will be charged £22.40 to send this box.',
      'You will be charged £38.40 to send this box.',
    ],
    [
      '平日加班每小时补贴40元，周末加班每小时补贴65元。',
      '我周末加了6小时班，能拿多少？',
      '你这次周末加班可以拿到390元补贴。',
      '你这次周末加班可以拿到240元补贴。',
    ],
  ])('passes the sum that the words mean, and no other sum of %j', async (source, question, right, wrong) => {
    expect(await asked(source, question, right)).toMatchObject({
      status: 'supported',
      working: [expect.stringContaining('×')],
    });
    expect((await asked(source, question, wrong)).status).toMatch(/^(?:weak|contradicted)$/);
  });

  test.each([['Members pay $40 a month.', 'Members are refunded $480 a year.']])(
    'still reads the words around a right sum of %j',
    async (source, claim) => {
      expect((await claimOf(source, claim)).status).toBe('weak');
    },
  );

  test.each([
    ['The tenant pays for water.', 'The landlord pays for water [1].'],
    ['The tenant pays for water.', 'The [landlord] pays for water.'],
    ['The tenant pays for water.', 'The tenant pays for [gas].'],
    ['水费由承租人承担。', '[电费]由承租人承担。'],
  ])('takes nothing on trust for being in brackets: %j, %j', async (source, claim) => {
    expect((await claimOf(source, claim)).status).toMatch(/^(?:weak|contradicted)$/);
  });
});
