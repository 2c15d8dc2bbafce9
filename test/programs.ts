// Makes inputs with the programs that users make theirs with. All content is synthetic.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

/** Converts files in `cwd`, with a profile of its own, so that it never joins a running LibreOffice. */
export async function libreOffice(program, cwd, format, ...files) {
  const profile = `-env:UserInstallation=${pathToFileURL(join(cwd, '.profile'))}`;
  await promisify(execFile)(program, [profile, '--headless', '--convert-to', format, ...files], { cwd });
}

const NAMESPACES = Object.entries({
  office: 'office',
  text: 'text',
  table: 'table',
  style: 'style',
  number: 'datastyle',
  draw: 'drawing',
  svg: 'svg-compatible',
})
  .map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
  .join(' ');

const flat = (kind, styles, body) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<office:document ${NAMESPACES} xmlns:dc="http://purl.org/dc/elements/1.1/" ` +
  `xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2" office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.${kind}">` +
  `<office:automatic-styles>${styles}</office:automatic-styles><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document>`;

/** A contract whose clause 2.1 has 900 deleted and 950 inserted, with a footnote, a text box and a table. */
export function contractFodt({ first, titles, term, rent: [before, after], note, box, table }) {
  const author =
    '<office:change-info><dc:creator>A</dc:creator><dc:date>2026-01-01T00:00:00</dc:date></office:change-info>';
  const changes =
    `<text:tracked-changes><text:changed-region text:id="d"><text:deletion>${author}<text:p>900</text:p></text:deletion></text:changed-region>` +
    `<text:changed-region text:id="i"><text:insertion>${author}</text:insertion></text:changed-region></text:tracked-changes>`;
  const changed =
    '<text:change text:change-id="d"/><text:change-start text:change-id="i"/>950<text:change-end text:change-id="i"/>';
  const footnote = `<text:note text:note-class="footnote"><text:note-citation>1</text:note-citation><text:note-body><text:p>${note}</text:p></text:note-body></text:note>`;
  const item = (text, inner = '') =>
    `<text:list-item><text:p>${text}</text:p>${inner && `<text:list>${inner}</text:list>`}</text:list-item>`;
  const row = (cells) =>
    `<table:table-row>${cells.map((cell) => `<table:table-cell><text:p>${cell}</text:p></table:table-cell>`).join('')}</table:table-row>`;
  return flat(
    'text',
    `<text:list-style style:name="L"><text:list-level-style-number text:level="1" ${first}/>` +
      '<text:list-level-style-number text:level="2" style:num-format="1" text:display-levels="2" loext:is-legal="true" ' +
      'xmlns:loext="urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0"/></text:list-style>',
    `${changes}<text:list text:style-name="L">${item(titles[0], item(term + footnote))}${item(titles[1], item(before + changed + after))}</text:list>` +
      `<text:p><draw:frame text:anchor-type="paragraph" svg:width="8cm" svg:height="2cm"><draw:text-box><text:p>${box}</text:p></draw:text-box></draw:frame></text:p>` +
      `<table:table><table:table-column table:number-columns-repeated="2"/><table:table-header-rows>${row(table[0])}</table:table-header-rows>${row(table[1])}</table:table>`,
  );
}

/** A sheet with a merged title, a header in row 3, and in row 14 a percentage, a date and a formula. */
export function pricesFods({ sheet, title, headers, filler, item, date }) {
  const text = (value, more = '') =>
    `<table:table-cell office:value-type="string" ${more}><text:p>${value}</text:p></table:table-cell>`;
  const row = (...cells) => `<table:table-row>${cells.join('')}</table:table-row>`;
  const style = (name) =>
    `<style:style style:name="c${name}" style:family="table-cell" style:data-style-name="${name}"/>`;
  const [year, month, day] = date.map((each) => `<number:text>${each}</number:text>`);
  const price = (name, share) =>
    row(
      text(name),
      `<table:table-cell table:style-name="cP" office:value-type="percentage" office:value="${share}"/>`,
      '<table:table-cell table:style-name="cD" office:value-type="date" office:date-value="2026-03-05"/>',
      '<table:table-cell table:style-name="cN" table:formula="of:=1200+34.5"/>',
    );
  return flat(
    'spreadsheet',
    '<number:percentage-style style:name="P"><number:number number:decimal-places="1" number:min-decimal-places="1" number:min-integer-digits="1"/><number:text>%</number:text></number:percentage-style>' +
      `<number:date-style style:name="D"><number:year number:style="long"/>${year}<number:month/>${month}<number:day/>${day}</number:date-style>` +
      '<number:number-style style:name="N"><number:number number:decimal-places="2" number:min-decimal-places="2" number:min-integer-digits="1" number:grouping="true"/></number:number-style>' +
      ['P', 'D', 'N'].map(style).join(''),
    `<table:table table:name="${sheet}">${row(text(title, 'table:number-columns-spanned="4"'))}${row('<table:table-cell/>')}` +
      `${row(...headers.map((header) => text(header)))}${price(filler, 0.05).repeat(10)}${price(item, 0.125)}</table:table>`,
  );
}

/** A slide for each text. */
export const slidesFodp = (...texts) =>
  flat(
    'presentation',
    '',
    texts
      .map(
        (text) =>
          `<draw:page><draw:frame svg:width="20cm" svg:height="3cm"><draw:text-box><text:p>${text}</text:p></draw:text-box></draw:frame></draw:page>`,
      )
      .join(''),
  );

/** Prints one page for each piece of HTML. `{scan}` is photographed first, so only the HTML in `over` is text. */
export async function printPdf(browser, pages) {
  const tab = await browser.newPage({ viewport: { width: 816, height: 1056 }, deviceScaleFactor: 2 });
  const css =
    '<meta charset="utf-8"><style>@page{margin:0}body{margin:0}section{position:relative;box-sizing:border-box;width:816px;height:1055px;padding:160px 90px;break-after:page;font:18px/1.8 "Liberation Serif","Noto Serif CJK SC","Noto Sans CJK SC",serif}img{position:absolute;inset:0;width:100%;height:100%;z-index:-1}footer{position:absolute;bottom:30px}</style>';
  const sections = [];
  for (const page of pages) {
    if (page.scan) await tab.setContent(`${css}<section>${page.scan}</section>`);
    const image =
      page.scan &&
      `<img src="data:image/jpeg;base64,${(await tab.screenshot({ type: 'jpeg' })).toString('base64')}">`;
    sections.push(`<section>${image ? image + (page.over ?? '') : page}</section>`);
  }
  await tab.setContent(css + sections.join(''));
  const pdf = await tab.pdf();
  await tab.close();
  return pdf;
}
