import type { WrappedPdfiumModule } from '@embedpdf/pdfium';

/** PDFium's functions, and the views of its memory that its package leaves untyped. */
export type Engine = WrappedPdfiumModule & {
  pdfium: { HEAPU8: Uint8Array; HEAPU16: Uint16Array; HEAP32: Int32Array; HEAPF32: Float32Array };
};
