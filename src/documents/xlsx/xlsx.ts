import type { Document } from '../../model/document.ts';
import { attribute, type Element } from '../markup.ts';
import { openArchive } from '../office/archive.ts';
import type { ConvertOptions } from '../options.ts';
import { type Piece, piecesAsBlocks } from '../pieces.ts';
import { damagedDocument, textBudget } from '../refusals.ts';
import { sheetPieces } from '../sheet/sheet.ts';
import { readGrid } from './grid.ts';
import { cellReader } from './values.ts';

/** Each visible sheet: a block with its name, then one for each row. */
export async function convert(bytes: Uint8Array, options: ConvertOptions): Promise<Document> {
  const archive = await openArchive(bytes, options.limits);
  const workbook: Element[] = [];
  await archive.read(archive.main, ['sheet', 'workbookPr'], (element) => workbook.push(element));
  if (!workbook.length) throw damagedDocument('This is not an Excel workbook: it has no sheet.');
  const from1904 = workbook.some((each) => ['1', 'true'].includes(attribute(each, 'date1904') ?? ''));
  const context = { notes: new Set<string>(), spend: textBudget(options.limits) };
  const valueOfCell = await cellReader(archive, from1904, context.notes);
  const parts = new Map(archive.relations.map(({ id, part }) => [id, part]));

  const sheets: Piece[][] = [];
  for (const sheet of workbook.filter(({ name }) => name === 'sheet')) {
    const { name = 'Sheet', state = 'visible' } = sheet.attributes;
    if (state !== 'visible') {
      context.notes.add(`The hidden sheet ${name} is not sent.`);
      continue;
    }
    const part = parts.get(attribute(sheet, 'id') ?? '');
    if (!part) throw damagedDocument(`The file is damaged: the sheet ${name} is missing.`);
    const rows = await readGrid(archive, { name, part }, valueOfCell, context);
    if (rows.length) sheets.push([{ text: `Sheet: ${name}`, label: name }], sheetPieces(name, rows, context));
  }
  return piecesAsBlocks(sheets.flat(), [...context.notes], options);
}
