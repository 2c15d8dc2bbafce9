import type { PageImage, Passage } from '../model/report.ts';
import { fileContent } from '../sources/content.ts';
import type { Source } from '../sources/open.ts';
import { toBase64 } from '../text/base64.ts';

/** The longer side, in pixels: sharp in a side panel, and small enough to embed. */
const SIZE = 1400;

/** One image for each page that a passage lies on. */
export async function pageImages(
  passages: readonly Passage[],
  sources: readonly Source[],
): Promise<PageImage[]> {
  const images = new Map<string, PageImage>();
  for (const { source: ordinal = -1, pages = [] } of passages) {
    const source = sources[ordinal];
    if (!source || !pages.length) continue;
    const pdf = source.info.scan ? (await fileContent(source.info.scan)).pdf : source.pdf;
    for (const { page } of pages) {
      if (!pdf || images.has(`${ordinal}:${page}`)) continue;
      const { width, height, bytes } = pdf.png(page, SIZE);
      const url = `data:image/png;base64,${toBase64(bytes)}`;
      images.set(`${ordinal}:${page}`, { source: ordinal, page, width, height, url });
    }
  }
  return [...images.values()];
}
