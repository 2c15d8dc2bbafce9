import type { Document } from '../../model/document.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { numberRuns } from '../../text/excerpt.ts';
import { type Conversion, NOTES, startConversion } from '../conversion/conversion.ts';
import { within } from '../conversion/markup.ts';
import { damagedDocument } from '../conversion/refusals.ts';
import { type Archive, openArchive } from '../office/archive.ts';
import { paragraphsOf, SHAPES, shapesOf } from '../office/drawing.ts';
import type { ConvertOptions } from '../options.ts';
import { type ProsePart, proseDocument } from '../prose/prose.ts';
import { placeholderOf, slideParts } from './slide.ts';

/** Each slide that is shown, in the order of the show, and then its speaker notes. */
export async function convert(bytes: Uint8Array, options: ConvertOptions): Promise<Document> {
  const archive = await openArchive(bytes, options.limits);
  const [presentation] = await archive.elements(archive.main, 'presentation');
  if (!presentation) throw damagedDocument(phrase('documents.slides.not-a-presentation'));
  const conversion = startConversion(options.limits);
  const targets = new Map(archive.relations.map(({ id, part }) => [id, part]));
  const slides: ProsePart[][] = [];
  const hidden: number[] = [];
  const templates = new Set<string>();
  for (const [at, { attributes }] of within(within(presentation, 'sldIdLst')[0], 'sldId').entries()) {
    // `id` is the slide's own. The prefixed one, usually `r:id`, names its part.
    const part = targets.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '');
    const [slide] = part ? await archive.elements(part, 'sld') : [];
    if (!part || !slide) throw damagedDocument(phrase('documents.slides.missing', { slide: at + 1 }));
    if (['0', 'false'].includes(slide.attributes.show ?? '')) {
      hidden.push(at + 1);
      continue;
    }
    const place = `slide ${at + 1}`;
    slides.push(slideParts(slide, place, conversion));
    for (const { type, part: target } of await archive.relationsOf(part)) {
      if (type === 'comments') conversion.notes.add(NOTES.comments);
      if (type === 'slideLayout') templates.add(target);
      if (type === 'notesSlide') slides.push(await speakerNotes(archive, target, place, conversion));
    }
  }
  if (hidden.length)
    conversion.notes.add(phrase('documents.note.hidden-slides', { slides: numberRuns(hidden) }));
  if (await haveText(archive, templates)) conversion.notes.add(phrase('documents.note.slide-layouts'));
  return proseDocument(slides.flat(), conversion.notes.all(), options);
}

async function speakerNotes(
  archive: Archive,
  part: string,
  place: string,
  conversion: Conversion,
): Promise<ProsePart[]> {
  const text = shapesOf(await archive.elements(part, ...SHAPES), conversion)
    .filter((shape) => ['body', undefined].includes(placeholderOf(shape)))
    .flatMap((shape) => paragraphsOf(shape, conversion))
    .join('\n');
  if (!text) return [];
  conversion.notes.add(phrase('documents.note.speaker-notes'));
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
