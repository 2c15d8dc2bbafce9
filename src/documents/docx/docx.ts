import type { Document } from '../../model/document.ts';
import { attribute, type Element } from '../markup.ts';
import { type Archive, openArchive } from '../office/archive.ts';
import type { ConvertOptions } from '../options.ts';
import { numeral } from '../prose/numerals.ts';
import type { Paragraph } from '../prose/outline.ts';
import { flatten, proseDocument } from '../prose/prose.ts';
import { textBudget } from '../refusals.ts';
import { BLOCKS, type BodyContext, flow, partsOf } from './body.ts';
import { numbering } from './numbering.ts';
import { styleChains } from './styles.ts';

/** The body, then footnotes and endnotes, then the text of page headers and footers. */
export async function convert(bytes: Uint8Array, options: ConvertOptions): Promise<Document> {
  const archive = await openArchive(bytes, options.limits);
  const styles = styleChains(await archive.collect('styles', 'style'));
  const footnotes = await footnotesOf(archive);
  const context: BodyContext = {
    styles,
    notes: new Set(),
    fields: [],
    refer: footnotes.refer,
    markerOf: numbering(await archive.collect('numbering', 'abstractNum', 'num'), styles),
    spend: textBudget(options.limits),
  };
  const body = flow(context);
  await archive.read(archive.main, BLOCKS, body.add);
  const parts = [...body.end(), ...footnotes.read(context), ...(await margins(archive, context))];
  return proseDocument(parts, [...context.notes], options);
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
        text: `[^${mark}]: ${flatten(partsOf(note, context))}`,
        label: `${note.name} ${mark}`,
      })),
  };
}

/** What is left of "Page 3 of 12" without its fields. */
const PAGE_WORDS = /page|of|[第共页\P{L}]/giu;

/** A contract's number is often only in its header. Each text is sent once. */
async function margins(archive: Archive, context: BodyContext): Promise<Paragraph[]> {
  const found = new Map<string, Paragraph>();
  for (const type of ['header', 'footer']) {
    for (const element of await archive.collect(type, 'hdr', 'ftr')) {
      // A logo in the header is no cause for a note.
      const text = flatten(partsOf(element, { ...context, notes: new Set() }));
      if (/\d{4}/.test(text) || text.replace(PAGE_WORDS, ''))
        found.set(text, { text, label: `page ${type}` });
    }
  }
  return [...found.values()];
}
