import type { PageImage, Passage } from '../../model/report.ts';
import type { Pdf } from '../../pdf/pdf.ts';
import { fileContent } from '../../sources/content.ts';
import type { Source } from '../../sources/open.ts';
import { toBase64 } from '../../text/base64.ts';

/** The longer side, in pixels: sharp in a side panel, and small enough to embed. */
const SIZE = 1400;
/** A picture takes up to a tenth of a second and half a megabyte. Past either limit, passages are shown as text. */
const MOST = { pages: 48, characters: 14e6 };

interface Picture {
  /** Absent when the page would be drawn wrong. */
  image?: Omit<PageImage, 'source' | 'page'>;
}

const LEFT_OUT = { width: 0, height: 0, url: '' };

/** The answers in a log tend to cite the same pages of the same PDF. */
const drawn = new WeakMap<Pdf, Map<number, Picture>>();

interface Budget {
  pictures: Set<Picture>;
  characters: number;
}

const emptyBudget = (): Budget => ({ pictures: new Set(), characters: 0 });

let shared: Budget | undefined;

/** Makes the limits on page images apply to all later reports together, for a process that puts them in one page. */
export function sharePictureBudget(): void {
  shared ??= emptyBudget();
}

/** One image for each page that a passage lies on. A page that would be drawn wrong has none, and a view says so. */
export async function pageImages(
  passages: readonly Passage[],
  sources: readonly Source[],
): Promise<PageImage[]> {
  const budget = shared ?? emptyBudget();
  const images = new Map<string, PageImage>();
  for (const { source: ordinal = -1, pages = [] } of passages) {
    const source = sources[ordinal];
    if (!source || !pages.length) continue;
    const pdf = source.info.scan ? (await fileContent(source.info.scan)).pdf : source.pdf;
    for (const { page } of pages) {
      const picture = pdf && !images.has(`${ordinal}:${page}`) && pictureWithin(budget, pdf, page);
      if (picture) images.set(`${ordinal}:${page}`, { source: ordinal, page, ...picture });
    }
  }
  return [...images.values()];
}

function pictureWithin(budget: Budget, pdf: Pdf, page: number): Picture['image'] {
  const known = drawn.get(pdf) ?? new Map<number, Picture>();
  const earlier = known.get(page);
  if (earlier && budget.pictures.has(earlier)) return earlier.image;
  if (budget.pictures.size >= MOST.pages || budget.characters >= MOST.characters) return LEFT_OUT;
  const picture = earlier ?? draw(pdf, page);
  if (known.size >= MOST.pages) known.clear();
  drawn.set(pdf, known.set(page, picture));
  budget.pictures.add(picture);
  budget.characters += picture.image?.url.length ?? 0;
  return picture.image;
}

function draw(pdf: Pdf, page: number): Picture {
  const { width, height, bytes, lacksFont } = pdf.png(page, SIZE);
  return lacksFont ? {} : { image: { width, height, url: `data:image/png;base64,${toBase64(bytes)}` } };
}
