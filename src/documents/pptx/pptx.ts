import type { Document } from '../../model/document.ts';
import { numberRuns } from '../../text/excerpt.ts';
import { NOTES, type Reading, startReading } from '../conversion/reading.ts';
import { damagedDocument } from '../conversion/refusals.ts';
import { type Archive, openArchive } from '../office/archive.ts';
import { paragraphsOf, SHAPES, shapesOf } from '../office/drawing.ts';
import { within } from '../office/markup.ts';
import type { ConvertOptions } from '../options.ts';
import { type Part, proseDocument } from '../prose/prose.ts';
import { placeholderOf, slideParts } from './slide.ts';

/** Each slide that is shown, in the order of the show, and then its speaker notes. */
export async function convert(bytes: Uint8Array, options: ConvertOptions): Promise<Document> {
  const archive = await openArchive(bytes, options.limits);
  const [presentation] = await archive.elements(archive.main, 'presentation');
  if (!presentation) throw damagedDocument('This is not a PowerPoint presentation.');
  const reading = startReading(options.limits);
  const targets = new Map(archive.relations.map(({ id, part }) => [id, part]));
  const slides: Part[][] = [];
  const hidden: number[] = [];
  const templates = new Set<string>();
  for (const [at, { attributes }] of within(within(presentation, 'sldIdLst')[0], 'sldId').entries()) {
    // It has two ids: its own, and with a prefix that of its part.
    const part = targets.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '');
    const [slide] = part ? await archive.elements(part, 'sld') : [];
    if (!part || !slide) throw damagedDocument(`The file is damaged: slide ${at + 1} is missing.`);
    if (['0', 'false'].includes(slide.attributes.show ?? '')) {
      hidden.push(at + 1);
      continue;
    }
    const place = `slide ${at + 1}`;
    slides.push(slideParts(slide, place, reading));
    for (const { type, part: target } of await archive.relationsOf(part)) {
      if (type === 'comments') reading.notes.add(NOTES.comments);
      if (type === 'slideLayout') templates.add(target);
      if (type === 'notesSlide') slides.push(await speakerNotes(archive, target, place, reading));
    }
  }
  if (hidden.length) reading.notes.add(`Hidden slides are not sent: ${numberRuns(hidden)}.`);
  if (await haveText(archive, templates))
    reading.notes.add('Text that is part of the slide layouts or their master is not sent.');
  return proseDocument(slides.flat(), [...reading.notes], options);
}

async function speakerNotes(
  archive: Archive,
  part: string,
  place: string,
  reading: Reading,
): Promise<Part[]> {
  const text = shapesOf(await archive.elements(part, ...SHAPES), reading)
    .filter((shape) => ['body', undefined].includes(placeholderOf(shape)))
    .flatMap((shape) => paragraphsOf(shape, reading))
    .join('\n');
  if (!text) return [];
  reading.notes.add('Speaker notes are sent, after their slide.');
  return [{ text: `Speaker notes: ${text}`, label: `${place}, notes` }];
}

/** Whether these layouts, or their masters, show text of their own. That of a placeholder is only a prompt. */
async function haveText(archive: Archive, templates: Set<string>): Promise<boolean> {
  for (const part of templates) {
    const shapes = await archive.elements(part, 'sp');
    if (shapes.some((shape) => !placeholderOf(shape) && within(shape, 'r').length)) return true;
    for (const { type, part: master } of await archive.relationsOf(part))
      if (type === 'slideMaster') templates.add(master);
  }
  return false;
}
