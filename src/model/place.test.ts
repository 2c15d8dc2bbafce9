import { expect, test } from 'vitest';
import { inEnglish, phraseIn } from './messages/phrase.ts';
import { translated } from './messages/translate.ts';
import { between, placeOf } from './place.ts';

const inBoth = (place) => [inEnglish(place), translated(inEnglish(place), phraseIn(place), 'zh')];

test.each([
  ['Schedule 2, clause 1(a)', 'Schedule 2，第 1(a) 条'],
  ['slide 3, table 1, row 2', '第 3 张幻灯片，表 1，第 2 行'],
  ['slide 3, notes', '第 3 张幻灯片，备注'],
  ['Prices, text box 1', 'Prices，文本框 1'],
  ['p. iv (PDF page 4)', '第 iv 页（PDF 第 4 页）'],
  ['page footer', '页脚'],
  ['Terms, notes', 'Terms, notes'],
  ['The first row seat', 'The first row seat'],
])('reads the label %j', (label, chinese) => {
  expect(inBoth(placeOf(label))).toEqual([label, chinese]);
});

test.each([
  ['Prices, row 14', 'Prices, row 16', 'Prices, rows 14-16', 'Prices，第 14-16 行'],
  ['clause 2.1', 'clause 2.3', 'clauses 2.1-2.3', '第 2.1-2.3 条'],
  ['A, row 9', 'B, row 1', 'A, row 9 to B, row 1', 'A，第 9 行 至 B，第 1 行'],
  ['line 2', 'line 2', 'line 2', '第 2 行'],
])('names the stretch from %j to %j', (first, last, english, chinese) => {
  expect(inBoth(between(placeOf(first), placeOf(last)))).toEqual([english, chinese]);
});
