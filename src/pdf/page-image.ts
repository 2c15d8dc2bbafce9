import { withForm } from './annotations.ts';
import { withMemory } from './engine.ts';
import { lacksFont } from './fonts.ts';
import type { OpenPage } from './page-text.ts';

export interface Png {
  width: number;
  height: number;
  bytes: Uint8Array;
  /** Some text is missing from the picture, because its font is neither in the PDF nor installed. */
  lacksFont: boolean;
}

const ANNOTATIONS = 0x01;
const RGBA_ORDER = 0x10;

/** The page as it is displayed, with its longer side `size` pixels long. */
export function renderPng(open: OpenPage, size: number): Png {
  const { engine, document, page } = open;
  const [pointsWide, pointsHigh] = [engine.FPDF_GetPageWidthF(page), engine.FPDF_GetPageHeightF(page)];
  const scale = size / Math.max(pointsWide, pointsHigh);
  const width = Math.max(1, Math.round(pointsWide * scale));
  const height = Math.max(1, Math.round(pointsHigh * scale));
  const bitmap = engine.FPDFBitmap_Create(width, height, 1);
  try {
    engine.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
    engine.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, ANNOTATIONS | RGBA_ORDER);
    withForm(engine, document, (form) => {
      engine.FORM_OnAfterLoadPage(page, form);
      engine.FPDF_FFLDraw(form, bitmap, page, 0, 0, width, height, 0, ANNOTATIONS | RGBA_ORDER);
      engine.FORM_OnBeforeClosePage(page, form);
    });
    return withMemory(engine, 4, (out) => {
      const length = engine.EPDF_PNG_EncodeRGBA(
        engine.FPDFBitmap_GetBuffer(bitmap),
        width,
        height,
        width * 4,
        6,
        out,
      );
      const pointer = engine.pdfium.HEAP32[out / 4] as number;
      const bytes = engine.pdfium.HEAPU8.slice(pointer, pointer + length);
      engine.pdfium.wasmExports.free(pointer);
      return { width, height, bytes, lacksFont: lacksFont(open) };
    });
  } finally {
    engine.FPDFBitmap_Destroy(bitmap);
  }
}
