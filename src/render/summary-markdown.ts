import type { Report } from '../model/report.ts';
import type { Agreement, Summary } from '../model/summary.ts';
import { viewToMarkdown } from './markdown/view.ts';
import { agreementView, summaryView } from './view/summary.ts';

export const summaryMarkdown = (summary: Summary, reports: readonly Report[]): string =>
  viewToMarkdown(summaryView(summary, reports));

export const agreementMarkdown = (agreement: readonly Agreement[]): string =>
  viewToMarkdown(agreementView(agreement));
