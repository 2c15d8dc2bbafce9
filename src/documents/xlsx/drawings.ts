import { phrase } from '../../model/messages/phrase.ts';
import { type Conversion, NOTES } from '../conversion/conversion.ts';
import { child, textIn, within } from '../conversion/markup.ts';
import type { Archive } from '../office/archive.ts';
import { paragraphsOf, SHAPES, shapesOf } from '../office/drawing.ts';
import type { RowPiece } from '../sheet/sheet.ts';

const LEFT_OUT = new Map([
  ['comments', NOTES.comments],
  ['threadedComment', NOTES.comments],
  ['ctrlProp', phrase('documents.note.controls')],
  ['control', phrase('documents.note.controls')],
  ['oleObject', phrase('documents.note.embedded-files')],
  ['package', phrase('documents.note.embedded-files')],
]);

/** The text boxes that float above a sheet, from the top down, each with the row where it starts. */
export async function readTextBoxes(
  archive: Archive,
  { name, part }: { name: string; part: string },
  conversion: Conversion,
): Promise<RowPiece[]> {
  const boxes: { text: string; number: number }[] = [];
  for (const { type, part: target } of await archive.relationsOf(part)) {
    const note = LEFT_OUT.get(type);
    if (note) conversion.notes.add(note);
    if (type !== 'drawing') continue;
    for (const anchor of await archive.elements(target, 'twoCellAnchor', 'oneCellAnchor', 'absoluteAnchor')) {
      const number = (Number(textIn(child(child(anchor, 'from'), 'row'))) || 0) + 1;
      for (const shape of shapesOf(within(anchor, ...SHAPES), conversion)) {
        const text = paragraphsOf(shape, conversion).join('\n');
        if (text) boxes.push({ text, number });
      }
    }
  }
  return boxes
    .sort((a, b) => a.number - b.number)
    .map((box, at) => ({ ...box, label: `${name}, text box ${at + 1}` }));
}

/** Each box goes before the row that it starts in, since it may be the caption of what follows. */
export function amongRows(rows: RowPiece[], boxes: readonly RowPiece[]): RowPiece[] {
  if (!boxes.length) return rows;
  const pieces: RowPiece[] = [];
  let next = 0;
  for (const row of rows) {
    while ((boxes[next]?.number ?? Infinity) <= row.number) pieces.push(boxes[next++] as RowPiece);
    pieces.push(row);
  }
  return [...pieces, ...boxes.slice(next)];
}
