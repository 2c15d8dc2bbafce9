import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedWords } from './changes.ts';
import { fold } from './fold.ts';

const changed = (quote, passage) =>
  changedWords(quote, passage).map((each) => [
    quote.slice(each.quote.start, each.quote.end),
    passage.slice(each.passage.start, each.passage.end),
  ]);

test.each([
  ['Pets are allowed.', 'Pets are not allowed.', [['', 'not']]],
  ['Pets are never ever allowed.', 'Pets are allowed.', [['never ever', '']]],
  [
    'Rent is 1,600 a week.',
    'Rent is 1,500 a month.',
    [
      ['1,600', '1,500'],
      ['week', 'month'],
    ],
  ],
  ['You may resign.', 'You may re-sign.', [['resign', 're-sign']]],
  ['It is refundable', 'It is non-refundable', [['refundable', 'non-refundable']]],
  ['The "final" agreement is 5.', 'The “ﬁnal”\r\nagree-\nment is 6.', [['5', '6']]],
  ['😀租户可以养宠物。', '😀租户不可以养宠物。', [['', '不']]],
])('marks what differs between %j and %j', (quote, passage, expected) => {
  expect(changed(quote, passage)).toEqual(expected);
});

test('a dropped word is marked at the place where it stood', () => {
  expect(changedWords('Pets are allowed.', 'Pets are not allowed.')[0].quote).toEqual({ start: 9, end: 9 });
});

test('with too many changes to list, the whole quote is one', () => {
  const [quote, passage] = ['a b '.repeat(150).trim(), 'a c '.repeat(150).trim()];
  expect(changed(quote, passage)).toEqual([[quote, passage]]);
});

test('making the changes turns the quote into the passage', () => {
  const text = fc
    .array(fc.constantFrom('rent ', 'not ', '1,500 ', '租', '金', '😀', '. ', '\n'))
    .map((each) => each.join(''));
  fc.assert(
    fc.property(text, text, (quote, passage) => {
      const mended = changedWords(quote, passage).reduceRight(
        (rest, each) =>
          rest.slice(0, each.quote.start) +
          passage.slice(each.passage.start, each.passage.end) +
          rest.slice(each.quote.end),
        quote,
      );
      expect(fold(mended).text).toBe(fold(passage).text);
    }),
    { seed: 1 },
  );
});
