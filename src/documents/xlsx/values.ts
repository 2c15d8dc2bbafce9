import { phrase } from '../../model/messages/phrase.ts';
import type { Conversion } from '../conversion/conversion.ts';
import { joinStruck } from '../conversion/emphasis.ts';
import { damagedDocument } from '../conversion/refusals.ts';
import type { Archive } from '../office/archive.ts';
import { type RichText, type StoredCell, sharedStrings, unescaped } from './stored.ts';
import { type CellStyle, cellStyles, drawn, PLAIN } from './styles.ts';

export interface CellReader {
  /** As Excel displays it. A formula gives the result that was saved. */
  textOf(cell: StoredCell): string;
  isBold(cell: StoredCell): boolean;
}

export async function cellReader(
  archive: Archive,
  from1904: boolean,
  conversion: Conversion,
): Promise<CellReader> {
  const strings = await sharedStrings(archive);
  const styles = await cellStyles(archive, from1904, conversion);
  const styleOf = ({ style }: StoredCell): CellStyle => styles[style] ?? PLAIN;

  const contentOf = (cell: StoredCell, { format }: CellStyle): RichText => {
    const { type = 'n', value, inline = '' } = cell;
    if (type === 'inlineStr') return inline;
    if (!value && type !== 'str' && cell.hasFormula) {
      conversion.notes.add(phrase('documents.note.unsaved-formulas'));
    }
    if (!value) return '';
    if (type === 'b') return value === '0' || value === 'false' ? 'FALSE' : 'TRUE';
    const number = Number(value);
    if (type === 'n' && Number.isFinite(number)) return format(number);
    if (type !== 's') return unescaped(type === 'd' ? value.replace(/T00:00:00[.0]*Z?$/, '') : value);
    const shared = strings[number];
    if (shared === undefined) throw damagedDocument(phrase('documents.sheet.missing-text'));
    return shared;
  };

  return {
    textOf(cell) {
      const style = styleOf(cell);
      const { font } = style;
      const content = contentOf(cell, style);
      if (typeof content === 'string') return drawn(content.trim(), font, conversion);
      return joinStruck(content.map((run) => drawn(run.text, run.font ?? font, conversion)).join('')).trim();
    },
    isBold: (cell) => styleOf(cell).font.bold === true,
  };
}
