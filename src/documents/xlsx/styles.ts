import type { Conversion } from '../conversion/conversion.ts';
import { raisedOrLowered, struck } from '../conversion/emphasis.ts';
import { attribute, type Element, setting, switchOf, within } from '../conversion/markup.ts';
import type { Archive } from '../office/archive.ts';
import { inFont, isSymbolFont } from '../office/symbols.ts';
import { general, numberFormat } from './number-formats.ts';

export interface Font {
  /** Only for a symbol font, whose letters are other signs. */
  name?: string;
  position?: string;
  strike?: boolean;
  bold?: boolean;
}

export interface CellStyle {
  format(value: number): string;
  font: Font;
}

export const PLAIN: CellStyle = { format: general, font: {} };

/** In the order in which cells refer to them. */
export async function cellStyles(
  archive: Archive,
  from1904: boolean,
  conversion: Conversion,
): Promise<CellStyle[]> {
  const lists = await archive.collect('styles', 'numFmts', 'fonts', 'cellXfs');
  const listed = (name: string): Element[] => lists.flatMap((list) => within(list, name));
  const codes = new Map(
    listed('numFmt').map((each) => [attribute(each, 'numFmtId'), attribute(each, 'formatCode')]),
  );
  const fonts = listed('font').map(fontOf);
  return listed('xf').map(({ attributes: { numFmtId: id, fontId } }) => ({
    format: numberFormat(codes.get(id) ?? Number(id), from1904, conversion.notes),
    font: fonts[Number(fontId)] ?? {},
  }));
}

/** From a cell's font, or the properties of a run inside it. */
export function fontOf(element: Element): Font {
  const name = setting(element, 'name') ?? setting(element, 'rFont');
  return {
    name: isSymbolFont(name) ? name : undefined,
    position: setting(element, 'vertAlign'),
    strike: switchOf(element, 'strike'),
    bold: switchOf(element, 'b'),
  };
}

export function drawn(text: string, { name, position, strike }: Font, conversion: Conversion): string {
  const placed = raisedOrLowered(name ? inFont(text, name) : text, position);
  return strike ? struck(placed, conversion) : placed;
}
