import type { Rect } from '../model/geometry.ts';
import { phrase } from '../model/messages/phrase.ts';
import { type Annotation, annotationsOf } from './annotations.ts';
import { discardEngine, loadEngine, readFilledBuffer } from './engine.ts';
import { damagedPdf, forgetHandles, type Handle, handleFor } from './handles.ts';
import { type Graphics, graphicsOf } from './page-graphics.ts';
import { type Png, renderPng } from './page-image.ts';
import { boundedText, type Glyphs, glyphs, lineRects } from './page-text.ts';

/** Pages are numbered by their position in the file, from 1. Each is read when it is first asked for. */
export interface Pdf {
  readonly pageCount: number;
  /** True also when it opens without a password. */
  readonly encrypted: boolean;
  text(page: number): string;
  glyphs(page: number): Glyphs;
  rects(page: number, glyphIndexes: readonly number[]): Rect[];
  graphics(page: number): Graphics;
  label(page: number): string | undefined;
  annotations(): Annotation[];
  /** `turns` are quarter turns clockwise from how the page is displayed. */
  png(page: number, size: number, turns?: number): Png;
}

export async function openPdf(source: Uint8Array): Promise<Pdf> {
  const engine = await loadEngine();
  // A view of its own, so that two openings never share a handle.
  const bytes = source.subarray();
  const use = <T>(read: (handle: Handle) => T): T => {
    try {
      return read(handleFor(engine, bytes));
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      discardEngine();
      forgetHandles();
      throw damagedPdf(phrase('pdf.unreadable'), error);
    }
  };
  const texts = new Map<number, string>();
  const text = (page: number): string => {
    const found = texts.get(page) ?? use((handle) => boundedText(handle.page(page)));
    texts.set(page, found);
    return found;
  };
  return {
    pageCount: use(({ document }) => engine.FPDF_GetPageCount(document)),
    encrypted: use(({ document }) => engine.FPDF_GetSecurityHandlerRevision(document) >= 0),
    text,
    glyphs(page) {
      const bounded = text(page);
      return use((handle) => glyphs(handle.page(page), bounded));
    },
    rects: (page, indexes) => use((handle) => lineRects(handle.page(page), indexes)),
    graphics: (page) => use((handle) => graphicsOf(handle.page(page))),
    png: (page, size, turns = 0) =>
      use((handle) => {
        const open = handle.page(page);
        if (!turns) return renderPng(open, size);
        const rotation = engine.FPDFPage_GetRotation(open.page);
        engine.FPDFPage_SetRotation(open.page, (rotation + turns) % 4);
        const png = renderPng(open, size);
        engine.FPDFPage_SetRotation(open.page, rotation);
        return png;
      }),
    label: (page) =>
      use(({ document }) =>
        readFilledBuffer(engine, (to, size) => engine.FPDF_GetPageLabel(document, page - 1, to, size)),
      ) || undefined,
    annotations: () => use((handle) => annotationsOf(engine, handle)),
  };
}
