import type { Agreement, Summary } from '../../model/summary.ts';
import { agreementView, summaryView } from '../view/summary.ts';
import type { TextOptions } from './layout.ts';
import { viewToText } from './view.ts';

export const summaryToText = (summary: Summary, options: TextOptions = {}): string =>
  viewToText(summaryView(summary, [], options.language), options);

export const agreementToText = (agreement: readonly Agreement[], options: TextOptions = {}): string =>
  viewToText(agreementView(agreement, options.language), options).trimEnd();
