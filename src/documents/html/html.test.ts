import { expect, test } from 'vitest';
import { read } from '../../../test/office.ts';

const places = async (html) => (await read('a.html', html)).places;

test('only what a reader sees is sent', async () => {
  const { places, notes } = await read(
    'a.html',
    `<!DOCTYPE html><HTML><head><title>Tab</title><style>p{}</style><script>if (a<b) x("</p>")</script></head>
     <body><H1>Refund  <b>policy</b></H1><!-- no --><p>Within&nbsp;<del>14</del><ins>30</ins>
     days &amp; 10<sup>2</sup> m.<br>Was <s>$5</s>.<p hidden>Secret<p style="DISPLAY: none">Secret</p></body></html>After`,
  );
  expect(places).toEqual([
    'Refund policy → Refund policy',
    'Refund policy, paragraph 1 → Within 30 days & 10² m.\nWas ~~$5~~.',
    'Refund policy, paragraph 2 → After',
  ]);
  expect(notes).toHaveLength(3);
});

test('a wrapped Chinese line gains no space, and code keeps its layout', async () => {
  expect(await places('<p>第二条 租金为\n每月九百元。</p><pre>a\n  b</pre>')).toEqual([
    '第二条 → 第二条 租金为每月九百元。\n\na\n  b',
  ]);
});

test('lists keep their numbers', async () => {
  const { block } = await read(
    'a.html',
    '<ol start=4><li>Four<ol type=a><li><p>Inner</ol><li value=9>Nine</ol><ul><li>Dot</ul>',
  );
  expect(block.source.data).toBe('4. Four\n\na. Inner\n\n9. Nine\n\n- Dot\n\n');
});

test('cells stay apart, with their headers and spans', async () => {
  const table =
    '<table><caption>Fees</caption><thead><tr><td>Zone<td>Net<td>Gross<tbody><tr><th rowspan=2>North<td>1<td>2<tr><td colspan=2>free<tr hidden><td>x</table>';
  expect(await places(table)).toEqual([
    'paragraph 1 → Fees',
    'table 1, row 1 → Zone | Net | Gross',
    'table 1, row 2 → Zone: North | Net: 1 | Gross: 2',
    'table 1, row 3 → Zone: North | Net: free',
  ]);
});

test('a table that lays out the page is read as prose', async () => {
  expect(await places('<table><tr><td>Menu<td><h2>Terms</h2><p>Net 30.</table>')).toEqual([
    'paragraph 1 → Menu',
    'Terms → Terms',
    'Terms, paragraph 1 → Net 30.',
  ]);
});

test('tags that an old page never closes do not count as nesting', async () => {
  expect(await places('<p><font size=2>Line'.repeat(500))).toHaveLength(500);
});

test('embedded pictures do not count towards the size of a page', async () => {
  const big = 'A'.repeat(33 * 2 ** 20);
  expect(await places(`<img src="data:image/png;base64,${big}"><p>Rent`)).toEqual(['paragraph 1 → Rent']);
  await expect(places(`<p>${big}`)).rejects.toMatchObject({ code: 'too-large' });
});

const GBK = Buffer.from('d7e2bdf0', 'hex');

test.each([
  ['its charset', '<meta charset="gb2312">', GBK, undefined],
  ['it over the option', '<META HTTP-EQUIV=Content-Type CONTENT="text/html; charset=GBK">', GBK, 'big5'],
  ['the option, when it wrongly says UTF-8', '<meta charset="utf-8">', GBK, 'gb18030'],
  ['UTF-8, when it was saved again as that', '<meta charset="gb2312">', Buffer.from('租金'), undefined],
])('a page that declares an encoding is read by %s', async (_, head, body, encoding) => {
  const { places, notes } = await read('a.html', Buffer.concat([Buffer.from(head), body]), { encoding });
  expect([places, notes]).toEqual([['paragraph 1 → 租金'], []]);
});

test('a form shows its values, and pictures and frames leave a note', async () => {
  const { places, notes } = await read(
    'a.html',
    '<input type=checkbox checked>Pets <input type=checkbox>Car <input value=950><input type=hidden value=x> <select><option>A<option selected>B</select><img src=a><iframe></iframe>',
  );
  expect(places).toEqual(['paragraph 1 → ☑Pets ☐Car 950 B']);
  expect(notes.join()).toMatch(/Pictures.*embeds/);
});

test('a struck-out row is marked, and an amount that spans rows is stated once', async () => {
  expect(
    await places(
      '<table><tr style="text-decoration:line-through"><td>A<td>10<sup>2</sup><tr><td>B<td rowspan=2>900<tr><td>C</table>',
    ),
  ).toEqual([
    'table 1, row 1 → ~~A~~ | ~~10²~~',
    'table 1, row 2 → B | 900',
    'table 1, row 3 → C | (shared with the row above)',
  ]);
});
