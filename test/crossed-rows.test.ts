import { expect, test } from 'vitest';
import { crossedRows } from '../eval/data/crossed.ts';

const rowsOf = (passage, claim) =>
  crossedRows(`# id | Title\n> ${passage}\n- ${claim}\n`).map(
    (row) => `${row.passage} ${row.truth ? 'shows' : 'does not show'} ${row.claim}`,
  );

test.each([
  ['{1:A|B}', '{1:a|b}', ['A shows a', 'A does not show b', 'B does not show a', 'B shows b']],
  ['A{1+B|}', 'a{1+b|}', ['AB shows ab', 'AB shows a', 'A does not show ab', 'A shows a']],
  ['A{1?B|}', 'a{1?b|}', ['AB shows ab', 'AB does not show a', 'A shows a']],
  ['{1:A|B}', '{a|c}', ['A shows a', 'A does not show c']],
])('%s with %s gives the labels that the format promises', (passage, claim, rows) => {
  expect(rowsOf(passage, claim)).toEqual(rows);
});

test('a slot that the passage lacks is refused', () => {
  expect(() => rowsOf('{1:A|B}', '{2:a|b}')).toThrow('not in the passage');
});
