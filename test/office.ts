// Writes small Word, Excel and PowerPoint files by hand, so that a test controls exactly what their XML holds.
import { strToU8, zipSync } from 'fflate';
import { convertDocument } from '../src/documents/convert.ts';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const WORD = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="${RELATIONS}"`;

const relations = (list) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${list
    .map(([type, target], id) => `<Relationship Id="r${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

export const zip = (parts, level = 1) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]),
    ),
    { level },
  );

/** `parts` has the inner XML of `styles`, `numbering`, `footnotes`, `endnotes`, `settings`, `header`, `header2` and `footer`. */
export function makeDocx(body, parts = {}, level = 1) {
  const roots = { header: 'hdr', footer: 'ftr' };
  const typeOf = (name) => name.replace(/\d$/, '');
  const part = (root, xml) => `<w:${root} ${WORD}>${xml}</w:${root}>`;
  return zip(
    {
      '[Content_Types].xml':
        '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="rels" ' +
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/word/document.xml" ' +
        'ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>',
      '_rels/.rels': relations([['officeDocument', 'word/document.xml']]),
      'word/_rels/document.xml.rels': relations(
        Object.keys(parts).map((name) => [typeOf(name), `${name}.xml`]),
      ),
      'word/document.xml': part('document', `<w:body>${body}</w:body>`),
      ...Object.fromEntries(
        Object.entries(parts).map(([type, xml]) => [
          `word/${type}.xml`,
          part(roots[typeOf(type)] ?? type, xml),
        ]),
      ),
    },
    level,
  );
}

