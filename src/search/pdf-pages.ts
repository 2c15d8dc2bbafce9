import type { Landmark, SourceInfo } from '../model/document.ts';
import { loadEngine, withMemory } from '../pdf/engine.ts';
import { handleFor } from '../pdf/handles.ts';
import { fileContent } from '../sources/content.ts';
import { toBase64 } from '../text/base64.ts';
import type { Cut } from './cut.ts';

/** What a viewer needs to show a chunk on its page: a box for each line, and the page itself. */
export async function onItsPages({ blocks, map }: Cut, bytes: Uint8Array): Promise<SourceInfo> {
  const { body } = await fileContent(bytes);
  const boxed = map.flatMap((mark): Landmark[] => {
    // The text of a scan or a filled form has its boxes already.
    if (!mark.page || mark.rect) return [mark];
    const found = body?.check(blocks[mark.start] ?? '', { start: mark.page, end: mark.page + 1 });
    const rects = found?.location.pages?.find(({ page }) => page === mark.page)?.rects ?? [];
    return rects.length ? rects.map((rect) => ({ ...mark, rect })) : [mark];
  });
  const pages = new Set(map.flatMap(({ page }) => page ?? []));
  return { map: boxed, scan: toBase64(await withOnly(pages, bytes)) };
}

/** An Exchange should not hold a whole PDF for each chunk. Blank pages stand in for the rest, so that page numbers stay right. */
async function withOnly(pages: ReadonlySet<number>, bytes: Uint8Array): Promise<Uint8Array> {
  const engine = await loadEngine();
  const original = handleFor(engine, bytes);
  const copy = engine.FPDF_CreateNewDocument();
  const writer = engine.PDFiumExt_OpenFileWriter();
  try {
    for (let page = 1, last = Math.max(...pages); page <= last; page++) {
      if (pages.has(page)) engine.FPDF_ImportPages(copy, original.document, `${page}`, page - 1);
      else engine.FPDF_ClosePage(engine.FPDFPage_New(copy, page - 1, 1, 1));
    }
    engine.PDFiumExt_SaveAsCopy(copy, writer);
    const size = engine.PDFiumExt_GetFileWriterSize(writer);
    return withMemory(engine, size, (pointer) => {
      engine.PDFiumExt_GetFileWriterData(writer, pointer, size);
      return engine.pdfium.HEAPU8.slice(pointer, pointer + size);
    });
  } finally {
    engine.PDFiumExt_CloseFileWriter(writer);
    engine.FPDF_CloseDocument(copy);
    original.close();
  }
}
