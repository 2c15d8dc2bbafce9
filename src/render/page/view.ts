import { translated } from '../../model/messages/translate.ts';
import { isInPlace, type Report } from '../../model/report.ts';
import { excerpt } from '../../text/excerpt.ts';
import { fragment } from '../html.ts';
import { type Child, h } from '../markup.ts';
import { banners, outcomeLine } from '../parts.ts';
import { type Review, reviewOf } from '../review.ts';
import { findingIn, reportIn } from '../translate.ts';
import { PICTURES } from '../view/limits.ts';
import type { Section, View } from '../view/view.ts';
import { wordsFor } from '../words/index.ts';
import { script, styles } from './assets.bundle.ts';
import { sectionMarkup } from './figures.ts';
import { withFileNames, withoutFolders } from './file-names.ts';
import { filterForm } from './filter.ts';
import { problemIndex } from './problem-index.ts';
import { shell } from './shell.ts';

/** One HTML file that opens offline: the outcome, the measures, every problem as a link, the rest, and the answers. */
export async function viewToPage(given: View): Promise<string> {
  const view = withFileNames(given);
  const { language, outcome, counts, notices = [], sections, reports = [] } = view;
  const words = wordsFor(language);
  const title = view.title || words.report;
  const reviews = reports
    .map((report) => reportIn(language, report, translated))
    .map((report) =>
      reviewOf({ ...report, findings: report.findings.map(withoutFolders) }, language, translated),
    );
  const measures = sections.find((each) => each.type === 'measures');
  const markupOf = (section: Section): Child => {
    if (section.type !== 'findings') return sectionMarkup(section, words);
    const findings = section.findings.map((each) => withoutFolders(findingIn(language, each, translated)));
    return findings.length && sectionMarkup({ ...section, findings }, words);
  };
  const body = [
    h(
      'header',
      {},
      view.title && h('p.eyebrow', {}, words.report),
      h('h1', {}, title),
      outcome && outcomeLine(outcome, counts, words),
    ),
    h(
      'main',
      {},
      banners(notices),
      measures && markupOf(measures),
      filterForm(reviews, words),
      problemIndex(reviews, words),
      sections.map((each) => each !== measures && markupOf(each)),
      reports.length && h('section.answers', {}, h('h2', {}, words.answers), reviews.map(article)),
    ),
    h('footer', {}, h('p', {}, words.contents)),
  ];
  const data = [...embedded(reviews.map(({ report }) => report)), ...(view.data ?? [])];
  return shell({ language: words.tag, title, styles, script, body, data });
}

/** The fragment is what prints, and what shows until the script puts the viewer in its place. */
function article(review: Review, index: number): Child {
  const { origin, model, question } = review.report;
  const name = review.words.answer(index + 1);
  return h(
    'article',
    { id: `answer-${index + 1}`, 'data-outcome': review.outcome },
    h(
      'p.eyebrow',
      {},
      [origin?.name ?? (question && name), !origin?.offline && model].filter(Boolean).join(' · '),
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
        ids: undefined,
        rulings: undefined,
        sources: [],
        citations,
        pageImages,
      },
    ];
  }
  for (const [url, id] of images) yield [id, url];
}
