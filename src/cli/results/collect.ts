import type { CheckedCall, ItemResult, Want } from '../../logs/check.ts';
import type { ShardMark } from '../../logs/shard-marks.ts';
import { createTally } from '../../logs/tally.ts';
import { errorIn, skippedNote, skippedReport } from '../../logs/unreadable.ts';
import { CitetrailError } from '../../model/error.ts';
import { phrase, together } from '../../model/messages/phrase.ts';
import { toJson } from '../../text/json.ts';
import type { SkipReason } from '../../traffic/calls/item.ts';
import { printError } from '../command.ts';
import { say } from '../language.ts';
import type { Output } from '../output.ts';
import type { ResultPrinter } from './many.ts';
import { createPrinter, type Format, printOne } from './printer.ts';

/** Takes a run's results, prints them, and gives its exit code. */
export interface Collector {
  want(): Want;
  add(results: readonly ItemResult[]): Promise<void>;
  readonly count: number;
  end(): Promise<number>;
}

/** Enough to show what is wrong with the input. Each also has a Report. */
export const ERRORS_SHOWN = 20;

/**
 * A single result is printed in full, so the first is held back. A shard's output is always a list, and `live` input
 * gets an answer to everything at once.
 */
export async function createCollector(
  format: Format,
  output: Output,
  { shard, live }: { shard?: ShardMark; live?: boolean } = {},
): Promise<Collector> {
  const tally = createTally();
  const skipped = new Map<SkipReason, number>();
  let printer: ResultPrinter | undefined =
    shard || live ? await createPrinter(format, output, shard) : undefined;
  let first: CheckedCall | undefined;
  let count = 0;
  let errorsShown = 0;

  function print(to: ResultPrinter, checked: CheckedCall): string {
    const { digest, report } = checked;
    if (format !== 'text' && digest.unreadable && report && errorsShown++ < ERRORS_SHOWN)
      printError(errorIn(report));
    return to.add(checked);
  }

  return {
    want: () => printer?.want() ?? 'all',
    get count() {
      return count;
    },
    async add(results) {
      let text = '';
      for (const result of results) {
        if ('skipped' in result) {
          skipped.set(result.skipped, (skipped.get(result.skipped) ?? 0) + 1);
          if (live) text += `${toJson(skippedReport(result))}\n`;
          continue;
        }
        count++;
        tally.add(result.digest);
        if (first && !printer) {
          printer = await createPrinter(format, output);
          text += print(printer, first);
        }
        if (printer) text += print(printer, result);
        else first = result;
      }
      if (text) await output.write(text);
    },
    async end() {
      const summary = tally.summary();
      const skips = skipped.size > 0 && skippedNote([...skipped].sort());
      const note = skips ? `${say(skips)}\n` : '';
      const nothing = new CitetrailError(
        'nothing-to-check',
        together(phrase(shard ? 'logs.nothing-in-shard' : 'logs.nothing-found'), skips),
        { next: phrase(summary.unreadable ? 'logs.nothing-readable' : 'logs.nothing-found.next') },
      );
      if (printer) await output.write(live ? '' : await printer.end(summary));
      else if (!first?.report) throw nothing;
      else if (first.digest.unreadable) throw errorIn(first.report);
      else await output.write(await printOne(first.report, format, output));

      if (!summary.exchanges) printError(nothing);
      else if (format === 'text') await output.write(note);
      else process.stderr.write(note);
      return summary.ok ? 0 : summary.exchanges ? 1 : 2;
    },
  };
}
