import type { Document } from '../../model/document.ts';
import { type Piece, piecesAsBlocks } from '../conversion/pieces.ts';
import { startReading } from '../conversion/reading.ts';
import { damagedDocument } from '../conversion/refusals.ts';
import { openArchive } from '../office/archive.ts';
import { attribute, isOn } from '../office/markup.ts';
import type { ConvertOptions } from '../options.ts';
import { sheetPieces } from '../sheet/sheet.ts';
import { amongRows, readTextBoxes } from './drawings.ts';
import { readGrid } from './grid.ts';
import { cellReader } from './values.ts';

/** Each visible sheet: a block with its name, then one for each row and text box. */
export async function convert(bytes: Uint8Array, options: ConvertOptions): Promise<Document> {
  const archive = await openArchive(bytes, options.limits);
  const workbook = await archive.elements(archive.main, 'sheet', 'workbookPr');
  if (!workbook.length) throw damagedDocument('This is not an Excel workbook: it has no sheet.');
  const from1904 = workbook.some((each) => isOn(attribute(each, 'date1904')));
  const reading = startReading(options.limits);
  const cells = await cellReader(archive, from1904, reading);
  const parts = new Map(archive.relations.map(({ id, part }) => [id, part]));

  const sheets: Piece[][] = [];
  for (const sheet of workbook.filter(({ name }) => name === 'sheet')) {
    const { name = 'Sheet', state = 'visible' } = sheet.attributes;
    if (state !== 'visible') {
      reading.notes.add(`The hidden sheet ${name} is not sent.`);
      continue;
    }
    const part = parts.get(attribute(sheet, 'id') ?? '');
    if (!part) throw damagedDocument(`The file is damaged: the sheet ${name} is missing.`);
    const rows = sheetPieces(name, await readGrid(archive, { name, part }, cells, reading), reading);
    const pieces = amongRows(rows, await readTextBoxes(archive, { name, part }, reading));
    if (pieces.length) sheets.push([{ text: `Sheet: ${name}`, label: name }], pieces);
  }
  return piecesAsBlocks(sheets.flat(), [...reading.notes], options);
}
