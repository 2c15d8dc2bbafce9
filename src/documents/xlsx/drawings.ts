import { NOTES, type Reading } from '../conversion/reading.ts';
import type { Archive } from '../office/archive.ts';
import { paragraphsOf, SHAPES, shapesOf } from '../office/drawing.ts';
import { child, textIn, within } from '../office/markup.ts';
import type { RowPiece } from '../sheet/sheet.ts';

const LEFT_OUT = new Map([
  ['comments', NOTES.comments],
  ['threadedComment', NOTES.comments],
  ['ctrlProp', 'Check boxes and other controls are not sent.'],
  ['control', 'Check boxes and other controls are not sent.'],
  ['oleObject', 'Embedded files are not sent.'],
  ['package', 'Embedded files are not sent.'],
]);

/** The text boxes that float above a sheet, from the top down, each with the row where it starts. */
export async function readTextBoxes(
  archive: Archive,
  { name, part }: { name: string; part: string },
  reading: Reading,
): Promise<RowPiece[]> {
  const boxes: { text: string; number: number }[] = [];
  for (const { type, part: target } of await archive.relationsOf(part)) {
    const note = LEFT_OUT.get(type);
    if (note) reading.notes.add(note);
    if (type !== 'drawing') continue;
    for (const anchor of await archive.elements(target, 'twoCellAnchor', 'oneCellAnchor', 'absoluteAnchor')) {
      const number = (Number(textIn(child(child(anchor, 'from'), 'row'))) || 0) + 1;
      for (const shape of shapesOf(within(anchor, ...SHAPES), reading)) {
        const text = paragraphsOf(shape, reading).join('\n');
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
