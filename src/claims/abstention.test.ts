import { expect, test } from 'vitest';
import { saysOutOfDate, saysSourcesConflict } from '../language/caveats.ts';
import { isAbstention } from './abstention.ts';

test.each([
  'The lease does not say whether pets are allowed.',
  "The provided documents don't contain any information about parking.",
  'The documents provided do not appear to cover this topic.',
  'I could not find a notice period in the contract.',
  "I'm sorry, but I don't have that information.",
  'I am unable to determine the rent from these files.',
  'There is no mention of a deposit.',
  'The deposit is not specified.',
  'The agreement is silent on subletting.',
  'None of the search results mention a price.',
  'Neither document addresses parking.',
  'Parking is not covered in the provided documents.',
  "The lease doesn't include a pet clause.",
  'The contract contains no provision about parking.',
  'No late fee is mentioned in the lease.',
  'That is not in the documents you shared.',
  'The answer cannot be found in the context.',
  'Deposit: not stated',
  '文档中没有提到押金。',
  '合同未约定违约金。',
  '合同中没有关于宠物的条款。',
  '根据所提供的资料，无法确定交货日期。',
  '抱歉，我没有找到相关信息。',
  '押金：未说明',
])('abstains: %s', (clause) => {
  expect(isAbstention(clause)).toBe(true);
});

test.each([
  'The lease does not allow pets.',
  'The policy does not cover floods.',
  'The contract does not include installation.',
  'The tenant does not have to pay for water.',
  'The company did not say why it left.',
  'No personal information is shared.',
  'The supplier may not disclose any information to third parties.',
  'If a date is not specified, payment is due at once.',
  'Items not mentioned in Schedule A are charged separately.',
  'The file does not have to be signed.',
  'There is no late fee.',
  '合同不允许转租。',
  '乙方不得披露相关信息。',
  '合同未约定的，适用民法典。',
  '乙方未提供相关资料的，甲方有权解除合同。',
  '该设备不支持离线使用。',
])('states a fact: %s', (clause) => {
  expect(isAbstention(clause)).toBe(false);
});

test('tells when an answer owns up to its sources', () => {
  expect(
    ['The two documents disagree.', '两份文件的规定不一致。', 'Conflicts of interest are banned.'].map(
      saysSourcesConflict,
    ),
  ).toEqual([true, true, false]);
  expect(
    ['This policy has been superseded.', '该版本已失效。', 'The lease expires in May.'].map(saysOutOfDate),
  ).toEqual([true, true, false]);
});
