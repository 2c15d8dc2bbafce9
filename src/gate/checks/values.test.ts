import { expect, test } from 'vitest';
import { givesValue } from './values.ts';

test.each([
  ['The rent is $900.00.', 'USD 900', true],
  ['The monthly rent is 900.', '900 a month', true],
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
