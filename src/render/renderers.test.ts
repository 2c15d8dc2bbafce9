import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { describe, expect, test } from 'vitest';
import { atChars, exchange, LEASE, quoting, says, searchResult, textDoc } from '../../test/exchanges.ts';
import { verify } from '../verify/verify.ts';
import { toHtml, toMarkdown } from './index.ts';

const RENT = quoting(LEASE, 'Rent is 900. ');
const NOTICE = quoting(LEASE, 'Notice is 30 days.');
const checked = (blocks, title = 'Lease') => verify(exchange([textDoc(LEASE, { title })], blocks));

/** Placement alone, with no verdict on sentences. */
const placed = async (...blocks) => ({ ...(await checked(blocks)), claims: [], findings: [] });

/** The answer's HTML, with each marker as ⟦1⟧. */
async function shown(...blocks) {
  const html = await toHtml(await placed(...blocks));
  return /<div class="answer">(.*)<\/div>(<ol class="sources"|<\/div>$)/s
    .exec(html)[1]
    .replace(/<sup>.*?>\[(.*?)\]<\/a><\/sup>/g, '⟦$1⟧');
}
/** The answer alone: after the outcome, and before the lists and the footnotes. */
const written = async (...blocks) =>
  /^.*?\n\n(.*?)\n\n(?:\[\^1]:|\*\*(?:How|各句))/s.exec(await toMarkdown(await placed(...blocks)))[1];

describe('markers', () => {
  test.each([
    [
      'bold split over blocks',
      ['- **Rent', '** is 900', ' a month.'],
      '<ul><li><strong>Rent</strong> is 900⟦1⟧ a month.</li></ul>',
      '- **Rent** is 900[^1] a month.',
    ],
    [
      'inside bold',
      ['**', 'Rent is 900', ' a month**.'],
      '<p><strong>Rent is 900⟦1⟧ a month</strong>.</p>',
      '**Rent is 900[^1] a month**.',
    ],
    [
      'before bold opens',
      ['', 'Rent is 900. **', 'Note**'],
      '<p>Rent is 900.⟦1⟧ <strong>Note</strong></p>',
      'Rent is 900.[^1] **Note**',
    ],
    [
      'in a code fence',
      ['```js\n', 'rent = 900', '\nnext()\n```'],
      '<pre><code>rent = 900\nnext()</code></pre><p>⟦1⟧</p>',
      '```js\nrent = 900\nnext()\n```\n\n[^1]',
    ],
    [
      'in inline code',
      ['`', 'rent', ' = 900` now'],
      '<p><code>rent = 900</code>⟦1⟧ now</p>',
      '`rent = 900`[^1] now',
    ],
    ['beside a[1]', ['a[1] is ', '900', '.'], '<p>a[1] is 900⟦1⟧.</p>', 'a[1] is 900[^1].'],
    ['before a bracket', ['', 'Rent', '(monthly)'], '<p>Rent⟦1⟧(monthly)</p>', 'Rent[^1]\\(monthly)'],
    [
      'after escapes and entities',
      ['> a \\* &amp; 😀\n> ', 'b &lt; c', ' d'],
      '<blockquote><p>a * &amp; 😀<br>b &lt; c⟦1⟧ d</p></blockquote>',
      '> a \\* & 😀\n> b < c[^1] d',
    ],
    ['after a BOM and CRLF', ['\ufeffa\r\n', 'b\r\n', 'c'], '<p>a<br>b⟦1⟧<br>c</p>', 'a\r\nb[^1]\r\nc'],
    [
      'Chinese bold before a word',
      ['**违约金：**', '按日计算', '。'],
      '<p><strong>违约金：</strong>按日计算⟦1⟧。</p>',
      '**违约金：** 按日计算[^1]。',
    ],
    [
      'Chinese bold cited to its end',
      ['', '**付款期限为30日', '**自交付起算'],
      '<p><strong>付款期限为30日</strong>⟦1⟧自交付起算</p>',
      '**付款期限为30日**[^1]自交付起算',
    ],
  ])('%s', async (_, [before, cited, after], html, markdown) => {
    const blocks = [says(before), says(cited, RENT), says(after)];
    expect(await shown(...blocks)).toBe(html);
    expect(await written(...blocks)).toBe(markdown);
  });

  test("after a table row's last pipe, it goes in the last cell", async () => {
    const blocks = [
      says('| Term | Value |\n|---|---|\n'),
      says('| Rent | 900 |\n', RENT),
      says('| Pets | no |'),
    ];
    expect(await shown(...blocks)).toContain('<td>Rent</td><td>900⟦1⟧</td></tr><tr><td>Pets</td>');
    expect(await written(...blocks)).toContain('| Rent | 900[^1] |\n| Pets | no |');
  });

  test('the same passage keeps its number, and is marked once in a block', async () => {
    expect(await shown(says('A.', RENT, RENT), says(' B.', NOTICE), says(' C.', RENT))).toBe(
      '<p>A.⟦1⟧ B.⟦2⟧ C.⟦1⟧</p>',
    );
  });

  test('a failed citation differs from a sound one without colour', async () => {
    const blocks = [
      says('A.', RENT),
      says(' B.', atChars('Rent is 900. ', 5, 18)),
      says(' C.', { type: 'new_kind' }),
    ];
    expect(await shown(...blocks)).toBe('<p>A.⟦1⟧ B.⟦2✕⟧ C.⟦3?⟧</p>');
    expect(await toMarkdown(await placed(...blocks))).toContain('[^2]: **✕ Quote moved** Lease');
  });

  test('a quote in place under a wrong address is not shown as sound', async () => {
    const cite = (source) => ({
      type: 'search_result_location',
      cited_text: 'Rent is 900.',
      search_result_index: 0,
      start_block_index: 0,
      end_block_index: 1,
      title: 'FAQ',
      source,
    });
    const blocks = [
      says('Rent is 900.', cite('https://example.com/faq')),
      says(' Rent is 900.', cite('https://other.example/')),
    ];
    const markdown = await toMarkdown(await verify(exchange([searchResult(['Rent is 900.'])], blocks)));
    expect(markdown).toMatch(/\nRent is 900\.\[\^1\] Rent is 900\.\[\^2\]✕\n/);
  });
});

