import type { Document } from '../../model/document.ts';
import { startConversion } from '../conversion/conversion.ts';
import { attribute, child, type Element, within } from '../conversion/markup.ts';
import { numeral } from '../conversion/numerals.ts';
import { type Archive, openArchive } from '../office/archive.ts';
import type { ConvertOptions } from '../options.ts';
import type { Paragraph } from '../prose/outline.ts';
import { proseDocument, proseText } from '../prose/prose.ts';
import { BLOCKS, type BodyContext, blockReader, partsOf } from './body.ts';
import { blankPlaceholders } from './fields.ts';
import { margins } from './margins.ts';
import { numbering } from './numbering.ts';
import { styleChains } from './styles.ts';

/** The body, then footnotes and endnotes, then the text of page headers and footers. */
export async function convert(bytes: Uint8Array, options: ConvertOptions): Promise<Document> {
  const archive = await openArchive(bytes, options.limits);
  const styles = styleChains(await archive.collect('styles', 'style'));
  const footnotes = await footnotesOf(archive);
  const context: BodyContext = {
    styles,
    ...startConversion(options.limits),
    fields: [],
    refer: footnotes.refer,
    markerOf: numbering(await archive.collect('numbering', 'abstractNum', 'num'), styles),
  };
  const body = blockReader(context);
  const sections: Element[] = [];
  await archive.read(archive.main, [...BLOCKS, 'sdt', 'sectPr'], (element) => {
    blankPlaceholders(element, context.notes);
    for (const block of element.name === 'sdt' ? within(element, ...BLOCKS) : [element]) {
      const section = block.name === 'sectPr' ? block : child(child(block, 'pPr'), 'sectPr');
      if (section) sections.push(section);
      if (section !== block) body.add(block);
    }
  });
  const parts = [...body.end(), ...footnotes.read(context), ...(await margins(archive, sections, context))];
  return proseDocument(parts, context.notes.all(), options);
}

/** Notes are numbered as they are referred to, so one whose reference was deleted is left out. */
async function footnotesOf(
  archive: Archive,
): Promise<Pick<BodyContext, 'refer'> & { read(context: BodyContext): Paragraph[] }> {
  const all = [
    ...(await archive.collect('footnotes', 'footnote')),
    ...(await archive.collect('endnotes', 'endnote')),
  ];
  const byId = new Map(all.map((note) => [`${note.name}${attribute(note, 'id')}`, note]));
  const marks = new Map<Element, string>();
  const counts = { footnote: 0, endnote: 0 };
  return {
    refer(kind, id) {
      const note = byId.get(kind + id);
      if (note && !marks.has(note)) {
        marks.set(
          note,
          kind === 'footnote' ? `${++counts.footnote}` : numeral(++counts.endnote, 'lowerRoman'),
        );
      }
      return note ? `[^${marks.get(note)}]` : '';
    },
    read: (context) =>
      [...marks].map(([note, mark]) => ({
        text: `[^${mark}]: ${proseText(partsOf(blankPlaceholders(note, context.notes), context))}`,
        label: `${note.name} ${mark}`,
      })),
  };
}
