import { expect, test } from 'vitest';
import { givesValue } from './values.ts';

test.each([
  ['The rent is $900.00.', 'USD 900', true],
  ['The monthly rent is 900.', '900 a month', true],
  ['The rent is $900 a month.', '$900 a year', false],
  ['The rent is $900.', '$900 a year', false],
  ['The rent is **$900** per annum.', '$900 a year', true],
  ['The rent is $900, payable each month.', '$900/mo', true],
  ['The rent is $900 a month, or $10,800 a year.', '$900 a year', false],
  ['The rent is $900 a month, or $10,800 a year.', '$10,800 annually', true],
  ['The rent is $900 a month and the deposit is $1,800.', '$1,800 a month', false],
  ['The monthly rent is $900 and the annual fee is $50.', '$900 a year', false],
  ['The rent is $900. It is reviewed every year.', '$900 a year', false],
  ['月租金为900元，年租金为10800元。', '每年900元', false],
  ['月租金为900元，年租金为10800元。', '900元/月', true],
  ['租金為每週900元。', '每周900元', true],
  ['每个站点的月服务费为1,250元。', '1250元/月', true],
  ['It costs $90 per room, or $50 per person.', '$90 per person', false],
  ['It costs $90 per room.', '$90 per person', false],
  ['It costs $90 excluding tax.', '$90 including tax', false],
  ['The notice period is thirty days.', '30 days notice', true],
  ['Notice is at most 30 days.', 'at least 30 days', false],
  ['Notice is no less than 30 days.', 'at least 30 days', true],
  ['It starts on 2026-03-01.', '1 March 2026', true],
  ['It is v8.10.', 'Version 8.10', true],
  ['It is version 8.1.', '8.10', false],
  ['It is the aurora 2026 handbook.', 'Aurora 2026 Handbook', true],
  ['It is the Borealis 2026 Handbook.', 'Aurora 2026 Handbook', false],
  ['总价为叁拾万元。', '人民币30万元', true],
  ['标题是《2026年员工手册》。', '2026年员工手册', true],
  ['标题是《2026年采购合同》。', '2026年员工手册', false],
])('%s gives %s: %s', (answer, value, gives) => {
  expect(givesValue(answer, value)).toBe(gives);
});
