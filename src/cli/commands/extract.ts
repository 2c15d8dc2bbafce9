import { type Command, Option } from 'commander';
import { removeIfEmpty, STATE_ROOT } from '../../claude/batches/state.ts';
import { DEFAULT_CONCURRENCY } from '../../claude/pool.ts';
import type { DateOrder } from '../../extract/answer/typed-value.ts';
import { type ExtractionRun, startRun } from '../../extract/run/files.ts';
import { isPartOfRun } from '../../extract/saved/format.ts';
import { splitNames } from '../../extract/schema/names.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { type ApiFlags, addApiFlags, clientFor } from '../api.ts';
import { misuse } from '../command.ts';
import { addDocumentFlags, type DocumentFlags, expandFolders } from '../documents.ts';
import { type FieldFormat, FORMATS, withPrinter } from '../extract/printer.ts';
import { loadSchema } from '../extract/schema-file.ts';
import { inDefaultState } from '../extract/state.ts';
import {
  addCheckFlags,
  addOutputFlags,
  type CheckFlags,
  type OutputFlags,
  positiveInteger,
  verifyOptions,
} from '../flags.ts';
import { isStdout } from '../output.ts';
import { refuseOverwrite } from '../overwrite.ts';
import { printNote, progressBar } from '../progress.ts';

interface ExtractFlags extends OutputFlags<FieldFormat>, ApiFlags, DocumentFlags, CheckFlags {
  fields?: string[];
  schema?: string;
  dates?: DateOrder;
  retry: boolean;
  maxTokens?: number;
  concurrency?: number;
  batch?: boolean;
  state?: string;
  refresh?: boolean;
  save?: string;
}

export function define(command: Command): void {
  const names = (line: string, known: string[] = []): string[] => [...known, ...splitNames(line)];
  command
    .description('extract fields, each with its checked quote: one row a document')
    .argument('<files...>', 'documents, or folders of them')
    .option('--fields <names>', 'the fields, with commas between them', names)
    .addOption(
      new Option('--schema <file>', 'typed fields: JSON Schema in JSON or YAML, or a module').conflicts(
        'fields',
      ),
    )
    .addOption(
      new Option('--dates <order>', 'how the documents write 03/04/2026').choices([
        'day-first',
        'month-first',
      ]),
    )
    .option('--no-retry', 'do not ask again for the fields that fail')
    .option(
      '--max-tokens <n>',
      'the most that thinking and an answer may take (default: 16000)',
      positiveInteger,
    )
    .option(
      '--concurrency <n>',
      `how many calls to make at once (default: ${DEFAULT_CONCURRENCY})`,
      positiveInteger,
    )
    .option('--batch', 'use Message Batches: half the price, answers within a day')
    .option(
      '--state <folder>',
      'where answers are kept, so that none is paid for twice (default: under .citetrail)',
    )
    .option('--save <folder>', 'keep the whole run, for "review" and "export"')
    .option('--refresh', 'ask afresh, though answers were kept');
  addCheckFlags(addOutputFlags(addDocumentFlags(addApiFlags(command)), FORMATS));
}

export async function run(given: string[], flags: ExtractFlags): Promise<number> {
  const fields = flags.schema ? await loadSchema(flags.schema) : flags.fields;
  if (!fields) throw misuse(phrase('extract.no-fields'), phrase('extract.no-fields.flags'));
  // A run that is saved among the documents is not one of them.
  const paths = (await expandFolders(given)).filter((path) => !isPartOfRun(path));
  refuseOverwrite({ '--output': flags.output }, [...paths, flags.schema]);
  const client = await clientFor(flags);
  const { model, dates, retry, concurrency, encoding, ocr, maxTokens, refresh, save } = flags;
  // Offline answers cost nothing, so they need no batch and are never kept.
  const batch = flags.batch && !flags.offline;
  const bar = progressBar(phrase('extract.progress'));
  const start = (state?: string): Promise<ExtractionRun> =>
    startRun(paths, {
      ...verifyOptions(flags),
      ...{ client, fields, model, dates, retry, concurrency, encoding, ocr, batch, state, refresh, save },
      params: maxTokens ? { max_tokens: maxTokens } : undefined,
      context: flags.format === 'html',
      onNote: printNote,
      onProgress: (done, total, stage) =>
        bar.update(done, total, phrase(`extract.progress.${stage}`, { done, total })),
    });
  const started = await (flags.offline || flags.state
    ? start(flags.offline ? undefined : flags.state)
    : inDefaultState({ paths: given, fields, destination: [model, client.baseURL] }, start).catch((error) => {
        // One call is not worth refusing to run in a folder that cannot be written.
        if (batch || paths.length > 1 || Object(error).code !== 'unwritable-output') throw error;
        return start();
      }));
  try {
    let [failed, answered, offline] = [0, 0, false];
    await withPrinter(
      { format: flags.format, output: flags.output, specs: started.specs },
      async (printer) => {
        for await (const row of started.rows) {
          failed += Number(!row.ok);
          answered += row.reports.length;
          offline ||= row.offline === true;
          await printer.add(row);
        }
      },
    );
    const isElsewhere = flags.format !== 'text' || !isStdout(flags.output);
    if (offline && isElsewhere) printNote(phrase('extract.offline'));
    if (failed && isElsewhere) printNote(phrase('extract.some-failed', { failed, total: paths.length }));
    return !answered ? 2 : failed ? 1 : 0;
  } finally {
    bar.clear();
    started.close();
    removeIfEmpty(STATE_ROOT);
  }
}
