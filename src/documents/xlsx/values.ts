import { joinStruck } from '../emphasis.ts';
import { child, type Element, textIn, within } from '../markup.ts';
import type { Archive } from '../office/archive.ts';
import type { Reading } from '../reading.ts';
import { damagedDocument } from '../refusals.ts';
import { cellStyles, drawn, type Font, fontOf, PLAIN } from './styles.ts';

export interface CellReader {
  /** As Excel displays it. A formula gives the result that was saved. */
  textOf(cell: Element): string;
  isBold(cell: Element): boolean;
}

/** A text, or its runs. One with no font of its own takes the cell's. */
type RichText = string | { text: string; font?: Font }[];

export async function cellReader(archive: Archive, from1904: boolean, reading: Reading): Promise<CellReader> {
  const strings: RichText[] = [];
  for (const { part } of archive.relations.filter(({ type }) => type === 'sharedStrings')) {
    await archive.read(part, ['si'], (item) => strings.push(richText(item)));
  }
  const styles = await cellStyles(archive, from1904, reading);
  const styleOf = ({ attributes }: Element) => styles[Number(attributes.s ?? 0)] ?? PLAIN;

  const contentOf = (cell: Element): RichText => {
    const { t: type = 'n' } = cell.attributes;
    if (type === 'inlineStr') return richText(child(cell, 'is'));
    const value = textIn(child(cell, 'v'));
    if (!value && type !== 'str' && child(cell, 'f')) {
      reading.notes.add(
        'Some formulas have no saved result, and are not sent. Open the file in Excel and save it.',
      );
    }
    if (!value) return '';
    if (type === 'b') return value === '0' || value === 'false' ? 'FALSE' : 'TRUE';
    if (type === 'n' && Number.isFinite(Number(value))) return styleOf(cell).format(Number(value));
    if (type !== 's') return unescaped(type === 'd' ? value.replace(/T00:00:00[.0]*Z?$/, '') : value);
    const shared = strings[Number(value)];
    if (shared === undefined) throw damagedDocument('The file is damaged: the text of a cell is missing.');
    return shared;
  };

  return {
    textOf(cell) {
      const [content, { font }] = [contentOf(cell), styleOf(cell)];
      if (typeof content === 'string') return drawn(content.trim(), font, reading);
      return joinStruck(content.map((run) => drawn(run.text, run.font ?? font, reading)).join('')).trim();
    },
    isBold: (cell) => styleOf(cell).font.bold === true,
  };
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

function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}
