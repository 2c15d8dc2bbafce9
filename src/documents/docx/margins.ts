import { phrase } from '../../model/messages/phrase.ts';
import { NOTES, noteList } from '../conversion/conversion.ts';
import { attribute, type Element, switchOf, within } from '../conversion/markup.ts';
import type { Archive } from '../office/archive.ts';
import type { Paragraph } from '../prose/outline.ts';
import { proseText } from '../prose/prose.ts';
import { type BodyContext, partsOf } from './body.ts';
import { blankPlaceholders } from './fields.ts';

/** What is left of "Page 3 of 12" without its fields. */
const PAGE_WORDS = /page|of|[第共页\P{L}]/giu;

/** Page headers and footers: a contract's number is often only there. Each text is sent once. */
export async function margins(
  archive: Archive,
  sections: readonly Element[],
  context: BodyContext,
): Promise<Paragraph[]> {
  const [settings] = await archive.collect('settings', 'settings');
  const shown = shownIds(sections, switchOf(settings, 'evenAndOddHeaders') === true);
  const found = new Map<string, Paragraph>();
  const unused: string[] = [];
  for (const kind of ['header', 'footer']) {
    for (const { id, part } of archive.relations.filter(({ type }) => type === kind)) {
      const notes = noteList();
      const elements = await archive.elements(part, 'hdr', 'ftr');
      const text = proseText(
        elements.flatMap((each) => partsOf(blankPlaceholders(each, notes), { ...context, notes })),
      );
      if (!/\d{4}/.test(text) && !text.replace(PAGE_WORDS, '')) continue;
      if (sections.length && !shown.has(id)) {
        unused.push(text);
        continue;
      }
      found.set(text, { text, label: `page ${kind}` });
      // A picture in a header is usually a logo, so it gets no note.
      for (const note of notes.all()) if (note !== NOTES.pictures) context.notes.add(note);
    }
  }
  if (unused.some((text) => !found.has(text))) context.notes.add(phrase('documents.note.unused-header'));
  return [...found.values()];
}

/** Word keeps the text of a first or even page's header after it is switched off, often from an older contract. */
function shownIds(sections: readonly Element[], hasEvenPages: boolean): Set<string | undefined> {
  const shown = new Set<string | undefined>();
  /** The header and footer in force, by type. A section that names none keeps those of the one before. */
  const current = new Map<string, Element>();
  for (const section of sections) {
    for (const each of within(section, 'headerReference', 'footerReference'))
      current.set(each.name + attribute(each, 'type'), each);
    for (const reference of current.values()) {
      const type = attribute(reference, 'type');
      if (type === 'first' ? switchOf(section, 'titlePg') : type !== 'even' || hasEvenPages)
        shown.add(attribute(reference, 'id'));
    }
  }
  return shown;
}
