// Markdown and the page's scripts load on first use.
import type { Report } from '../model/report.ts';
import type { ReportPageOptions } from './page/sections.ts';
import type { Language } from './words/index.ts';

export type { Cell, ReportPageOptions, Section } from './page/sections.ts';

export interface RenderOptions {
  /** Of the labels. The default is the language of the answer. */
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
  return (await import('./page.ts')).reportPage(options);
}
