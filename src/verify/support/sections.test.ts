import { expect, test } from 'vitest';
import {
  atBlocks,
  atPages,
  blockDoc,
  exchange,
  pdfDoc,
  quoting,
  says,
  textDoc,
} from '../../../test/exchanges.ts';
import { makePdf } from '../../../test/pdfs.ts';
import { verify } from '../verify.ts';

const RULE = 'The tenant may keep a cat.';
const SOURCES = {
  dotted: `3. Rent\n3.1 Rent is due monthly.\n4. Pets\n4.1 Dogs are banned.\n4.2 ${RULE}\n5. Notice\n`,
  worded: `Section 3. Rent\nIt is due monthly.\n\nSection 4. Pets\nSection 3 applies to them too.\n${RULE}\n`,
  roman: `ARTICLE III\nRENT\n1. It is due.\nARTICLE IV\nPETS\n1. Dogs are banned.\n2. ${RULE}\n`,
  listed: `## 4. Pets\nBring:\n1. A lead.\n2. A bowl.\n\n${RULE}\n## 5. Notice\n`,
  inline: `3. Rent. It is due monthly. 4. Pets. ${RULE} 5. Notice. It is long.`,
  plain: `Welcome. ${RULE}`,
  law: `Section 8 of the Housing Act is explained here.\n\n${RULE}`,
};
const claimOn = async (source, text, quote = RULE) =>
  (await verify(exchange([textDoc(source)], [says(text, quoting(source, quote))]))).claims.at(-1);

test.each([
  ['dotted', ['4', '4.2'], ['3', '3.1', '4.1', '5', '42', '99']],
  ['worded', ['4', 'IV'], ['3', '99']],
  ['roman', ['4', 'IV', '4.2'], ['III', '4.1', '99']],
  ['listed', ['4'], ['5', '99']],
  ['inline', ['4'], ['3', '5']],
  ['plain', [], ['1', '99']],
  ['law', ['8'], ['9']],
])('a claim may name only the section that it cites: %s', async (name, right, wrong) => {
  const statuses = async (numbers) =>
    Promise.all(
      numbers.map(async (number) => {
        const { status } = await claimOn(SOURCES[name], `Section ${number} says the tenant may keep a cat.`);
        return `${number} ${status}`;
      }),
    );
  expect(await statuses(right)).toEqual(right.map((number) => `${number} consistent`));
  expect(await statuses(wrong)).toEqual(wrong.map((number) => `${number} weak`));
});

test.each([
  'According to clause 99, the tenant may keep a cat.',
  'Under **Article 99**, the tenant may keep a cat.',
  'The tenant may keep a cat (§ 99).',
  'Sections 4 and 99 say the tenant may keep a cat.',
  `Section 99 says:\n- ${RULE}`,
])('wherever the section is named: %s', async (text) => {
  expect(await claimOn(SOURCES.dotted, text)).toMatchObject({
    status: 'weak',
    reason: expect.stringContaining('99'),
  });
  expect((await claimOn(SOURCES.dotted, text.replace('99', '4.2'))).status).not.toBe('weak');
});

test('the reason names both sections', async () => {
  expect((await claimOn(SOURCES.dotted, 'Section 99 says the tenant may keep a cat.')).reason).toBe(
    'It names "Section 99", but what it cites is numbered 4.2 in the source.',
  );
});

test('a section that the passage itself refers to is no fault', async () => {
  const quote = 'Section 12 governs pets.';
  expect((await claimOn(`4. Pets\n${quote}`, quote, quote)).status).toBe('consistent');
});

test('a heading in an earlier block counts', async () => {
  const document = blockDoc([
    'Section 3',
    'Rent is due.',
    'Section 4',
    'Be kind.',
    'Be quiet.',
    'Be tidy.',
    'Be safe.',
    RULE,
  ]);
  const status = async (number) =>
    (
      await verify(
        exchange(
          [document],
          [says(`Section ${number} says the tenant may keep a cat.`, atBlocks(RULE, 7, 8))],
        ),
      )
    ).claims[0].status;
  expect([await status(4), await status(3)]).toEqual(['consistent', 'weak']);
});

test.each([
  ['第十二条规定，', 'consistent'],
  ['根据第12条，', 'consistent'],
  ['第十一条规定，', 'weak'],
  ['根据合同第九十九条，', 'weak'],
])('in Chinese, %s is %s', async (opening, status) => {
  const quote = '乙方可以饲养宠物。';
  const source = `第十一条 租金\n租金按月支付。\n第十二条 宠物\n${quote}\n第十三条 其他`;
  expect((await claimOn(source, opening + quote, quote)).status).toBe(status);
});

test('a heading on an earlier page counts', async () => {
  const document = pdfDoc(
    makePdf([['Section 3. Rent', 'It is due.', 'Section 4. Pets', 'Be kind.'], [RULE]]),
  );
  const status = async (number) =>
    (
      await verify(
        exchange(
          [document],
          [says(`Section ${number} says the tenant may keep a cat.`, atPages(RULE, 2, 3))],
        ),
      )
    ).claims[0].status;
  expect([await status(4), await status(3)]).toEqual(['consistent', 'weak']);
});
