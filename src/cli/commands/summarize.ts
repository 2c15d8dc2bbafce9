import type { Command } from 'commander';
import { digestOf } from '../../logs/digest.ts';
import { createSample } from '../../logs/sample.ts';
import { readReports } from '../../logs/saved-reports.ts';
import { createTally } from '../../logs/tally.ts';
import { errorIn, isUnreadable } from '../../logs/unreadable.ts';
import { CitetrailError } from '../../model/error.ts';
import { summaryToText } from '../../render/terminal/summary.ts';
import { toJson } from '../../text/json.ts';
import { findInputs, isDataFile } from '../../traffic/folder.ts';
import { printError } from '../command.ts';
import { addEncodingFlag, addOutputFlags, type OutputFlags } from '../flags.ts';
import { withOutput } from '../output.ts';
import { pathsOf, refuseOverwrite } from '../overwrite.ts';
import { progressBar } from '../progress.ts';
import { ERRORS_SHOWN } from '../results/collect.ts';
import { printSummary } from '../results/printer.ts';

const FORMATS = ['text', 'json', 'markdown', 'html'] as const;

interface Flags extends OutputFlags<(typeof FORMATS)[number]> {
  encoding?: string;
}

export function define(command: Command): void {
  command
    .description('merge saved reports, such as those of shards, into one summary')
    .argument('<reports...>', 'files or folders from verify --format json or jsonl; - for stdin');
  addEncodingFlag(addOutputFlags(command, FORMATS));
}

export async function run(paths: string[], { format, output, encoding }: Flags): Promise<number> {
  refuseOverwrite({ '--output': output }, [...paths, ...pathsOf(await findInputs(paths)).filter(isDataFile)]);
  return withOutput(output, async ({ write, terminal }) => {
    const [tally, sample, progress] = [createTally(), createSample(), progressBar('Reading')];
    let count = 0;
    let unreadable = 0;
    for await (const report of readReports(paths, { encoding })) {
      tally.add(digestOf(report));
      sample.add(report);
      progress.update(++count);
      if (!isUnreadable(report) || unreadable++ >= ERRORS_SHOWN) continue;
      progress.clear();
      printError(errorIn(report));
    }
    progress.clear();
    const summary = tally.summary();
    if (!summary.exchanges) {
      throw new CitetrailError('nothing-to-check', 'Found no report of a checked exchange.', {
        next: 'Give the output of citetrail verify --format json or jsonl.',
      });
    }
    if (format === 'text') await write(summaryToText(summary, terminal));
    else if (format === 'json') await write(`${toJson(summary, 2)}\n`);
    else await write(await printSummary(summary, sample.reports(), format));
    return summary.ok ? 0 : 1;
  });
}
