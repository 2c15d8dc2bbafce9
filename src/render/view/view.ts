// A result as its reader meets it. It is plain data in the reader's language, and every string is shown as text.
// `viewToText`, `viewToMarkdown` and `viewToPage` draw it.
import type { Finding } from '../../model/finding.ts';
import type { Count } from '../../model/measures.ts';
import type { Language } from '../../model/messages/template.ts';
import type { Outcome, Report } from '../../model/report.ts';
import type { Tone } from '../tone.ts';
import type { Words } from '../words/index.ts';

export interface View {
  language: Language;
  /** What was checked, such as a file or a suite. */
  title?: string;
  /** Absent when the result judges nothing. */
  outcome?: Outcome;
  /** What stands beside the outcome, such as "12 cases" and "2 failed". */
  counts: readonly string[];
  /** What a reader must know first, such as that the answers are not Claude's. */
  notices?: readonly string[];
  sections: readonly Section[];
  /** The answers, each named by `origin.name`. A page shows them whole, and Markdown lists their problems. */
  reports?: readonly Report[];
  /** JSON for a page's script, by element id. */
  data?: readonly [id: string, value: unknown][];
}

export type Section = MeasuresSection | BarsSection | TableSection | FindingsSection;

interface Titled {
  title?: string;
  /** A sentence under the title. */
  note?: string;
}

export interface MeasuresSection extends Titled {
  type: 'measures';
  measures: readonly Measure[];
}

/** With a `total` of 0 it is shown as not measured, never as a pass. */
export interface Measure extends Count {
  label: string;
  /** What it counts. */
  note?: string;
  /** How many of `total` could not be checked. When that is all of them, no share is shown. */
  unchecked?: number;
  /** The least share that passes, from 0 to 1. */
  threshold?: number;
}

/** A bar for each row, in the order given. On a page, charts that follow one another sit side by side. */
export interface BarsSection extends Titled {
  type: 'bars';
  rows: readonly { label: string; count: number; tone?: Tone; note?: string }[];
}

/** The first cell of each row is its heading. */
export interface TableSection extends Titled {
  type: 'table';
  columns: readonly string[];
  rows: readonly (readonly (Cell | string)[])[];
  /** How many rows the terminal and Markdown list before they count the rest. A page has them all. */
  listed?: number;
  /** A page offers this as a file. */
  csv?: { name: string; text: string };
}

export interface Cell {
  text: string;
  /** A colour and a sign. */
  tone?: Tone;
  /** A word or two after the text, such as "uncited". */
  status?: string;
  /** Lines under the text, such as its quotes, or why it has none. */
  details?: readonly string[];
  /** On a page, opens one of `reports`: at one of its citations or claims, or else with no source open. */
  link?: { report: number; citation?: number; claim?: number };
  /** On a page, makes the cell a button that opens the entry of the view's `data` that has this id. */
  opens?: string;
}

/** Each finding is shown with its rule id, its `path` and its next step. The renderer translates its messages. */
export interface FindingsSection extends Titled {
  type: 'findings';
  /** A sign before the title. */
  tone?: Tone;
  findings: readonly Finding[];
}

export const cellOf = (cell: Cell | string): Cell => (typeof cell === 'string' ? { text: cell } : cell);

/** A cell's text and status on one line: "900 (uncited)". */
export const cellText = ({ text, status }: Cell, words: Words): string =>
  text && status ? text + words.aside(status) : text || (status ?? '');
