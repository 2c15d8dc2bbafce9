import type { Report } from '../model/report.ts';
import type { Agreement, Summary } from '../model/summary.ts';
import { viewToPage } from './page/view.ts';
import { agreementView, summaryView } from './view/summary.ts';

export const summaryPage = (summary: Summary, reports: readonly Report[]): Promise<string> =>
  viewToPage(summaryView(summary, reports));

export const agreementPage = (agreement: readonly Agreement[]): Promise<string> =>
  viewToPage(agreementView(agreement));
