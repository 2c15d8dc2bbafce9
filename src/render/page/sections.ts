export type { ReportPageOptions } from '../view/reports.ts';
export type { Cell, FindingsSection, Section, TableSection } from '../view/view.ts';
export type Measure = Omit<import('../view/view.ts').Measure, 'unchecked'>;
