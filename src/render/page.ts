import { fragment } from './html.ts';
import { h, serialize } from './markup.ts';
import { sectionMarkup } from './page/figures.ts';
import type { ReportPageOptions } from './page/sections.ts';
import { reviewOf } from './review.ts';
import { wordsFor } from './words/index.ts';

export type * from './page/sections.ts';

/** One HTML file that opens offline. The options are described in `page/sections.ts`. */
export async function reportPage({
  title,
  reports,
  sections = [],
  language,
}: ReportPageOptions): Promise<string> {
  const words = wordsFor(language, reports[0]?.answer);
  const answers = reports.map((report, index) =>
    h(
      'article',
      { id: `answer-${index + 1}` },
      h('h3', {}, report.question),
      fragment(reviewOf(report, words.tag), `cite-${index + 1}`),
    ),
  );
  const head = h('head', {}, h('meta', { charset: 'utf-8' }), h('title', {}, title ?? words.report));
  const body = h(
    'body',
    {},
    h('h1', {}, title ?? words.report),
    sections.map((each) => sectionMarkup(each, words)),
    answers,
  );
  return `<!doctype html>${serialize(h('html', { lang: words.tag }, head, body))}\n`;
}
