import { expect, test } from 'vitest';
import { en } from './en/index.ts';
import { phrase, together } from './phrase.ts';
import { fill, GAP } from './template.ts';
import { translated } from './translate.ts';
import { zh } from './zh/index.ts';
import { ruleTitles } from './zh/rule-titles.ts';

// A gap that only picks an English word, such as "is" or "are", needs no Chinese one.
const gapsIn = (template) =>
  [
    ...new Set([...template.matchAll(GAP)].flatMap(([, name, style]) => (style?.[0] === '=' ? [] : name))),
  ].sort();

test('each Chinese message has the gaps of the English one', () => {
  const gaps = (catalogue) => Object.fromEntries(Object.keys(en).map((key) => [key, gapsIn(catalogue[key])]));
  expect(gaps(zh)).toEqual(gaps(en));
});

test('each message that has words is translated', () => {
  const hasWords = (template) => /[a-z]{2,} [a-z]{2,}/.test(template.replace(GAP, ''));
  expect(Object.keys(en).filter((key) => hasWords(en[key]) && !/\p{sc=Han}/u.test(zh[key]))).toEqual([]);
});

test('no Chinese message or rule title keeps a run of English words, outside code', () => {
  const code =
    /`[^`]*`|citetrail [a-z]+|npm install|Message Batch|Valibot|await|(?:Claude|Files|Messages) API|[\w.]+\(|--[\w-]+|[A-Z]{2,}/g;
  const hasEnglish = (text) => /[a-z]{2,} [a-z]{2,}/i.test(text.replace(GAP, '…').replace(code, '…'));
  expect([...Object.values(zh), ...Object.values(ruleTitles)].filter(hasEnglish)).toEqual([]);
});

test.each([
  ['{n:page|pages} {n:=is|are} blank', { n: 1 }, '1 page is blank'],
  ['{n:page|pages} {n:=is|are} blank', { n: 1200 }, '1,200 pages are blank'],
  ['line {n}', { n: 1200 }, 'line 1200'],
  ['{all}', { all: ['a', 'b', 'c'] }, 'a, b, c'],
  ['{all:or}', { all: ['a', 'b', 'c'] }, 'a, b or c'],
  ['{all:and}', { all: ['a', 'b'] }, 'a and b'],
  ['{ "type": "text" } and {text}', { text: '{n} $&' }, '{ "type": "text" } and {n} $&'],
])('fills %s', (template, params, expected) => {
  expect(fill({ key: 'key', params }, { key: template }, 'en')).toBe(expected);
});

test('a message inside another is translated with it', () => {
  const problem = together(phrase('common.check-path'), undefined, phrase('common.check-path'));
  expect(translated('', phrase('common.located', { name: 'a.pdf', problem }), 'zh')).toBe(
    'a.pdf：请检查路径和文件。请检查路径和文件。',
  );
});

test.each([{ key: 'from.a-later-release' }, { key: 'common.located' }, { key: 'constructor' }, undefined])(
  'a stored message stays in English when its phrase is %j',
  (stored) => expect(translated('As it was stored.', stored, 'zh')).toBe('As it was stored.'),
);
