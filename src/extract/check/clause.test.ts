import { expect, test } from 'vitest';
import { agreeing, one } from '../../../test/fields.ts';

const DISPUTES = '因本合同引起的争议，应提交北京仲裁委员会仲裁';

test.each([
  ['违约责任', '乙方对甲方的商业秘密承担保密责任'],
  ['争议解决方式', '甲方应以银行转账方式向乙方支付全部货款'],
  ['甲方违约责任', '乙方逾期交货的，应按日支付违约金', '第八条 乙方违约责任\n'],
  ['保密条款', DISPUTES, '保密协议\n'],
  ['保密条款', DISPUTES, '第九条 保密\n乙方不得泄露秘密。\n第十条 争议解决\n'],
  ['liability cap', 'The Supplier shall maintain public liability insurance'],
  ['termination', 'This duty of confidence shall survive termination'],
])('a copied clause that only shares a word with %s is not found', async (name, clause, before = '') =>
  expect(
    (await one(name, undefined, clause, `${before}${clause}${/\w$/.test(clause) ? '.' : '。'}`)).status,
  ).toBe('unchecked'),
);

test.each([
  ['争议解决方式', DISPUTES, `第十条 争议解决\n${DISPUTES}。`],
  ['争议解决条款', DISPUTES, `第九条 保密。乙方不得泄露秘密。\n第十条 争议解决。${DISPUTES}。`],
  [
    'termination clause',
    'Either party may end this lease',
    '9. Termination. Either party may end this lease.',
  ],
  ['pets', 'Pets are not allowed', 'Pets are not allowed.'],
])('a clause whose title or subject is %s needs no reader', async (name, clause, text) =>
  expect((await one(name, undefined, clause, text)).status).toBe('found'),
);

test.each([
  ['保密条款', DISPUTES, `乙方不得泄露甲方的商业秘密。${DISPUTES}。`, '这段话讲的是保密。'],
  ['知识产权', '本合同一式两份', '第九条 本合同一式两份，双方各执一份。', '这段话讲的是知识产权。'],
])('whoever reads a clause for %s is asked what it is about', async (name, clause, text, question) => {
  const claims = [];
  const judge = (items) => agreeing(items.map(({ claim }) => claims.push(claim)));
  await one(name, undefined, clause, text, { judge });
  expect(claims).toEqual([expect.stringContaining(question)]);
});
