import { viewToPage } from './page/view.ts';
import { type ReportPageOptions, reportsView } from './view/reports.ts';

export type * from './page/sections.ts';

export const reportPage = (options: ReportPageOptions): Promise<string> => viewToPage(reportsView(options));
