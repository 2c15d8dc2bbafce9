import { dirname, join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { removeIfEmpty } from '../../claude/batches/state.ts';
import { DEFAULT_CONCURRENCY } from '../../claude/pool.ts';
import { type Run, startRun } from '../../extract/files.ts';
import { splitNames } from '../../extract/names.ts';
import { type Fields, planOf } from '../../extract/schema.ts';
import type { DateOrder } from '../../extract/values.ts';
import { OFFLINE_FIELDS } from '../../render/fields/terminal.ts';
import { harmless } from '../../render/terminal/layout.ts';
import { sha256 } from '../../text/sha256.ts';
import { type ApiFlags, addApiFlags, clientFor } from '../api.ts';
import { misuse } from '../command.ts';
import { addDocumentFlags, type DocumentFlags, expandFolders } from '../documents.ts';
import { FORMATS, type Format, rowPrinter } from '../extract/printer.ts';
import { loadSchema } from '../extract/schema-file.ts';
import {
  addOutputFlags,
  addSeverityFlags,
  type OutputFlags,
  positiveInteger,
  type SeverityFlags,
  severityOptions,
} from '../flags.ts';
import { type Output, withOutput } from '../output.ts';
import { refuseOverwrite } from '../overwrite.ts';
import { type Progress, progressBar } from '../progress.ts';

interface Flags extends OutputFlags<Format>, ApiFlags, DocumentFlags, SeverityFlags {
  fields?: string[];
  schema?: string;
  dates?: DateOrder;
  retry: boolean;
  maxTokens?: number;
  concurrency?: number;
  batch?: boolean;
  state?: string;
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
    .option('--state <folder>', 'where progress is kept for resuming (default: under .citetrail)');
  addSeverityFlags(addOutputFlags(addDocumentFlags(addApiFlags(command)), FORMATS));
}

export async function run(given: string[], flags: Flags): Promise<number> {
  const fields = flags.schema ? await loadSchema(flags.schema) : flags.fields;
  if (!fields) throw misuse('There is no field to extract.', 'Give --fields rent,deposit or --schema FILE.');
  const paths = await expandFolders(given);
  refuseOverwrite({ '--output': flags.output }, [...paths, flags.schema]);
  const client = await clientFor(flags);
  const { model, dates, retry, concurrency, encoding, ocr, maxTokens } = flags;
  // Offline answers cost nothing, so they need no batch and are never kept.
  const batch = flags.batch && !flags.offline;
  const isWorthKeeping = !flags.offline && (batch || paths.length > 1 || flags.state);
  const state = isWorthKeeping
    ? (flags.state ?? (await defaultState(given, fields, [model, client.baseURL])))
    : undefined;

  const bar = progressBar('extract');
  const onNote = (note: string): void => {
    bar.clear();
    process.stderr.write(harmless(`${note}\n`));
  };
  const started = await startRun(paths, {
    ...severityOptions(flags),
    ...{ client, fields, model, dates, retry, concurrency, encoding, ocr, batch, state, onNote },
    params: maxTokens ? { max_tokens: maxTokens } : undefined,
    context: flags.format === 'html',
    onProgress: (done, total, stage) => bar.update(done, total, `${done}/${total} ${stage}`),
  });
  try {
    const { failed, answered, offline } = await withOutput(flags.output, (output) =>
      print(started, flags, output, bar),
    );
    // Only now is nothing lost without the state.
    started.finish();
    const isElsewhere = flags.format !== 'text' || (flags.output ?? '-') !== '-';
    if (offline && isElsewhere) onNote(OFFLINE_FIELDS);
    if (failed && isElsewhere) onNote(`${failed} of ${paths.length} documents have an error.`);
    return !answered ? 2 : failed ? 1 : 0;
  } finally {
    bar.clear();
    started.close();
    if (state && !flags.state) removeIfEmpty(dirname(state));
  }
}

async function print(
  { rows }: Run,
  flags: Flags,
  output: Output,
  bar: Progress,
): Promise<Record<'failed' | 'answered' | 'offline', number>> {
  const printer = await rowPrinter(flags.format, output);
  const counts = { rows: 0, failed: 0, answered: 0, offline: 0 };
  for await (const row of rows) {
    const text = printer.add(row, counts.rows++);
    counts.failed += Number(!row.ok);
    counts.answered += Number(row.reports.length > 0);
    counts.offline += Number(row.offline === true);
    if (text && !flags.output && process.stdout.isTTY) bar.clear();
    if (text) await output.write(text);
  }
  bar.clear();
  await output.write(await printer.end());
  return counts;
}

/** The same command comes to the same folder, and another command leaves it alone. */
async function defaultState(given: string[], fields: Fields, destination: unknown): Promise<string> {
  const hash = await sha256(
    JSON.stringify([given.map((path) => resolve(path)), planOf(fields).specs, destination]),
  );
  return join('.citetrail', `extract-${hash.slice(0, 12)}`);
}
