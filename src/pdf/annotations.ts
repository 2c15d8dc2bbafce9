// Form values and annotations lie on top of a page, outside the text that Claude can cite.
import type { Rect } from '../model/geometry.ts';
import { type Engine, readFilledBuffer } from './engine.ts';
import type { Handle } from './handles.ts';
import { displayed, readBox } from './page-text.ts';

interface Content {
  kind: 'field' | 'ticked' | 'unticked' | 'typed' | 'comment' | 'strike-out';
  /** For a field, its value, which may be empty. For a check box, its name. For any other annotation, its text. */
  text: string;
}

export interface Annotation extends Content {
  page: number;
  /** Only for what is filled in or typed on the page. */
  rect?: Rect;
}

const [LINK, FREE_TEXT, STRIKE_OUT, POPUP, WIDGET] = [2, 3, 12, 16, 20];
const [UNKNOWN, CHECK_BOX, RADIO_BUTTON, COMBO_BOX, LIST_BOX, TEXT_FIELD] = [-1, 2, 3, 4, 5, 6];
const NOT_SHOWN = 0x02 | 0x20;
const PASSWORD = 1 << 13;

/** Those that a reader sees. Only a page with fields or typed text has to be parsed for this. */
export function annotationsOf(engine: Engine, handle: Handle): Annotation[] {
  const { document } = handle;

  const found: (Annotation & { box?: ReturnType<typeof readBox> })[] = [];
  withForm(engine, document, (form) => {
    for (let page = 1, pages = engine.FPDF_GetPageCount(document); page <= pages; page++) {
      const count = engine.EPDFPage_GetAnnotCountRaw(document, page - 1);
      for (let index = 0; index < count; index++) {
        const annotation = engine.EPDFPage_GetAnnotRaw(document, page - 1, index);
        const content = annotation ? contentOf(engine, form, annotation) : undefined;
        const isOnPage = content?.kind !== 'comment' && content?.kind !== 'strike-out';
        const box =
          content && isOnPage ? readBox(engine, (to) => engine.FPDFAnnot_GetRect(annotation, to)) : undefined;
        if (content) found.push({ ...content, page, box });
        engine.FPDFPage_CloseAnnot(annotation);
      }
    }
  });
  return found.map(({ box, ...each }) => ({ ...each, rect: box && displayed(handle.page(each.page), box) }));
}

/** PDFium reads and draws form fields only inside such an environment. */
export function withForm(engine: Engine, document: number, use: (form: number) => void): void {
  const info = engine.PDFiumExt_OpenFormFillInfo();
  const form = engine.PDFiumExt_InitFormFillEnvironment(document, info);
  use(form);
  engine.PDFiumExt_ExitFormFillEnvironment(form);
  engine.PDFiumExt_CloseFormFillInfo(info);
}

function contentOf(engine: Engine, form: number, annotation: number): Content | undefined {
  const read = (get: (to: number, size: number) => number): string => readFilledBuffer(engine, get).trim();
  const entry = (key: string): string =>
    read((to, size) => engine.FPDFAnnot_GetStringValue(annotation, key, to, size));
  const type = engine.FPDFAnnot_GetSubtype(annotation);
  if (type === LINK || type === POPUP || engine.FPDFAnnot_GetFlags(annotation) & NOT_SHOWN) return undefined;
  if (type === STRIKE_OUT) return { kind: 'strike-out', text: '' };
  if (type !== WIDGET) {
    const text = entry('Contents');
    return text ? { kind: type === FREE_TEXT ? 'typed' : 'comment', text } : undefined;
  }

  const field = engine.FPDFAnnot_GetFormFieldType(form, annotation);
  // Tools that merge PDFs often keep the fields and lose the form. A box then still has a state.
  if (field === CHECK_BOX || field === RADIO_BUTTON || (field === UNKNOWN && entry('AS'))) {
    const name = read((to, size) => engine.FPDFAnnot_GetFormFieldName(form, annotation, to, size));
    return { kind: ['', 'Off'].includes(entry('AS')) ? 'unticked' : 'ticked', text: name || entry('T') };
  }
  if (field === UNKNOWN) {
    const isText = ['Tx', 'Ch'].includes(entry('FT')) || entry('V');
    return isText ? { kind: 'field', text: entry('V').replace(/^Off$/, '') } : undefined;
  }
  const isPassword = engine.FPDFAnnot_GetFormFieldFlags(form, annotation) & PASSWORD;
  if (isPassword || ![COMBO_BOX, LIST_BOX, TEXT_FIELD].includes(field)) return undefined;
  // A list stores a code for each choice, and shows its label.
  const chosen = Array.from(
    { length: engine.FPDFAnnot_GetOptionCount(form, annotation) },
    (_, option) => option,
  )
    .filter((option) => engine.FPDFAnnot_IsOptionSelected(form, annotation, option))
    .map((option) => read((to, size) => engine.FPDFAnnot_GetOptionLabel(form, annotation, option, to, size)));
  const text =
    chosen.join(', ') || read((to, size) => engine.FPDFAnnot_GetFormFieldValue(form, annotation, to, size));
  return { kind: 'field', text };
}
