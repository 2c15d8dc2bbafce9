import { isInPlace, type Report } from '../model/report.ts';
import { excerpt } from '../text/excerpt.ts';
import { fragment } from './html.ts';
import { type Child, h } from './markup.ts';
import { script, styles } from './page/assets.bundle.ts';
import { sectionMarkup } from './page/figures.ts';
import { measuresOf, problemIndex, verdict } from './page/overview.ts';
import type { ReportPageOptions } from './page/sections.ts';
import { shell } from './page/shell.ts';
import { type Review, reviewOf } from './review.ts';
import { wordsFor } from './words/index.ts';

export type * from './page/sections.ts';

/** Characters of page pictures. Past this a passage is shown as text, so that the file can still be sent by mail. */
const PICTURES = 16e6;

/** One HTML file that opens offline. The options are described in `page/sections.ts`. */
export async function reportPage(options: ReportPageOptions): Promise<string> {
  const { reports, sections = [] } = options;
  const sample = reports.slice(0, 20).map((report) => report.answer.slice(0, 100));
  const words = wordsFor(options.language, sample.join(' '));
  const title = options.title ? words.term(options.title) : words.report;
  const reviews = reports.map((report) => reviewOf(report, words.tag));
  const measures = sections.find((each) => each.type === 'measures');
  const offline = reports.filter((report) => report.origin?.offline).length;
  const body = [
    h(
      'header',
      {},
      !title.startsWith(words.report) && h('p.eyebrow', {}, words.report),
      h('h1', {}, title),
      !options.withoutOutcome && verdict(reviews, options, words),
    ),
    h(
      'main',
      {},
      offline &&
        reports.length > 1 &&
        h('p.banner', { role: 'note' }, h('strong', {}, words.someOffline(offline))),
      (measures || reports.length) && sectionMarkup(measures ?? measuresOf(reports, words), words),
      problemIndex(reviews, words),
      sections.map((each) => each !== measures && sectionMarkup(each, words)),
      reports.length && h('section.answers', {}, h('h2', {}, words.answers), reviews.map(article)),
    ),
    h('footer', {}, h('p', {}, words.contents)),
  ];
  return shell({ language: words.tag, title, styles, script, body, data: embedded(reports) });
}

/** The fragment is what prints, and what shows until the script puts the viewer in its place. */
function article(review: Review, index: number): Child {
  const { origin, model, question } = review.report;
  const name = review.words.answer(index + 1);
  return h(
    'article',
    { id: `answer-${index + 1}` },
    h(
      'p.eyebrow',
      {},
      [question && name, origin?.name, !origin?.offline && model].filter(Boolean).join(' · '),
    ),
    // A question can have a whole document pasted into it.
    h((question?.length ?? 0) > 120 ? 'h3.long' : 'h3', {}, question ? excerpt(question, 300) : name),
    fragment(review, `cite-${index + 1}`),
  );
}

/** Only what the viewer shows. A page that many answers cite is stored once, and its `url` is that element's id. */
function* embedded(reports: readonly Report[]): Generator<[string, unknown]> {
  const images = new Map<string, string>();
  let size = 0;
  const idOf = (wanted: string): string => {
    const url = images.has(wanted) || size < PICTURES ? wanted : '';
    if (!images.has(url)) size += url.length;
    return images.get(url) ?? (images.set(url, `image-${images.size}`).get(url) as string);
  };
  for (const [index, report] of reports.entries()) {
    const citations = report.citations.map((each) =>
      isInPlace(each) && each.passage ? { ...each, raw: { type: each.type } } : each,
    );
    const pageImages = report.pageImages?.map((image) => ({ ...image, url: idOf(image.url) }));
    yield [
      `answer-${index + 1}-data`,
      {
        ...report,
        question: undefined,
        usage: undefined,
        rulings: undefined,
        sources: [],
        citations,
        pageImages,
      },
    ];
  }
  for (const [url, id] of images) yield [id, url];
}
