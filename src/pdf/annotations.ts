// Form values and annotations lie on top of a page, outside the text that Claude can cite.
import { type Engine, readText } from './engine.ts';

/** A form's value, text typed onto the page, a comment, or a line through text. */
export interface Annotation {
  page: number;
  text: string;
}

const [LINK, STRIKE_OUT, POPUP, WIDGET] = [2, 12, 16, 20];
const [UNKNOWN, CHECK_BOX, RADIO_BUTTON, COMBO_BOX, LIST_BOX, TEXT_FIELD] = [-1, 2, 3, 4, 5, 6];
const NOT_SHOWN = 0x02 | 0x20;
const PASSWORD = 1 << 13;

/** Those that a reader sees and that say something. No page has to be parsed for this. */
export function annotationsOf(engine: Engine, document: number): Annotation[] {
  const info = engine.PDFiumExt_OpenFormFillInfo();
  const form = engine.PDFiumExt_InitFormFillEnvironment(document, info);
  const found: Annotation[] = [];
  for (let page = 1, pages = engine.FPDF_GetPageCount(document); page <= pages; page++) {
    for (
      let index = 0, count = engine.EPDFPage_GetAnnotCountRaw(document, page - 1);
      index < count;
      index++
    ) {
      const annotation = engine.EPDFPage_GetAnnotRaw(document, page - 1, index);
      const text = annotation ? textOf(engine, form, annotation).trim() : '';
      if (text) found.push({ page, text });
      engine.FPDFPage_CloseAnnot(annotation);
    }
  }
  engine.PDFiumExt_ExitFormFillEnvironment(form);
  engine.PDFiumExt_CloseFormFillInfo(info);
  return found;
}

function textOf(engine: Engine, form: number, annotation: number): string {
  const entry = (key: string): string =>
    readText(engine, (to, size) => engine.FPDFAnnot_GetStringValue(annotation, key, to, size));
  const type = engine.FPDFAnnot_GetSubtype(annotation);
  if (type === LINK || type === POPUP || engine.FPDFAnnot_GetFlags(annotation) & NOT_SHOWN) return '';
  if (type === STRIKE_OUT) return 'a line through text';
  if (type !== WIDGET) return entry('Contents');

  const field = engine.FPDFAnnot_GetFormFieldType(form, annotation);
  // Tools that merge PDFs often keep the fields and lose the form.
  if (field === UNKNOWN) return entry('V').replace(/^Off$/, '');
  if (field === CHECK_BOX || field === RADIO_BUTTON) {
    const name = readText(engine, (to, size) =>
      engine.FPDFAnnot_GetFormFieldName(form, annotation, to, size),
    );
    return ['', 'Off'].includes(entry('AS')) ? '' : `☑ ${name}`;
  }
  const isPassword = engine.FPDFAnnot_GetFormFieldFlags(form, annotation) & PASSWORD;
  if (isPassword || ![COMBO_BOX, LIST_BOX, TEXT_FIELD].includes(field)) return '';
  return readText(engine, (to, size) => engine.FPDFAnnot_GetFormFieldValue(form, annotation, to, size));
}
