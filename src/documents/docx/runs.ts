import { STRUCK_NOTE, shifted, struck } from '../emphasis.ts';
import { attribute, child, type Element, setting, switchOf, textIn } from '../markup.ts';
import { inherited, type StyleChain } from './styles.ts';
import { EQUATION_PARTS, formValue, symbolText } from './symbols.ts';

export const TRACKED_NOTE = 'It has tracked changes, which were read as accepted.';

/** What lasts from one paragraph to the next. */
export interface RunContext {
  styles: StyleChain;
  notes: Set<string>;
  /** The open fields, outermost first. Only their results are text; their instructions are code. */
  fields: { code: string; showing: boolean }[];
  /** Gives a footnote or endnote its mark. */
  refer(kind: string, id: string): string;
}

const CHARACTERS = new Map(Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));
/** Properties, and the reading aids above Chinese characters. */
const NOT_TEXT = /Pr$|^rt$/;
/** A page number means nothing once there are no pages. */
const PAGE_FIELD = /^\s*(?:PAGE|NUMPAGES|SECTIONPAGES)\b/;

/** The text of a paragraph as it reads with all changes accepted, and the text boxes anchored in it. */
export function readRuns(
  paragraph: Element,
  paragraphStyles: Element[],
  context: RunContext,
): { text: string; boxes: Element[] } {
  const { notes, fields } = context;
  const boxes: Element[] = [];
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
    const has = (name: string): boolean | undefined => inherited(owners, 'rPr', (own) => switchOf(own, name));
    if (has('vanish')) {
      notes.add('Hidden text is not sent.');
      return '';
    }
    if (text.startsWith('[^')) return text;
    const placed = shifted(
      text,
      inherited(owners, 'rPr', (own) => setting(own, 'vertAlign')),
    );
    if (!has('strike') && !has('dstrike')) return placed;
    notes.add(STRUCK_NOTE);
    return struck(placed);
  };

  const fieldMark = (element: Element): string => {
    const [type, field] = [attribute(element, 'fldCharType'), fields.at(-1)];
    const value = showing() ? formValue(element) : '';
    if (type === 'begin') fields.push({ code: '', showing: false });
    else if (type === 'end') fields.pop();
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
        return PAGE_FIELD.test(attribute(element, 'instr') ?? '') ? '' : inside(element);
      case 'footnoteReference':
      case 'endnoteReference':
        return context.refer(name.replace('Reference', ''), attribute(element, 'id') ?? '');
      case 'sym':
      case 'symEx':
        return symbolText(element);
      case 'txbxContent':
        boxes.push(element);
        return '';
      case 'commentReference':
        notes.add('Comments are not sent.');
        return '';
      case 'blip':
      case 'imagedata':
      case 'chart':
      case 'relIds':
        notes.add('Pictures, charts and diagrams are not sent.');
        return '';
    }
    if (NOT_TEXT.test(name)) return '';
    const text = (showing() && CHARACTERS.get(name)) || inside(element);
    const [before = '', after = ''] = (text && EQUATION_PARTS.get(name)) || [];
    return before + text + after;
  };

  // Word splits a run at every edit, so one struck-out phrase is often several.
  return { text: inside(paragraph).replaceAll('~~~~', ''), boxes };
}
