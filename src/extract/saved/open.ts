import { join } from 'node:path';
import { readParsed } from '../../disk/read.ts';
import { isRecord } from '../../model/api.ts';
import { CitetrailError, located } from '../../model/error.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import type { Report } from '../../model/report.ts';
import { tryJson } from '../../text/json.ts';
import type { Policy } from '../../verify/support/support.ts';
import {
  ANSWERS_FOLDER,
  type Answers,
  answersFile,
  isSavedRun,
  RUN_FILE,
  RUN_VERSION,
  type RunHeader,
  type SavedRow,
} from './format.ts';

export interface SavedRun extends Pick<RunHeader, 'specs' | 'dates' | 'strict'> {
  folder: string;
  /** As they were checked, with no decision applied. */
  rows: SavedRow[];
  /** The calls behind one row. With `context`, the Reports have the text around each quote, and page images. */
  answers(index: number, options?: { context?: boolean }): Promise<Answers>;
}

const damaged = (problem: Phrase): CitetrailError =>
  new CitetrailError('invalid-run', problem, { next: phrase('extract.damaged.next') });

/** Opens what `extract --save` wrote. Nothing is asked, and nothing is checked again. */
export async function openRun(folder: string): Promise<SavedRun> {
  if (!isSavedRun(folder))
    throw located(
      folder,
      new CitetrailError('invalid-run', phrase('extract.not-a-run'), {
        next: phrase('extract.not-a-run.next'),
      }),
    );
  const { header, rows } = await readParsed(join(folder, RUN_FILE), parseRun);
  const { specs, dates, strict } = header;
  return {
    ...{ folder, specs, dates, strict, rows },
    async answers(index, { context } = {}) {
      if (rows[index]?.sha256 === undefined) return { exchanges: [], reports: [] };
      const answers = await readParsed(answersFile(folder, header, index), parseAnswers);
      return context ? { ...answers, reports: await withContext(answers) } : answers;
    },
  };
}

function parseRun(text: string): { header: RunHeader; rows: SavedRow[] } {
  const [first, ...rest] = text
    .split('\n')
    .flatMap((line, index) => (line.trim() ? { value: tryJson(line), number: index + 1 } : []));
  const header: RunHeader = Object(first?.value);
  if (header.kind !== 'citetrail-run') throw damaged(phrase('extract.not-a-run'));
  if (header.formatVersion !== RUN_VERSION)
    throw new CitetrailError(
      'invalid-run',
      phrase('extract.run-version', { version: String(JSON.stringify(header.formatVersion)) }),
      { next: phrase('extract.upgrade') },
    );
  if (!Array.isArray(header.specs) || !ANSWERS_FOLDER.test(header.answers))
    throw damaged(phrase('extract.damaged-header'));
  const isRow = (row: unknown): boolean =>
    isRecord(row) &&
    typeof row.document === 'string' &&
    isRecord(row.data) &&
    Array.isArray(row.findings) &&
    header.specs.every(({ name }) => Array.isArray(Object(row.fields)[name]?.citations));
  const bad = rest.find(({ value }) => !isRow(value));
  if (bad) throw damaged(phrase('extract.damaged-line', { line: bad.number }));
  if (rest.length !== header.documents)
    throw damaged(phrase('extract.rows-missing', { rows: rest.length, documents: String(header.documents) }));
  return { header, rows: rest.map(({ value }) => value as SavedRow) };
}

function parseAnswers(text: string): Answers {
  const answers: Answers = Object(tryJson(text));
  if (!Array.isArray(answers.exchanges) || answers.reports?.length !== answers.exchanges.length)
    throw damaged(phrase('extract.damaged'));
  return answers;
}

const NO_CLAIMS: Policy = async () => ({ claims: [], findings: [], rulings: [], statesFacts: false });

/** Only the quotes are looked up again. The verdicts stay those of the run. */
async function withContext({ exchanges, reports }: Answers): Promise<Report[]> {
  const { verifyWith } = await import('../../verify/verify.ts');
  return Promise.all(
    exchanges.map(async (exchange, index) => {
      const { citations, pageImages } = await verifyWith(NO_CLAIMS, exchange, { context: true });
      return { ...(reports[index] as Report), citations, pageImages };
    }),
  );
}