export const val = (name, value) => `<w:${name} w:val="${value}"/>`;
export const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const para = (content, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`;
export const numbered = (level, list = 1) => `<w:numPr>${val('ilvl', level)}${val('numId', list)}</w:numPr>`;

/** A list whose levels are `[format, pattern, more XML]`. */
export const list = (id, ...levels) =>
  `<w:abstractNum w:abstractNumId="${id}">${levels
    .map(
      ([format, pattern, more = ''], at) =>
        `<w:lvl w:ilvl="${at}">${more}${val('start', 1)}${val('numFmt', format)}${val('lvlText', pattern)}</w:lvl>`,
    )
    .join('')}</w:abstractNum><w:num w:numId="${id}">${val('abstractNumId', id)}</w:num>`;

export const CLAUSES = list(
  1,
  ['decimal', '%1.'],
  ['decimal', '%1.%2'],
  ['lowerLetter', '(%3)'],
  ['lowerRoman', '(%4)'],
);

/** Rows of cells: text, a number, `[number, style]`, null, or the XML after `<c r="A1"`. */
export function sheetData(rows, hidden = []) {
  const cell = (value) => {
    if (typeof value === 'number') return `><v>${value}</v>`;
    if (Array.isArray(value)) return ` s="${value[1]}"><v>${value[0]}</v>`;
    return value.includes('>') ? value : ` t="inlineStr"><is><t>${value}</t></is>`;
  };
  const row = (cells, at) =>
    `<row r="${at + 1}" hidden="${hidden.includes(at + 1)}">${cells
      .map((value, column) =>
        value === null ? '' : `<c r="${String.fromCharCode(65 + column)}${at + 1}"${cell(value)}</c>`,
      )
      .join('')}</row>`;
  return `<sheetData>${rows.map(row).join('')}</sheetData>`;
}

/**
 * `sheets` has the inner XML of each by name. Style n has `formats[n - 1]`, a code or a built-in number,
 * and `fonts[n - 1]`. `related` has parts of the first sheet, by type.
 */
export function makeXlsx(
  sheets,
  { formats = [], fonts = [], strings = [], related = {}, hidden = [], from1904 = false, level = 1 } = {},
) {
  const names = Object.keys(sheets);
  const codes = formats.map(
    (code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${`${code}`.replaceAll('"', '&quot;')}"/>`,
  );
  const styles = formats.map(
    (code, at) => `<xf fontId="${at + 1}" numFmtId="${typeof code === 'number' ? code : 164 + at}"/>`,
  );
  return zip(
    {
      '_rels/.rels': relations([['officeDocument', '/xl/workbook.xml']]),
      'xl/_rels/workbook.xml.rels': relations([
        ...names.map((_, at) => ['worksheet', `sheet${at}.xml`]),
        ['styles', 'styles.xml'],
        ['sharedStrings', 'strings.xml'],
      ]),
      'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><workbookPr date1904="${from1904}"/><sheets>${names
        .map(
          (name, at) =>
            `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}" state="${hidden.includes(name) ? 'hidden' : 'visible'}"/>`,
        )
        .join('')}</sheets></workbook>`,
      'xl/styles.xml': `<styleSheet><numFmts>${codes.join('')}</numFmts><fonts><font/>${fonts.map((font) => `<font>${font}</font>`).join('')}</fonts><cellXfs><xf numFmtId="0"/>${styles.join('')}</cellXfs></styleSheet>`,
      ...withRelated('xl', 'sheet0.xml', related),
      'xl/strings.xml': `<sst>${strings.map((each) => `<si>${each}</si>`).join('')}</sst>`,
      ...Object.fromEntries(
        names.map((name, at) => [`xl/sheet${at}.xml`, `<worksheet>${sheets[name]}</worksheet>`]),
      ),
    },
    level,
  );
}

/** The parts that `owner` points to, by type. */
const withRelated = (folder, owner, parts) => ({
  [`${folder}/_rels/${owner}.rels`]: relations(Object.keys(parts).map((type) => [type, `${type}-${owner}`])),
  ...Object.fromEntries(Object.entries(parts).map(([type, xml]) => [`${folder}/${type}-${owner}`, xml])),
});

/** A shape in Excel or PowerPoint. Each paragraph is text, or its inner XML. */
export const shape = (paragraphs, properties = '') =>
  `<p:sp><p:nvSpPr>${properties}</p:nvSpPr>${textBody(...paragraphs)}</p:sp>`;
export const textBody = (...paragraphs) =>
  `<p:txBody>${paragraphs.map((each) => `<a:p>${each.startsWith('<') ? each : `<a:r><a:t>${each}</a:t></a:r>`}</a:p>`).join('')}</p:txBody>`;

/** Each slide is `{shapes, hidden, ...related parts}`. They are stored in reverse, as if they had been moved. */
export function makePptx(slides) {
  const nameOf = (at) => `slide${slides.length - at}.xml`;
  const ids = slides.map((_, at) => `<p:sldId id="${256 + at}" r:id="r${at}"/>`);
  const parts = slides.map(({ shapes, hidden = false, ...related }, at) => ({
    [`ppt/${nameOf(at)}`]: `<p:sld show="${Number(!hidden)}"><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:sld>`,
    ...withRelated('ppt', nameOf(at), related),
  }));
  return zip({
    '_rels/.rels': relations([['officeDocument', 'ppt/presentation.xml']]),
    'ppt/_rels/presentation.xml.rels': relations(slides.map((_, at) => ['slide', nameOf(at)])),
    'ppt/presentation.xml': `<p:presentation><p:sldIdLst>${ids.join('')}</p:sldIdLst></p:presentation>`,
    ...Object.assign({}, ...parts),
  });
}

/** What a document sends, as "place → text". */
function placesOf({ block: { source }, info }) {
  const points = [...(source.data ?? '')];
  return info.map.map(
    ({ start, end, label }) =>
      `${label} → ${source.content?.[start].text ?? points.slice(start, end).join('').trim()}`,
  );
}

export async function read(name, content, options = {}) {
  const document = await convertDocument(
    name,
    typeof content === 'string' ? strToU8(content) : content,
    options,
  );
  return { ...document, places: document.info.map && placesOf(document), notes: document.info.notes ?? [] };
}
