import { withMemory } from './engine.ts';
import type { OpenPage } from './page-text.ts';

/** What a page shows apart from text. */
export interface Graphics {
  /** The share of the page that its images cover. */
  imageShare: number;
  /** How many line and curve segments are drawn. Letters that were turned into outlines make many. */
  segments: number;
}

const [PATH, IMAGE, FORM] = [2, 3, 5];

/** Reads the page's objects, which is far cheaper than decoding its images. */
export function graphicsOf({ engine, page }: OpenPage): Graphics {
  let segments = 0;
  const holdsImage = (object: number): boolean => {
    const type = engine.FPDFPageObj_GetType(object);
    if (type === PATH) segments += engine.FPDFPath_CountSegments(object);
    if (type !== FORM) return type === IMAGE;
    return Array.from({ length: engine.FPDFFormObj_CountObjects(object) }, (_, index) =>
      holdsImage(engine.FPDFFormObj_GetObject(object, index)),
    ).includes(true);
  };
  let area = 0;
  for (let index = 0, count = engine.FPDFPage_CountObjects(page); index < count; index++) {
    const object = engine.FPDFPage_GetObject(page, index);
    if (!holdsImage(object)) continue;
    area += withMemory(engine, 16, (to) => {
      engine.FPDFPageObj_GetBounds(object, to, to + 4, to + 8, to + 12);
      const [left = 0, bottom = 0, right = 0, top = 0] = engine.pdfium.HEAPF32.subarray(to / 4, to / 4 + 4);
      return (right - left) * (top - bottom);
    });
  }
  const pageArea = engine.FPDF_GetPageWidthF(page) * engine.FPDF_GetPageHeightF(page);
  return { imageShare: Math.min(1, area / pageArea), segments };
}
