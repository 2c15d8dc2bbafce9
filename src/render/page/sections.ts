// What a command gives to `reportPage`. All of it is plain data, and every string is shown as text.
import type { Finding } from '../../model/finding.ts';
import type { Count } from '../../model/measures.ts';
import type { Outcome, Report } from '../../model/report.ts';
import type { Tone } from '../review.ts';
import type { Language } from '../words/index.ts';

export interface ReportPageOptions {
  title?: string;
  /** Verified with `context: true`. Each is headed by its `question`, and named by `origin.name`. May be empty. */
  reports: readonly Report[];
  /** Shown in this order, between the summary and the answers. */
  sections?: readonly Section[];
  /**
   * The outcome at the top. By default it is the worst of the reports, the measures and the sections' findings. Give
   * it when the page holds only a sample, or follows another rule, as a gate's does.
   */
  outcome?: Outcome;
  /** Decides only whether the page has failed. */
  ok?: boolean;
  /** For a page that judges nothing. */
  withoutOutcome?: boolean;
  /** Of the labels. The default is the language of the answers. */
  language?: Language;
}

export type Section = MeasuresSection | BarsSection | TableSection | FindingsSection;

interface Titled {
  title?: string;
  /** A sentence under the title. */
  note?: string;
}

/** Large figures side by side. The first such section replaces the measures that the page works out from `reports`. */
export interface MeasuresSection extends Titled {
  type: 'measures';
  measures: readonly Measure[];
}

/** With a `total` of 0 it is shown as not measured, never as a pass. */
export interface Measure extends Count {
  label: string;
  /** The least share that passes, from 0 to 1. */
  threshold?: number;
  note?: string;
}

/** A bar for each row, in the order given. Charts that follow one another sit side by side. */
export interface BarsSection extends Titled {
  type: 'bars';
  rows: readonly { label: string; count: number; tone?: Tone }[];
}

/** The first cell of each row is its heading. */
export interface TableSection extends Titled {
  type: 'table';
  columns: readonly string[];
  rows: readonly (readonly (Cell | string)[])[];
}

export interface Cell {
  text: string;
  /** 'good', 'warning', 'error' or 'unchecked': a colour and a sign. */
  tone?: Tone;
  /** A word or two under the text, such as "uncited". */
  status?: string;
  /** Opens an answer in the viewer: an index into `reports`, and perhaps one into that report's `citations`. */
  link?: { report: number; citation?: number };
}

/** Findings that belong to no report. Each is headed by its `path`. Those of `reports` are listed without this. */
export interface FindingsSection extends Titled {
  type: 'findings';
  findings: readonly Finding[];
}
