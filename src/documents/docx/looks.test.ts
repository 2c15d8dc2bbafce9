import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { makeDocx, para, read, run, val, zip } from '../../../test/office.ts';

const docx = (body, parts?) => read('a.docx', makeDocx(body, parts));
const textOf = async (...runs) => (await docx(para(runs.join('')))).block.source.data.trim();
const font = (name) => `<w:rFonts w:ascii="${name}" w:hAnsi="${name}"/>`;

test('letters in a symbol font are the signs that it draws', async () => {
  expect(
    await textOf(
      run('5 '),
      run('m', font('Symbol')),
      run('g '),
      run('\uf0b3 2 W', font('Symbol')),
      run('¨þ', font('Wingdings')),
    ),
  ).toBe('5 μg ≥ 2 Ω☐☑');
});

test('a symbol font comes from a style too, unless the run names another', async () => {
  const styles = `<w:style w:styleId="G"><w:rPr>${font('Symbol')}</w:rPr></w:style>`;
  const { places } = await docx(para(run('a') + run('a', font('Arial')), val('pStyle', 'G')), { styles });
  expect(places).toEqual(['paragraph 1 → αa']);
});

test('a digit moved by hand is raised or lowered, but not with its whole line', async () => {
  const at = (position, text) => run(text, val('position', position));
  expect(await textOf(run('10'), at(8, '-6'), run(' of CO'), at(-4, '2'))).toBe('10⁻⁶ of CO₂');
  expect(await textOf(at(6, 'Rent is '), at(6, '900'))).toBe('Rent is 900');
  expect(await textOf(run('Rent is '), at(1, '900'))).toBe('Rent is 900');
});

test('a placeholder is no value, in a line, as a paragraph or as a cell', async () => {
  const prompt = (content) =>
    `<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${content}</w:sdtContent></w:sdt>`;
  const cell = (text) => `<w:tc>${para(text)}</w:tc>`;
  const { block, notes } = await docx(
    `${para(run('Rent: ') + prompt(run('1,') + run('000')))}${prompt(para('30 days'))}<w:tbl><w:tr>${cell('Fee')}${prompt(cell('50'))}</w:tr></w:tbl>`,
  );
  expect(block.source.data).toBe('Rent: [not filled in]\n\n[not filled in]\n\nFee | [not filled in]\n\n');
  expect(notes).toEqual([expect.stringContaining('placeholder')]);
});

test.each([
  ['first', '', '', false],
  ['first', '<w:titlePg/>', '', true],
  ['even', '', '', false],
  ['even', '', '<w:evenAndOddHeaders/>', true],
])('the %s page header, with "%s%s", is sent: %s', async (type, section, settings, isSent) => {
  const references = `<w:headerReference w:type="default" r:id="r0"/><w:headerReference w:type="${type}" r:id="r1"/>`;
  // The second section names no header, so it keeps those of the first.
  const body = `${para('Body', `<w:sectPr>${references}</w:sectPr>`)}<w:sectPr>${section}</w:sectPr>`;
  const { block, notes } = await docx(body, {
    header: para('New deal'),
    header2: para('Old deal'),
    settings,
  });
  expect(block.source.data).toBe(`Body\n\nNew deal\n\n${isSent ? 'Old deal\n\n' : ''}`);
  expect(notes).toEqual(isSent ? [] : [expect.stringContaining('switched off')]);
});

test('WordArt is text, and the formulas of its shape are not', async () => {
  const art =
    '<w:r><w:pict><v:shapetype><v:f eqn="sum 0"/><v:textpath on="t"/></v:shapetype><v:shape><v:textpath string="Half price"/></v:shape></w:pict></w:r>';
  expect(await textOf(art)).toBe('Half price');
});

const m = (name, ...parts) =>
  `<m:${name}>${parts.map((part) => (part.startsWith('<') ? part : `<m:r><m:t>${part}</m:t></m:r>`)).join('')}</m:${name}>`;
const set = (name, value) => `<m:${name} m:val="${value}"/>`;
const fraction = (top, bottom, ...more) => m('f', ...more, m('num', top), m('den', bottom));

test.each([
  [m('nary', m('naryPr', set('chr', '∏')), m('sub', 'k=1'), m('sup', 'n'), m('e', 'k')), '∏_(k=1)^(n) k'],
  [m('nary', m('sub'), m('sup'), m('e', 'x')), '∫ x'],
  [m('d', m('e', fraction('n+1', '2', m('fPr', set('type', 'noBar'))))), '((n+1) choose 2)'],
  [m('sSup', m('e', fraction('3', '4')), m('sup', '2')), '((3)/(4))^(2)'],
  [m('box', m('e', '2', fraction('1', '4'))), '2 1/4'],
  [m('rad', m('deg', '3'), m('e', '8')), '(8)^(1/3)'],
  [m('d', m('dPr', set('begChr', '['), set('sepChr', ',')), m('e', '1'), m('e', '5')), '[1,5)'],
  [m('m', m('mr', m('e', '1'), m('e', '2')), m('mr', m('e', '3'), m('e', '4'))), '[1, 2; 3, 4]'],
])('equation %# keeps its structure', async (xml, text) => {
  expect(await textOf(m('oMath', xml))).toBe(text);
});

test('a number that a field draws, and does not save, gets a note', async () => {
  const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const { notes } = await docx(
    para(`${mark('begin')}<w:r><w:instrText> AUTONUMLGL </w:instrText></w:r>${mark('end')}${run('Rent')}`),
  );
  expect(notes).toEqual([expect.stringContaining('AUTONUMLGL')]);
});

test.each(['little', 'big'])('a part saved as %s-endian UTF-16 is read', async (order) => {
  const parts = unzipSync(makeDocx(para('租金 900')));
  const wide = Buffer.from(`\ufeff${strFromU8(parts['word/document.xml'])}`, 'utf16le');
  const { places } = await read(
    'a.docx',
    zip({ ...parts, 'word/document.xml': order === 'big' ? wide.swap16() : wide }),
  );
  expect(places).toEqual(['paragraph 1 → 租金 900']);
});
