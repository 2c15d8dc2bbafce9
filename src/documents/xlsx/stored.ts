// Rows and texts as the file stores them. Their plain forms, which are most of any workbook, skip the XML parser.

import { child, type Element, isOn, textIn, within } from '../conversion/markup.ts';
import type { Archive } from '../office/archive.ts';
import { type Font, fontOf } from './styles.ts';

/** A text, or its runs. One with no font of its own takes the cell's. */
export type RichText = string | { text: string; font?: Font }[];

export interface StoredCell {
  /** From 1, or 0 if the file leaves it to be counted. */
  column: number;
  style: number;
  type?: string;
  hasFormula: boolean;
  value: string;
  inline?: RichText;
}

export interface StoredRow {
  number?: string;
  hidden: boolean;
  cells: StoredCell[];
}

const TEXT = '<t(?: xml:space="preserve")?>([^<&]*)</t>';
const PLAIN_STRING = new RegExp(`^<si>${TEXT}</si>$`);
const PLAIN_ROW = /<row r="(\d+)"(?: (?!hidden="[1t])[\w:]+="[^"<>&]*")*>/y;
const PLAIN_CELL = new RegExp(
  String.raw`<c r="([A-Z]+)\d+"(?: s="(\d+)")?(?: t="(\w+)")?(?:/>|>(<f(?: \w+="[\w:]*")*(?:/>|>[^<]*</f>))?(?:<v>([^<&]*)</v>|<is>${TEXT}</is>)?</c>)`,
  'y',
);

export async function sharedStrings(archive: Archive): Promise<RichText[]> {
  const strings: RichText[] = [];
  const read = (xml: string): boolean => {
    const text = PLAIN_STRING.exec(xml)?.[1];
    if (text !== undefined) strings.push(unescaped(text));
    return text !== undefined;
  };
  for (const { part } of archive.relations.filter(({ type }) => type === 'sharedStrings'))
    await archive.read(part, ['si'], (item) => strings.push(richText(item)), { name: 'si', read });
  return strings;
}

/** Calls `visitRow` with each row of a sheet, and `visit` with each element that has one of `names`. */
export function readSheet(
  archive: Archive,
  part: string,
  visitRow: (row: StoredRow) => void,
  names: readonly string[],
  visit: (element: Element) => void,
): Promise<void> {
  const read = (xml: string): boolean => {
    const row = plainRow(xml);
    if (row) visitRow(row);
    return row !== undefined;
  };
  return archive.read(
    part,
    ['row', ...names],
    (element) => (element.name === 'row' ? visitRow(parsedRow(element)) : visit(element)),
    { name: 'row', read },
  );
}

function plainRow(xml: string): StoredRow | undefined {
  PLAIN_ROW.lastIndex = 0;
  const number = PLAIN_ROW.exec(xml)?.[1];
  if (number === undefined) return undefined;
  const cells: StoredCell[] = [];
  for (PLAIN_CELL.lastIndex = PLAIN_ROW.lastIndex; PLAIN_CELL.lastIndex < xml.length - '</row>'.length; ) {
    const match = PLAIN_CELL.exec(xml);
    if (!match) return undefined;
    cells.push({
      column: columnNumber(match[1]),
      style: Number(match[2] ?? 0),
      type: match[3],
      hasFormula: match[4] !== undefined,
      value: match[5] ?? '',
      inline: match[6] && unescaped(match[6]),
    });
  }
  return { number, hidden: false, cells };
}

function parsedRow(row: Element): StoredRow {
  const cells = within(row, 'c').map((cell): StoredCell => {
    const { r: address, s: style = 0, t: type } = cell.attributes;
    const [hasFormula, value] = [Boolean(child(cell, 'f')), textIn(child(cell, 'v'))];
    return {
      column: columnNumber(address),
      style: Number(style),
      type,
      hasFormula,
      value,
      inline: richText(child(cell, 'is')),
    };
  });
  return { number: row.attributes.r, hidden: isOn(row.attributes.hidden), cells };
}

/** Without the reading aids (`rPh`) that East Asian editions keep beside the text. */
function richText(item: Element | undefined): RichText {
  if (!child(item, 'r')) return unescaped(textIn(child(item, 't')));
  return within(item, 'r', 't', 'rPh')
    .filter(({ name }) => name !== 'rPh')
    .map((run) => {
      const properties = child(run, 'rPr');
      return {
        text: unescaped(textIn(run.name === 't' ? run : child(run, 't'))),
        font: properties && fontOf(properties),
      };
    });
}

/** "AB12" is in column 28. */
export function columnNumber(reference = ''): number {
  let column = 0;
  for (let at = 0; at < Math.min(3, reference.length) && reference.charCodeAt(at) >= 65; at++)
    column = column * 26 + (reference.charCodeAt(at) & 31);
  return column;
}

export function unescaped(text: string): string {
  if (!text.includes('_')) return text;
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}
