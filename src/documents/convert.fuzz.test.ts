import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLAUSES, makeDocx, makeXlsx, numbered, para, read, val } from '../../test/office.ts';

const soup = (...tokens) =>
  fc.array(fc.constantFrom(...tokens), { maxLength: 25, size: 'max' }).map((list) => list.join(''));

/** Well-formed XML from these start tags, in any arrangement. */
const tree = (tags, leaves) =>
  fc.letrec((tie) => ({
    nodes: fc.array(tie('node'), { maxLength: 3 }).map((list) => list.join('')),
    node: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom(...leaves),
      fc
        .tuple(fc.constantFrom(...tags), tie('nodes'))
        .map(([tag, inner]) => `<${tag}>${inner}</${tag.split(' ')[0]}>`),
    ),
  })).nodes;

/** A file is refused with one of our own messages, or gives a map that covers exactly what is sent. */
async function survives(name, content) {
  const document = await read(name, content).catch((error) => {
    expect(error.code, error.cause?.stack).not.toBe('unreadable-input');
  });
  if (!document) return;
  const { data, content: blocks } = document.block.source;
  const ends = document.info.map.map(({ end }) => end);
  expect(document.info.map.map(({ start }) => start)).toEqual([0, ...ends.slice(0, -1)]);
  expect(ends.at(-1)).toBe(blocks?.length ?? [...data].length);
  expect(blocks?.filter(({ text }) => !text.trim()) ?? []).toEqual([]);
  expect(document.places.join()).not.toMatch(/undefined|NaN|gone/);
}

const holds = (arbitrary, check) => () => fc.assert(fc.asyncProperty(arbitrary, check));
const LONG = 1_200_000;

test(
  'CSV',
  holds(soup(',', ';', '\t', '"', '\n', '\r', 'a', '𠮷', '1', '2026', ' ', ':', 'sep=', '\n\n'), (text) =>
    survives('a.csv', text),
  ),
  LONG,
);

test(
  'HTML',
  holds(
    soup(
      '<table>',
      '</table>',
      '<tr>',
      '<td rowspan=3>',
      '<th colspan=x>',
      '<td colspan=2>',
      '<thead>',
      '<ol reversed type=i>',
      '<li value=-1>',
      '<h1>',
      '<p>',
      '<pre>',
      '<sup>',
      '<s>',
      '<br>',
      '<',
      '&',
      '𠮷',
      '2.1 A',
      '(i)',
      ' ',
    ),
    (html) => survives('a.html', html),
  ),
  LONG,
);

const word = tree(
  [
    'w:p',
    'w:p',
    'w:r',
    'w:pPr',
    'w:rPr',
    'w:tbl',
    'w:tr',
    'w:tc',
    'w:tcPr',
    'w:txbxContent',
    'mc:Fallback',
    'w:ins',
    'm:sup',
  ],
  [
    para('𠮷', numbered(2)),
    para('a', numbered(99)),
    para('(a) b', numbered('x')),
    numbered(1),
    '<w:t>1</w:t>',
    '<w:del><w:t>gone</w:t></w:del>',
    '<w:vMerge/>',
    val('gridSpan', -1),
    '<w:fldChar w:fldCharType="end"/>',
    '<w:fldChar w:fldCharType="begin"/>',
    '<w:footnoteReference w:id="1"/>',
    '<w:sym w:char="FFFFFFF"/>',
  ],
);
test(
  'Word',
  holds(fc.tuple(word, word), ([body, note]) =>
    survives(
      'a.docx',
      makeDocx(body, { numbering: CLAUSES, footnotes: `<w:footnote w:id="1">${note}</w:footnote>` }, 0),
    ),
  ),
  LONG,
);

const cell = (attributes, value) => `<c ${attributes}><v>${value}</v></c>`;
const sheet = tree(
  ['row', 'row', 'row r="3"', 'row r="x"', 'c'],
  [
    cell('', 1),
    cell('', 'x'),
    cell('r="C1" s="1"', -1e300),
    cell('s="2"', 5),
    cell('t="s"', 0),
    cell('t="s"', 9),
    cell('r="ZZZZ"  t="str"', ' a'),
    '<mergeCell ref="A1:C3"/>',
    '<mergeCell ref="C3:A1"/>',
    '<mergeCell ref=":"/>',
    '<col min="2" max="x" hidden="1"/>',
  ],
);
test(
  'Excel',
  holds(sheet, (S) =>
    survives('a.xlsx', makeXlsx({ S }, { formats: [14, '[[['], strings: ['<t>𠮷</t>'], level: 0 })),
  ),
  LONG,
);

test(
  'the quick reading of plain rows and texts gives what the XML parser gives',
  holds(
    fc.array(
      fc.tuple(
        fc.constantFrom('', ' hidden="1"', ' hidden="false"', ' spans="1:3" x14ac:dyDescent="0.25"'),
        fc.array(
          fc.constantFrom(
            '/>',
            ' s="1"><v>46086</v></c>',
            ' t="s"><v>0</v></c>',
            ' t="s"><v>1</v></c>',
            '><f>A1&gt;2</f></c>',
            ' t="str"><f t="shared" si="0"/><v>a_x000A_b</v></c>',
            ' t="inlineStr"><is><t xml:space="preserve"> 租金 </t></is></c>',
            ' t="inlineStr"><is><t>A &amp; B</t></is></c>',
          ),
          { maxLength: 4 },
        ),
      ),
      { maxLength: 6 },
    ),
    async (rows) => {
      const xml = rows.map(
        ([more, cells], at) =>
          `<row r="${at + 2}"${more}>${cells.map((rest, column) => `<c r="${'ABCD'[column]}${at + 2}"${rest}`).join('')}</row>`,
      );
      // A comment turns the quick reading off for the rest of its part.
      const [quick, parsed] = await Promise.all(
        ['', '<!-- -->'].map((comment) =>
          read(
            'a.xlsx',
            makeXlsx(
              { S: `${comment}<row r="1"><c><v>1</v></c></row>${xml.join('')}` },
              { formats: [14], strings: [`${comment}<t>a &lt; b</t>`, '<t>c_x0041_</t>'] },
            ),
          ),
        ),
      );
      expect(quick).toEqual(parsed);
    },
  ),
  LONG,
);

const whole = makeDocx(para('Rent is 900.'));
test(
  'a damaged zip never gives other text',
  holds(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), async ([at, byte]) => {
    const result = await read('a.docx', whole.with(at, byte)).catch((error) => error);
    if (result instanceof Error) expect(result.code).not.toBe('unreadable-input');
    else expect(result.places).toEqual(['paragraph 1 → Rent is 900.']);
  }),
  LONG,
);
