import type { PageImage, Passage } from '../model/report.ts';
import type { Pdf } from '../pdf/pdf.ts';
import { fileContent } from '../sources/content.ts';
import type { Source } from '../sources/open.ts';
import { toBase64 } from '../text/base64.ts';

/** The longer side, in pixels: sharp in a side panel, and small enough to embed. */
const SIZE = 1400;
const KEPT_PAGES = 32;

type Picture = Omit<PageImage, 'source' | 'page'>;

/** The answers in a log tend to cite the same pages of the same PDF. */
const drawn = new WeakMap<Pdf, Map<number, Picture | undefined>>();

/** One image for each page that a passage lies on. A page that would be drawn wrong has none, and a view says so. */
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
      const picture = pdf && !images.has(`${ordinal}:${page}`) && pictureOf(pdf, page);
      if (picture) images.set(`${ordinal}:${page}`, { source: ordinal, page, ...picture });
    }
  }
  return [...images.values()];
}

function pictureOf(pdf: Pdf, page: number): Picture | undefined {
  const known = drawn.get(pdf) ?? new Map<number, Picture | undefined>();
  if (known.has(page)) return known.get(page);
  const { width, height, bytes, lacksFont } = pdf.png(page, SIZE);
  const picture = lacksFont ? undefined : { width, height, url: `data:image/png;base64,${toBase64(bytes)}` };
  if (known.size >= KEPT_PAGES) known.clear();
  drawn.set(pdf, known.set(page, picture));
  return picture;
}
