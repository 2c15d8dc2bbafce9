import { expect, test } from 'vitest';
import { translated } from './messages/translate.ts';
import { between, labelled, numbered, onPage, placeOf, within } from './place.ts';

const inBoth = (place) => {
  const { label, phrase } = labelled(place);
  return [label, translated(label, phrase, 'zh')];
};
const row = (sheet, number) => within(sheet, numbered('row', number));

test.each([
  [between(row('Prices', 14), row('Prices', 16)), 'Prices, rows 14-16', 'Prices，第 14-16 行'],
  [between(row('row 1', 2), row('row 1', 2)), 'row 1, row 2', 'row 1，第 2 行'],
  [between(row('A', 9), row('B', 1)), 'A, row 9 to B, row 1', 'A，第 9 行至B，第 1 行'],
  [between(numbered('clause', '2.1'), numbered('clause', '2.3')), 'clauses 2.1-2.3', '第 2.1-2.3 条'],
  [onPage(4, 'iv'), 'p. iv (PDF page 4)', '第 iv 页（PDF 第 4 页）'],
])('names a place in both languages: %#', (place, english, chinese) => {
  expect(inBoth(place)).toEqual([english, chinese]);
});

test('a label that was stored with no phrase, or an unknown one, is still named', () => {
  const [first, last] = [{ label: 'Prices, row 14' }, { label: 'Prices, row 16', phrase: { key: 'later' } }];
  expect(inBoth(between(placeOf(first), placeOf(last)))).toEqual([
    'Prices, rows 14-16',
    'Prices，第 14-16 行',
  ]);
  expect(placeOf({ label: 'Refunds' })).toBe('Refunds');
});
