import { extname, join } from 'node:path';
import { type Command, Option } from 'commander';
import { RUN_FILE } from '../../extract/saved/format.ts';
import { openRun, rowWithDecisions } from '../../extract/saved/index.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { shownOutcome } from '../../model/summary.ts';
import { createLedger } from '../../review/ledger.ts';
import { addDecisionsFlag, decisionsFor } from '../decisions.ts';
import { type FieldFormat, withPrinter } from '../extract/printer.ts';
import { refuseOverwrite } from '../overwrite.ts';
import { printNote } from '../progress.ts';

const FORMATS: FieldFormat[] = ['csv', 'xlsx', 'json', 'jsonl', 'html', 'text'];

interface ExportFlags {
  format?: FieldFormat;
  output?: string;
  decisions?: string;
}

export function define(command: Command): void {
  command
    .description('write out a saved run, with the decisions on it; no call is made')
    .argument('<run>', 'the folder that "extract --save" wrote')
    .addOption(
      new Option(
        '-f, --format <format>',
        'how to write it (default: by the ending of --output, or csv)',
      ).choices(FORMATS),
    )
    .option('-o, --output <file>', 'write the result to a file');
  addDecisionsFlag(command);
}

export async function run([folder = '']: string[], flags: ExportFlags): Promise<number> {
  const ending = extname(flags.output ?? '').toLowerCase();
  const format = flags.format ?? FORMATS.find((each) => `.${each}` === ending) ?? 'csv';
  refuseOverwrite({ '--output': flags.output }, [join(folder, RUN_FILE)]);
  if (format === 'html') (await import('../../verify/position/page-images.ts')).sharePictureBudget();
  const saved = await openRun(folder);
  const ledger = createLedger(await decisionsFor([folder], flags.decisions));
  const rows = saved.rows.map((row) => rowWithDecisions(row, saved, ledger));

  await withPrinter(
    { format, output: flags.output, specs: saved.specs, hasDecisions: true },
    async (printer) => {
      for (const [index, row] of rows.entries()) {
        const reports = printer.showsAnswers(row)
          ? (await saved.answers(index, { context: true })).reports
          : [];
        await printer.add({ ...row, reports });
      }
    },
  );

  if (rows.some(({ offline }) => offline)) printNote(phrase('extract.offline'));
  const lapsed = rows.flatMap(({ findings }) => findings.filter(({ rule }) => rule === 'decision-lapsed'));
  if (lapsed.length) printNote(phrase('extract.lapsed', { count: lapsed.length }));
  const documents = new Set(rows.map(({ document }) => document));
  const strays = ledger.decisions().filter(({ kind, scope }) => kind === 'field' && !documents.has(scope));
  if (strays[0]) printNote(phrase('extract.strays', { count: strays.length, document: strays[0].scope }));
  const count = (wanted: string): number => rows.filter((row) => shownOutcome(row) === wanted).length;
  if (count('passed') < rows.length)
    printNote(
      phrase('extract.left-open', {
        total: rows.length,
        failed: count('failed'),
        review: count('review'),
        folder,
      }),
    );
  return count('failed') ? 1 : 0;
}
