// Markdown and the page's scripts load on first use.
import type { Report } from '../model/report.ts';
import type { ReportPageOptions } from './view/reports.ts';
import type { Language } from './words/index.ts';

export type { ReportPageOptions } from './view/reports.ts';
export type { Cell, Section } from './view/view.ts';

export interface RenderOptions {
  /** Of all but the answer and its sources. The default is the language of the answer. */
  language?: Language;
}

/** The answer as GFM, with a footnote for each passage and its problems listed. */
export async function toMarkdown(report: Report, options: RenderOptions = {}): Promise<string> {
  return (await import('./markdown/report.ts')).markdown(report, options.language);
}

/** A safe fragment that needs no script. `idPrefix` starts its ids; by default it differs from answer to answer. */
export async function toHtml(
  report: Report,
  options: RenderOptions & { idPrefix?: string } = {},
): Promise<string> {
  return (await import('./html.ts')).html(report, options);
}

/** A whole HTML file that opens offline. */
export async function reportPage(options: ReportPageOptions): Promise<string> {
  const [{ viewToPage }, { reportsView }] = await Promise.all([
    import('./page/view.ts'),
    import('./view/reports.ts'),
  ]);
  return viewToPage(reportsView(options));
}
