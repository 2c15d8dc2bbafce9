import type { Document } from '../../model/document.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { startConversion } from '../conversion/conversion.ts';
import { attribute, isOn } from '../conversion/markup.ts';
import { type ConvertedPiece, piecesAsBlocks } from '../conversion/pieces.ts';
import { damagedDocument } from '../conversion/refusals.ts';
import { openArchive } from '../office/archive.ts';
import type { ConvertOptions } from '../options.ts';
import { sheetPieces } from '../sheet/sheet.ts';
import { amongRows, readTextBoxes } from './drawings.ts';
import { readGrid } from './grid.ts';
import { cellReader } from './values.ts';

/** Each visible sheet: a block with its name, then one for each row and text box. */
export async function convert(bytes: Uint8Array, options: ConvertOptions): Promise<Document> {
  const archive = await openArchive(bytes, options.limits);
  const workbook = await archive.elements(archive.main, 'sheet', 'workbookPr');
  if (!workbook.length) throw damagedDocument(phrase('documents.sheet.not-a-workbook'));
  const from1904 = workbook.some((each) => isOn(attribute(each, 'date1904')));
  const conversion = startConversion(options.limits);
  const cells = await cellReader(archive, from1904, conversion);
  const parts = new Map(archive.relations.map(({ id, part }) => [id, part]));

  const all: ConvertedPiece[] = [];
  for (const sheet of workbook.filter(({ name }) => name === 'sheet')) {
    const { name = 'Sheet', state = 'visible' } = sheet.attributes;
    if (state !== 'visible') {
      conversion.notes.add(phrase('documents.note.hidden-sheet', { sheet: name }));
      continue;
    }
    const part = parts.get(attribute(sheet, 'id') ?? '');
    if (!part) throw damagedDocument(phrase('documents.sheet.missing', { sheet: name }));
    const rows = sheetPieces(name, await readGrid(archive, { name, part }, cells, conversion), conversion);
    const pieces = amongRows(rows, await readTextBoxes(archive, { name, part }, conversion));
    if (pieces.length) all.push({ text: `Sheet: ${name}`, label: name });
    for (const piece of pieces) all.push(piece);
  }
  return piecesAsBlocks(all, conversion.notes.all(), options);
}
