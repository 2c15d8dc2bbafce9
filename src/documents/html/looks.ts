// What an element's own name and attributes do to its text.
import { phrase } from '../../model/messages/phrase.ts';
import { type Conversion, NOTES } from '../conversion/conversion.ts';
import { raisedOrLowered, struck } from '../conversion/emphasis.ts';
import { type Element, textIn, within } from '../conversion/markup.ts';

const UNSEEN = new Set('script style title template noscript datalist rt rp'.split(' '));
const PICTURES = new Set('img svg canvas'.split(' '));
const FRAMES = new Set('iframe frame object embed'.split(' '));

export function isShown({ name, attributes }: Element, { notes }: Conversion): boolean {
  if (UNSEEN.has(name)) return false;
  const hidden =
    'hidden' in attributes || /display\s*:\s*none|visibility\s*:\s*hidden/i.test(attributes.style ?? '');
  const note =
    (hidden && NOTES.hidden) ||
    (name === 'del' && phrase('documents.note.deleted')) ||
    (PICTURES.has(name) && NOTES.pictures) ||
    (FRAMES.has(name) && phrase('documents.note.frames'));
  if (note) notes.add(note);
  return !note;
}

export function styleOf(
  { name, attributes }: Element,
  conversion: Conversion,
): ((text: string) => string) | undefined {
  const { style = '' } = attributes;
  const align = /vertical-align\s*:\s*(sup|sub)/i.exec(style)?.[1]?.toLowerCase() ?? name;
  if (align === 'sup' || align === 'sub')
    return (text) => raisedOrLowered(text, align === 'sup' ? 'superscript' : 'subscript');
  if (name !== 's' && name !== 'strike' && !/line-through/i.test(style)) return undefined;
  return (text) => (text.startsWith('~~') ? text : struck(text, conversion));
}

/** What a form shows in an `input` or a `select`. */
export function controlText(control: Element): string {
  const { type = 'text', value = '' } = control.attributes;
  if (control.name === 'select') {
    const chosen = within(control, 'option').filter(({ attributes }) => 'selected' in attributes);
    return chosen.map((option) => textIn(option).trim()).join(', ');
  }
  if (/^(?:checkbox|radio)$/i.test(type)) return 'checked' in control.attributes ? '☑' : '☐';
  return /^(?:hidden|password|submit|reset|button|image)$/i.test(type) ? '' : value;
}
