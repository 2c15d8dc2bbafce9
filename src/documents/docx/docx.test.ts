import { describe, expect, test } from 'vitest';
import { CLAUSES, list, makeDocx, numbered, para, read, run, val } from '../../../test/office.ts';

const docx = (body, parts = {}) => read('a.docx', makeDocx(body.join(''), { numbering: CLAUSES, ...parts }));
const places = async (body, parts?) => (await docx(body, parts)).places;
const textOf = async (...content) => (await docx([para(content.join(''))])).block.source.data.trim();
const at = (level, text, id = 1) => para(text, numbered(level, id));
const style = (id, properties) => `<w:style w:styleId="${id}">${properties}</w:style>`;
const field = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const code = (text) => `<w:r><w:instrText>${text}</w:instrText></w:r>`;
const cell = (text, properties = '') =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${text.startsWith('<') ? text : para(text)}</w:tc>`;
const row = (cells, properties = '') => `<w:tr><w:trPr>${properties}</w:trPr>${cells.join('')}</w:tr>`;
const table = (...rows) => `<w:tbl>${rows.join('')}</w:tbl>`;

describe('clause numbers', () => {
  test('are counted on every level, and a sub-clause is named with its clause', async () => {
    const body = [
      at(0, 'Term'),
      at(0, 'Rent'),
      at(1, 'Pay:'),
      at(2, 'rent'),
      at(3, 'net'),
      at(2, 'fees'),
      para('Monthly.'),
      at(1, 'Late'),
      at(2, 'fine'),
    ];
    expect(await places(body)).toEqual([
      'clause 1 → 1. Term',
      'clause 2 → 2. Rent',
      'clause 2.1 → 2.1 Pay:',
      'clause 2.1(a) → (a) rent',
      'clause 2.1(a)(i) → (i) net',
      'clause 2.1(b) → (b) fees\n\nMonthly.',
      'clause 2.2 → 2.2 Late',
      'clause 2.2(a) → (a) fine',
    ]);
  });

  test('in Chinese, with legal numbering below', async () => {
    const numbering = list(
      1,
      ['chineseCountingThousand', '第%1条'],
      ['decimal', '%1.%2', '<w:isLgl/>'],
      ['chineseCounting', '（%3）'],
    );
    const body = [...Array(11).fill(at(0, '条款')), at(2, '甲'), at(1, '租金'), at(2, '𠮷乙')];
    expect((await places(body, { numbering })).slice(-4)).toEqual([
      '第十一条 → 第十一条 条款',
      '第十一条（一） → （一） 甲',
      'clause 11.2 → 11.2 租金',
      'clause 11.2（一） → （一） 𠮷乙',
    ]);
  });

  test('come from styles, inherited or linked to a level, unless a paragraph turns them off', async () => {
    const numbering = list(
      1,
      ['upperRoman', 'Article %1'],
      ['decimalZero', 'Section %1.%2', `${val('pStyle', 'Two')}<w:isLgl/>`],
    );
    const styles =
      style('One', `<w:pPr><w:numPr>${val('numId', 1)}</w:numPr></w:pPr>`) +
      style('Two', val('basedOn', 'One')) +
      style('Mine', val('basedOn', 'Two')) +
      style('Loop', val('basedOn', 'Loop'));
    const body = [
      para('A', val('pStyle', 'One')),
      para('B', val('pStyle', 'Two')),
      para('C', val('pStyle', 'Mine')),
      para('D', val('pStyle', 'One') + numbered(0, 0)),
      para('E', val('pStyle', 'Loop')),
    ];
    expect(await places(body, { numbering, styles })).toEqual([
      'Article I → Article I A',
      'Section 1.01 → Section 1.01 B',
      'Section 1.02 → Section 1.02 C\n\nD\n\nE',
    ]);
  });

  test('go on across lists of one definition, until one restarts; a schedule then tells them apart', async () => {
    const again = (id, more = '') => `<w:num w:numId="${id}">${val('abstractNumId', 1)}${more}</w:num>`;
    const numbering =
      CLAUSES + again(2) + again(3, `<w:lvlOverride w:ilvl="0">${val('startOverride', 1)}</w:lvlOverride>`);
    const body = [at(0, 'A'), at(0, 'B', 2), para('Schedule 1'), at(0, 'C', 3), at(0, 'D', 3), at(1, 'E', 3)];
    expect(await places(body, { numbering })).toEqual([
      'clause 1 → 1. A',
      'clause 2 → 2. B',
      'Schedule 1 → Schedule 1',
      'Schedule 1, clause 1 → 1. C',
      'Schedule 1, clause 2 → 2. D',
      'Schedule 1, clause 2.1 → 2.1 E',
    ]);
  });

  test('of articles run on through chapters when their level never restarts', async () => {
    const numbering = list(
      1,
      ['chineseCounting', '第%1章'],
      ['chineseCounting', '第%2条', val('lvlRestart', 0)],
    );
    expect(
      (await places([at(0, '总则'), at(1, '甲'), at(0, '价款'), at(1, '乙')], { numbering })).at(-1),
    ).toBe('第二条 → 第二条 乙');
  });

  test('follow a list style to its definition', async () => {
    const numbering = `${CLAUSES}<w:abstractNum w:abstractNumId="2">${val('numStyleLink', 'Legal')}</w:abstractNum><w:num w:numId="2">${val('abstractNumId', 2)}</w:num>`;
    const styles = style('Legal', `<w:pPr>${numbered(0)}</w:pPr>`);
    expect(await places([at(0, 'A', 2)], { numbering, styles })).toEqual(['clause 1 → 1. A']);
  });

  test('that were typed name places too, but figures and references do not', async () => {
    const body = [
      '(1) Acme',
      '(A) Whereas',
      '2.1 Rent is due.',
      '(h) one',
      '(i) two',
      '2.5 million is the cap.',
      'Section 5 of the Act applies.',
      '第三条 租金',
      '一、金额',
      '2.5万元整。',
    ];
    expect((await places(body.map((text) => para(text)))).map((place) => place.split(' → ')[0])).toEqual([
      'clause (1)',
      'clause (A)',
      'clause 2.1',
      'clause 2.1(h)',
      'clause 2.1(i)',
      '第三条',
      '第三条(一)',
    ]);
  });

  test('are not taken from bullets or a table of contents', async () => {
    const parts = {
      numbering: list(1, ['bullet', '\uf0b7']),
      styles: style('T', val('name', 'toc 1')) + style('H', val('name', 'heading 1')),
    };
    expect(
      await places(
        [para('2.1 Rent', val('pStyle', 'T')), para('Pets', val('pStyle', 'H')), at(0, 'cats')],
        parts,
      ),
    ).toEqual(['contents → 2.1 Rent', 'Pets → Pets', 'Pets, paragraph 1 → - cats']);
  });
});

describe('tracked changes', () => {
  const gone = '<w:rPr><w:del/></w:rPr>';

  test('a deleted clause takes no number, and moved text is sent once', async () => {
    const body = [
      para(`<w:del>${run('Old')}</w:del>`, numbered(0) + gone),
      para(`<w:moveFrom>${run('Moved')}</w:moveFrom>`, `${numbered(0)}<w:rPr><w:moveFrom/></w:rPr>`),
      para('Joined ', numbered(0) + gone),
      at(0, 'up'),
      at(0, `<w:moveTo>${run('Moved')}</w:moveTo>`),
    ];
    const { places, notes } = await docx(body);
    expect(places).toEqual(['clause 1 → 1. Joined up', 'clause 2 → 2. Moved']);
    expect(notes).toEqual([expect.stringContaining('tracked changes')]);
  });

  test('earlier formatting, deleted rows and the notes of deleted text are left out', async () => {
    const note = (id, text) => `<w:footnote w:id="${id}">${para(text)}</w:footnote>`;
    const refer = (id) =>
      `<w:r><w:rPr>${val('vertAlign', 'superscript')}</w:rPr><w:footnoteReference w:id="${id}"/></w:r>`;
    const body = [
      para(
        `<w:del>${refer(5)}</w:del>${run('Rent')}${refer(6)}`,
        `<w:pPrChange><w:pPr>${numbered(0)}</w:pPr></w:pPrChange>`,
      ),
      table(row([cell('a'), cell('900')], '<w:del/>'), row([cell('a'), cell('950')])),
    ];
    expect(await places(body, { footnotes: note(5, 'Old') + note(6, 'Net of tax.') })).toEqual([
      'paragraph 1 → Rent[^1]',
      'table 1, row 1 → a | 950',
      'footnote 1 → [^1]: Net of tax.',
    ]);
  });
});

describe('tables', () => {
  test('rows carry marked headers and the cells merged into them', async () => {
    const body = table(
      row([cell('Zone'), cell('Price', val('gridSpan', 2))], '<w:tblHeader/>'),
      row([cell(''), cell('net'), cell('gross')], '<w:tblHeader/>'),
      row([cell('North', val('vMerge', 'restart')), cell('10'), cell('12')]),
      row([cell('', '<w:vMerge/>'), cell(''), cell('24')]),
    );
    expect((await places([body])).slice(2)).toEqual([
      'table 1, row 3 → Zone: North | Price net: 10 | Price gross: 12',
      'table 1, row 4 → Zone: North | Price gross: 24',
    ]);
  });

  test('that lay out clauses keep their numbers', async () => {
    const body = table(
      row([cell(at(0, 'Rent') + at(1, 'Monthly')), cell('租金')]),
      row([cell(at(1, 'Late')), cell('逾期')]),
    );
    expect(await places([body])).toEqual([
      'clause 1 → 1. Rent',
      'clause 1.1 → 1.1 Monthly\n\n租金',
      'clause 1.2 → 1.2 Late | 逾期',
    ]);
  });
});

describe('text', () => {
  test('fields give their result, never their code', async () => {
    const inner = field('begin') + code('MERGEFIELD x') + field('separate') + run('secret') + field('end');
    expect(
      await textOf(
        run('See '),
        field('begin'),
        code('IF '),
        inner,
        field('separate'),
        run('2.1'),
        field('end'),
      ),
    ).toBe('See 2.1');
  });

  test('a text box is sent once, after its paragraph', async () => {
    const box = `<w:txbxContent>${para('Boxed')}</w:txbxContent>`;
    const both = `<w:r><mc:AlternateContent><mc:Choice><w:drawing><wp:posOffset>123</wp:posOffset>${box}</w:drawing></mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`;
    expect(await textOf(run('Be'), both, run('fore'))).toBe('Before\n\nBoxed');
  });

  test('formatting that changes the meaning survives', async () => {
    expect(await textOf(run('10'), run('2', val('vertAlign', 'superscript')))).toBe('10²');
    expect(
      await textOf(run('9', '<w:strike/>'), run('00', '<w:strike/>'), run('950', val('strike', 0))),
    ).toBe('~~900~~950');
    expect(await textOf(run('Shown'), run('hidden', '<w:vanish/>'))).toBe('Shown');
    expect(
      await textOf('<m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>'),
    ).toBe('(1)/(2)');
  });

  test('ticked boxes, content controls, links and tabs are text', async () => {
    const tick = '<w:r><w:sym w:font="Wingdings 2" w:char="F052"/><w:tab/></w:r>';
    const form =
      '<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:default w:val="0"/></w:checkBox></w:ffData></w:fldChar></w:r>';
    const control = `<w:sdt><w:sdtPr/><w:sdtContent><w:hyperlink>${run('A &amp; B')}</w:hyperlink></w:sdtContent></w:sdt>`;
    expect(await textOf(tick, control, form, field('end'))).toBe('☑\tA & B☐');
  });

  test('a page header is kept, and a page number is not', async () => {
    const footer = para(
      run('Page ') + field('begin') + code(' PAGE ') + field('separate') + run('1') + field('end'),
    );
    expect(await places([para('Body')], { header: para('Contract 26-014'), footer })).toEqual([
      'paragraph 1 → Body',
      'page header → Contract 26-014',
    ]);
  });

  test('a file of pictures is refused, and says why', async () => {
    await expect(textOf('<w:r><w:drawing><a:blip/></w:drawing></w:r>')).rejects.toThrow(
      /a\.docx: It is empty.*Pictures/,
    );
  });
});
