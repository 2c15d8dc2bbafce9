import fc from 'fast-check';
import { format } from 'numfmt';
import { expect, test } from 'vitest';
import { plainNumbers } from './plain-numbers.ts';

const display = (code) => (value) => format(code, value, { nbsp: false });
const writer = (code) => plainNumbers(code, display(code));

test('whatever it writes is what the library would', () => {
  const section = fc
    .tuple(
      fc.constantFrom('', '', '$', '(', '-', '[Red]', '"No. 1;"', '[$€-407]', '_(* ', '[>100]', '\\1'),
      fc.constantFrom(
        '0',
        '0.00',
        '#,##0',
        '#,##0.0',
        '0.0%',
        '#,##0,',
        '000',
        '0 0',
        '#,##0." "0',
        '0.0#',
        '',
      ),
      fc.constantFrom('', '', ')', '_)', '"元"', '"%"', '\\%', ' "m"', '"4"'),
    )
    .map((parts) => parts.join(''));
  const code = fc.array(section, { minLength: 1, maxLength: 3 }).map((each) => each.join(';'));
  const value = fc.oneof(
    fc.tuple(fc.integer(), fc.nat(9)).map(([digits, places]) => digits / 10 ** places),
    fc.constantFrom(0, 1.005, 2.5, -2.5, 999.995, -0.004, 1e15, 1e21),
  );
  fc.assert(
    fc.property(code, fc.array(value, { minLength: 8 }), (code, values) => {
      let write: ReturnType<typeof writer>;
      try {
        write = writer(code);
      } catch {
        return fc.pre(false);
      }
      for (const each of values) expect([undefined, display(code)(each)]).toContain(write(each));
    }),
    { numRuns: 1000, seed: 1 },
  );
});

test.each([
  ['$#,##0.00', -1234567.891, '-$1,234,567.89'],
  ['#,##0;(#,##0)', -140, '(140)'],
  ['0.0%', 0.125, '12.5%'],
  ['"¥"0.00"元"', 0.07, '¥0.07元'],
])('%s needs no library for %d', (code, value, text) => expect(writer(code)(value)).toBe(text));