describe("users' text", () => {
  const HOSTILE =
    '<cite index="0-1">900</cite> <img src=x onerror=alert(1)> ![p](https://t.example/p.png) [j](javascript:alert(1)) ' +
    '[!](data:x)[i](https://t.example/i.png) [^1]\n\n[^1]: forged\n\n[x]: https://t.example\n\n<script>\nalert(1)\n</script>';

  test('stays text in HTML', async () => {
    const html = await toHtml(await checked([says(HOSTILE, RENT)], '<b>"x'));
    expect(html).not.toMatch(/<(img|script|b>|cite index)|href="(javascript|data)/);
    for (const text of ['&lt;cite index=', '[^1]: forged', '&lt;b&gt;&quot;x', '&lt;script&gt;'])
      expect(html).toContain(text);
  });

  test('stays text in Markdown', async () => {
    const markdown = await toMarkdown(await checked([says(HOSTILE, RENT)], '<b>![x](https://t.example)'));
    const tree = JSON.stringify(
      fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }),
    );
    expect(tree).not.toMatch(/"type":"(html|image|definition)"|"url":"(javascript|data)/);
    expect(tree.match(/"footnote(Reference|Definition)"/g)).toHaveLength(2);
  });

  test('a paragraph crowded with delimiters is shown as it was written, but a long list is not', async () => {
    expect(await shown(says(`**a** ${'a* '.repeat(20_000)}end`, RENT))).toMatch(
      /^<p>\*\*a\*\* a\* .*end⟦1⟧<\/p>$/,
    );
    expect((await shown(says('- **a**\n'.repeat(600), RENT))).match(/<strong>/g)).toHaveLength(600);
  });

  test('a marker that lands at the start of a line defines no footnote', async () => {
    expect(await written(says('[a\n', RENT), says('](javascript:x): b'))).toBe('a\n[^1] : b');
  });

  test('a link cannot pose as a marker', async () => {
    expect(await written(says('[^1](https://a.example) b', RENT))).toBe('[\\^1](https://a.example) b[^1]');
  });

  test('a task box is kept as it was written', async () => {
    expect(await shown(says('*\n  [x] paid', RENT))).toBe('<ul><li>[x] paid⟦1⟧</li></ul>');
    expect(await written(says('- [ ] due', RENT))).toBe('- [ ] due[^1]');
  });

  test('nesting past the limit is shown as it was written', async () => {
    expect(await shown(says(`${'>'.repeat(3000)} deep`, RENT))).toMatch(/&gt; deep⟦1⟧<\/p>$/);
  });
});

test('an offline or unfinished answer says so, in its own language', async () => {
  const report = await placed(says('租金为900元。', RENT));
  for (const render of [toHtml, toMarkdown]) {
    expect(await render({ ...report, origin: { offline: true } })).toContain('并非 Claude');
    expect(await render({ ...report, origin: { offline: true } }, { language: 'en' })).toContain(
      'passage search, not Claude',
    );
    expect(await render({ ...report, complete: false })).toContain('不完整');
    expect(await render(report)).not.toMatch(/Claude|不完整/);
  }
});

test('a sentence that the rules could not judge does not look checked', async () => {
  const report = await checked([says('房东每月收取租金。', RENT)]);
  for (const render of [toHtml, toMarkdown])
    expect(await render(report, { language: 'en' })).toContain('support not checked for 1');
});

test('two fragments on one page do not share ids', async () => {
  const idOf = async (text) => /id="(.*?)"/.exec(await toHtml(await placed(says(text, RENT))))[1];
  expect(await idOf('One.')).not.toBe(await idOf('Two.'));
});

test('keeps control characters out of Markdown', async () => {
  const hostile = 'Rent\x1b[2J is\x07 \u202e900.';
  const content = [says(hostile, quoting(hostile, hostile))];
  const written = await toMarkdown(await verify(exchange([textDoc(hostile, { title: hostile })], content)));
  expect(written).toContain('Rent␛');
  expect(written).not.toMatch(/[\x07\x1b\u202e]/);
});
