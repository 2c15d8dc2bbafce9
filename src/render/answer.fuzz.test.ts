import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { createGrowingText } from '../viewer/draft.ts';
import { answerMarkup } from './answer/markup.ts';
import { parseAnswer } from './answer/parse.ts';
import { markdown } from './markdown/report.ts';
import { h, serialize } from './markup.ts';

const PIECES = [
  ...[
    'word',
    '租金',
    '：',
    '😀',
    ' ',
    ' ',
    '\n',
    '\n\n',
    '\r\n',
    '\t',
    '**',
    '*',
    '_',
    '~~',
    '`',
    '```\n',
    '\\',
    '&amp;',
    '&#x41;',
  ],
  ...[
    '- ',
    '1. ',
    '> ',
    '# ',
    '---',
    '| a | b |\n',
    '|-|-|\n',
    '|',
    '[',
    ']',
    '(',
    ')',
    '!',
    ':',
    '[^1]',
    '[x]',
    '<',
    '>',
    '<b>',
  ],
  ...['](javascript:x)', '](https://a.example)', 'https://b.example/c', '<javascript:x>'],
];
const blocks = fc.array(
  fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 }).map((each) => each.join('')),
  { minLength: 1, maxLength: 6 },
);
const endsOf = (texts) => texts.map((_, index) => texts.slice(0, index + 1).join('').length);
const pinsOf = (texts) => endsOf(texts).map((at) => ({ at, markup: h('sup') }));
const draw = (text, pins, layers = []) =>
  answerMarkup(parseAnswer(text), text, { pins, layers }).map(serialize).join('');
const SLOW = 3_600_000;

test(
  'every marker is placed, and nothing else changes',
  () => {
    fc.assert(
      fc.property(blocks, (texts) => {
        const text = texts.join('');
        const layer = endsOf(texts).map((end, index) => ({
          start: end - texts[index].length,
          end,
          wrap: (inner) => h('q', {}, inner),
        }));
        const html = draw(text, pinsOf(texts), [layer]);
        expect(html.match(/<sup>/g)).toHaveLength(texts.length);
        expect(html).not.toMatch(/<b>|href="(?!https?:|mailto:)/);
        const bare = (markup) => markup.replace(/<\/?(sup|q|p)>|<br>/g, '');
        expect(bare(html)).toBe(bare(draw(text, [])));
      }),
    );
  },
  SLOW,
);

test(
  'a plain GFM parser finds our footnotes in the Markdown, and nothing unsafe',
  () => {
    const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
    fc.assert(
      fc.property(blocks, (texts) => {
        const citations = endsOf(texts).map((end, index) => ({
          position: 'exact',
          span: { start: end - texts[index].length, end },
          raw: {},
          passage: { text: texts[index], title: texts[0], place: 'p. 1', source: index },
        }));
        const written = markdown({
          complete: true,
          answer: texts.join(''),
          citations,
          claims: [],
          findings: [],
        });
        const nodes = nodesOf(
          fromMarkdown(written, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }),
        );
        const count = (type) => nodes.filter((node) => node.type === type).length;
        expect([count('html'), count('image'), count('definition')]).toEqual([0, 0, 0]);
        expect([count('footnoteReference'), count('footnoteDefinition')]).toEqual([
          texts.length,
          texts.length,
        ]);
        expect(nodes.filter((node) => node.url && !/^(https?:|mailto:)/.test(node.url))).toEqual([]);
      }),
    );
  },
  SLOW,
);

function drawnInPieces(texts, size) {
  const [text, pins, draft, drawn] = [texts.join(''), pinsOf(texts), createGrowingText(), []];
  for (let end = size; end < text.length + size; end += size) {
    const { from, blocks } = draft(
      text.slice(0, end),
      pins.filter((pin) => pin.at <= end),
    );
    drawn.splice(from, Infinity, ...blocks);
  }
  return drawn.map(serialize).join('');
}

test(
  'a text drawn piece by piece loses and repeats no word and no marker',
  () => {
    fc.assert(
      fc.property(blocks, fc.integer({ min: 1, max: 9 }), (parts, size) => {
        const texts = [...parts, '\n\nword\n'];
        const html = drawnInPieces(texts, size);
        expect(html.match(/<sup>/g)).toHaveLength(texts.length);
        const wordsIn = (markup) => markup.replace(/<.*?>/g, '').match(/word|租金/g);
        expect(wordsIn(html)).toEqual(wordsIn(draw(texts.join(''), [])));
      }),
    );
  },
  SLOW,
);

test('an ordinary answer drawn piece by piece ends as it would if drawn whole', () => {
  const texts = [
    '# Terms\n\n1. **Rent** is 900',
    '\n\n2. Notice',
    '\n\n```\na\n\nb',
    '\n```\n| a |\n|-|\n| 1 |\n',
    '\nThe end.',
  ];
  for (const size of [1, 2, 7]) expect(drawnInPieces(texts, size)).toBe(draw(texts.join(''), pinsOf(texts)));
});
