import { expect, test } from 'vitest';
import { statements } from './statements.ts';

test.each([
  [
    'Term | Value\n--- | ---\nRent | 900\n\nIt is due.',
    ['heading Term | Value', 'row Rent | 900', 'prose It is due.'],
  ],
  ['Terms\n-----\nRent is 900.\n---\nMore.', ['heading Terms', 'prose Rent is 900.', 'prose More.']],
  ['> ## Terms\n>\n> - Rent is 900.', ['heading ## Terms', 'prose Rent is 900.']],
  ['> | a | b |\n> |---|---|\n> | c | d |', ['heading | a | b |', 'row | c | d |']],
  ['- ```js\n  a\n  ```\nRent is 5.', ['code - ```js\n  a\n  ```', 'prose Rent is 5.']],
  ['> ```\n> a\n> ```\r\nRent is 5.', ['code ```\n> a\n> ```', 'prose Rent is 5.']],
])('finds the structure of %j', (answer, expected) => {
  expect(statements(answer).map(({ form, start, end }) => `${form} ${answer.slice(start, end)}`)).toEqual(
    expected,
  );
});
