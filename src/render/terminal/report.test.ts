import fc from 'fast-check';
import { expect, it } from 'vitest';
import { atChars, exchange, LEASE, quoting, says, textDoc } from '../../../test/exchanges.ts';
import { verify } from '../../verify/verify.ts';
import { widthOf, wrap } from './layout.ts';
import { reportToText } from './report.ts';

it('puts problems first, and marks a failed citation apart from a sound one', async () => {
  const rent = atChars('Rent is 900. ', 0, 13);
  const content = [
    says('Rent is 900. ', rent),
    says('Notice is 60 days. ', atChars('Notice is 60 days.', 13, 31)),
    says('The rent is 900.', rent),
  ];
  const text = reportToText(await verify(exchange([textDoc(LEASE)], content)));
  expect(text).toMatch(
    /quoted as +Notice is 60 days\.\n +source says +Notice is 30 days\.[\s\S]*\nAnswer\n[\s\S]*\nSources\n/,
  );
  expect(text.match(/\.\[\d✗?\]/g)).toEqual(['.[1]', '.[2✗]', '.[1]']);
  expect(text.trimEnd().split('\n').at(-1)).toMatch(/^✗ FAILED {2}.*2 of 3 citations in place/);
});

it('lets no control character of a document reach the terminal', async () => {
  const hostile = 'Rent\x1b]0;title\x07 is\r \x9b2J\u202e900.';
  const content = [
    says(hostile, quoting(hostile, hostile), atChars(`${hostile} And`, 0, 3), { type: hostile }),
  ];
  const text = reportToText(
    await verify({ ...exchange([textDoc(hostile, { title: hostile })], content), origin: { name: hostile } }),
  );
  expect(text).toContain('Rent␛]0;title␇');
  expect(text).not.toMatch(/[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]/);
});

it('wraps Chinese and English within the width, and loses nothing', () => {
  const piece = fc.constantFrom('租金', '，', '😀', 'rent ', 'notice', ' ', '\n', '900元。', '\u2f45');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 80, size: 'max' }), (pieces) => {
      const wrapped = wrap(pieces.join(''), '  ', 70);
      expect(wrapped.replace(/\s/g, '')).toBe(pieces.join('').replace(/\s/g, ''));
      for (const line of wrapped.split('\n')) expect(widthOf(line)).toBeLessThanOrEqual(70);
    }),
  );
  expect(widthOf('租金 9')).toBe(6);
});
