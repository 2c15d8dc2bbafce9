import { phrase } from '../../model/messages/phrase.ts';
import type { NoteList } from '../conversion/conversion.ts';
import { NOT_FILLED_IN } from '../conversion/emphasis.ts';
import { attribute, child, type Element, setting, switchOf, within } from '../conversion/markup.ts';

/** A form's check box or drop-down list keeps its value in its settings, not in its text. */
export function formValue(field: Element): string {
  const [box, list] = ['checkBox', 'ddList'].map((name) => child(child(field, 'ffData'), name));
  if (box) return (switchOf(box, 'checked') ?? switchOf(box, 'default')) ? '☒' : '☐';
  return attribute(within(list, 'listEntry')[Number(setting(list, 'result') ?? 0)], 'val') ?? '';
}

/** Word shows this prompt in grey until someone fills the control in. It is often a sample value. */
export function blankPlaceholders(element: Element, notes: NoteList): Element {
  for (const control of element.name === 'sdt' ? [element] : within(element, 'sdt')) {
    const [properties, content] = [child(control, 'sdtPr'), child(control, 'sdtContent')];
    if (!content) continue;
    // A control around others is a group, whose labels are real text.
    const isPrompt =
      switchOf(properties, 'showingPlcHdr') &&
      !child(properties, 'checkbox') &&
      !within(content, 'sdt').length;
    if (!isPrompt) blankPlaceholders(content, notes);
    for (const [at, text] of (isPrompt ? within(content, 't') : []).entries()) {
      text.children = at ? [] : [NOT_FILLED_IN];
      notes.add(phrase('documents.note.placeholder', { text: NOT_FILLED_IN }));
    }
  }
  return element;
}

/** Word counts these as it draws the page, and saves no result. */
export function noteUnsavedNumber(code: string, notes: NoteList): void {
  const name = /^\s*(AUTONUM(?:LGL|OUT)?|LISTNUM)\b/i.exec(code)?.[1];
  if (name) notes.add(phrase('documents.note.unsaved-numbers', { field: name.toUpperCase() }));
}
