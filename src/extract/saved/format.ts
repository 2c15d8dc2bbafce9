import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Exchange } from '../../model/exchange.ts';
import type { FieldSpec, Row } from '../../model/field.ts';
import type { Report } from '../../model/report.ts';
import type { DateOrder } from '../answer/typed-value.ts';

// A saved run is a folder. `run.jsonl` has a header, and then a small row for each document. The exchanges, which hold
// whole documents, lie in one file each, so that opening a run reads none of them.

export const RUN_VERSION = 1;
export const RUN_FILE = 'run.jsonl';
export const ANSWERS_FOLDER = /^answers-[\da-f]{8}$/;

export interface RunHeader {
  formatVersion: number;
  kind: 'citetrail-run';
  documents: number;
  /** The folder of this save's answers. Each save has a new one, so the earlier run is whole until the last moment. */
  answers: string;
  specs: FieldSpec[];
  dates?: DateOrder;
  strict?: boolean;
}

export interface SavedRow extends Omit<Row, 'reports'> {
  /** Of the document as it was sent. Absent when it got no answer. */
  sha256?: string;
}

export interface Answers {
  exchanges: Exchange[];
  reports: Report[];
}

export const answersFile = (run: string, { answers }: RunHeader, index: number): string =>
  join(run, answers, `${index}.json`);

export const isSavedRun = (path: string): boolean => existsSync(join(path, RUN_FILE));

/** Is it one of a run's own files, or the decisions beside them? */
export function isPartOfRun(path: string): boolean {
  const folder = dirname(path);
  return (
    ANSWERS_FOLDER.test(basename(folder)) ||
    (/^(?:run|decisions)\.jsonl$/.test(basename(path)) && isSavedRun(folder))
  );
}
