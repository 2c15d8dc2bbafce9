import { phrase } from '../../model/messages/phrase.ts';
import { NOTES, type NoteList } from '../conversion/conversion.ts';
import { joinStruck } from '../conversion/emphasis.ts';
import { attribute, child, type Element, setting, textIn, within } from '../conversion/markup.ts';
import { equationText, isEquation } from '../office/equations.ts';
import { signAt } from '../office/symbols.ts';
import { formValue, noteUnsavedNumber } from './fields.ts';
import { asItLooks } from './looks.ts';
import type { StyleChain } from './styles.ts';

export const TRACKED_NOTE = phrase('documents.note.tracked-changes');

/** The state that is carried from one paragraph to the next. */
export interface RunContext {
  styles: StyleChain;
  notes: NoteList;
  /** The open fields, outermost first. Only their results are text; their instructions are code. */
  fields: { code: string; showing: boolean }[];
  /** Gives a footnote or endnote its mark. */
  refer(kind: string, id: string): string;
}

/** A text box, or the text of a piece of WordArt. */
type FloatingText = Element | string;

const CHARACTERS = new Map(Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));
/** Elements that are not sent: properties, and the pronunciation guides above Chinese characters. */
const NOT_TEXT = /Pr$|^rt$/;
/** Page-number fields are dropped, since the text that is sent has no pages. */
const PAGE_FIELD = /^\s*(?:PAGE|NUMPAGES|SECTIONPAGES)\b/;

/** The text of a paragraph as it reads with all changes accepted, and the text boxes anchored in it. */
export function readRuns(
  paragraph: Element,
  paragraphStyles: Element[],
  context: RunContext,
): { text: string; boxes: FloatingText[] } {
  const { notes, fields } = context;
  const boxes: FloatingText[] = [];
  const showing = (): boolean => fields.every((field) => field.showing);

  const inside = (parent: Element): string => {
    let text = '';
    for (const each of parent.children) if (typeof each !== 'string') text += read(each);
    return text;
  };

  const run = (element: Element): string => {
    const text = inside(element);
    if (!text) return text;
    const owners = [element, ...context.styles(setting(child(element, 'rPr'), 'rStyle')), ...paragraphStyles];
    return asItLooks(text, owners, paragraph, context);
  };

  const fieldMark = (element: Element): string => {
    const [type, field] = [attribute(element, 'fldCharType'), fields.at(-1)];
    const value = showing() ? formValue(element) : '';
    if (type === 'begin') fields.push({ code: '', showing: false });
    else if (type === 'end') noteUnsavedNumber(fields.pop()?.code ?? '', notes);
    else if (field) field.showing = !PAGE_FIELD.test(field.code);
    return value;
  };

  const read = (element: Element): string => {
    const { name } = element;
    switch (name) {
      case 't':
        return showing() ? textIn(element) : '';
      case 'r':
        return run(element);
      case 'del':
      case 'moveFrom':
        notes.add(TRACKED_NOTE);
        return '';
      case 'ins':
      case 'moveTo':
        notes.add(TRACKED_NOTE);
        return inside(element);
      case 'fldChar':
        return fieldMark(element);
      case 'instrText': {
        const field = fields.at(-1);
        if (field && field.code.length < 20) field.code += textIn(element);
        return '';
      }
      case 'fldSimple':
        noteUnsavedNumber(attribute(element, 'instr') ?? '', notes);
        return PAGE_FIELD.test(attribute(element, 'instr') ?? '') ? '' : inside(element);
      case 'footnoteReference':
      case 'endnoteReference':
        return context.refer(name.replace('Reference', ''), attribute(element, 'id') ?? '');
      case 'sym':
      case 'symEx':
        return signAt(Number.parseInt(attribute(element, 'char') ?? '', 16), attribute(element, 'font'));
      case 'oMathPara':
        return within(element, 'oMath').map(read).join('\n');
      case 'txbxContent':
        boxes.push(element);
        return '';
      case 'textpath':
        // Older WordArt, and watermarks, keep their text in an attribute.
        boxes.push(attribute(element, 'string') ?? '');
        return '';
      case 'commentReference':
        notes.add(NOTES.comments);
        return '';
      case 'blip':
      case 'imagedata':
      case 'chart':
      case 'relIds':
        notes.add(NOTES.pictures);
        return '';
    }
    if (isEquation(element)) return equationText(element, read);
    if (NOT_TEXT.test(name)) return '';
    return (showing() && CHARACTERS.get(name)) || inside(element);
  };

  return { text: joinStruck(inside(paragraph)), boxes };
}
