import type { Command } from 'commander';
import { isSavedRun } from '../../extract/saved/format.ts';
import { digestOf } from '../../logs/digest.ts';
import { createSample } from '../../logs/sample.ts';
import { readReports } from '../../logs/saved-reports.ts';
import { createTally } from '../../logs/tally.ts';
import { errorIn, isUnreadable } from '../../logs/unreadable.ts';
import { isDecisionsFile } from '../../model/decision.ts';
import { CitetrailError } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { agreementView, summaryView } from '../../render/view/summary.ts';
import { agreementOf, createPoll } from '../../review/agreement.ts';
import { withDecisions } from '../../review/apply.ts';
import { createLedger } from '../../review/ledger.ts';
import { toJson } from '../../text/json.ts';
import { findInputs, isDataFile } from '../../traffic/files/folder.ts';
import { printError } from '../command.ts';
import { addDecisionsFlag, decisionsFor } from '../decisions.ts';
import { addEncodingFlag, addOutputFlags, type OutputFlags } from '../flags.ts';
import { chosenLanguage } from '../language.ts';
import { withOutput } from '../output.ts';
import { pathsOf, refuseOverwrite } from '../overwrite.ts';
import { progressBar } from '../progress.ts';
import { ERRORS_SHOWN } from '../results/collect.ts';
import { printView } from '../results/printer.ts';

const FORMATS = ['text', 'json', 'markdown', 'html'] as const;

interface Flags extends OutputFlags<(typeof FORMATS)[number]> {
  encoding?: string;
  decisions?: string;
}

export function define(command: Command): void {
  command
    .description('merge saved reports into one summary, and say how often people agreed with the checker')
    .argument(
      '<paths...>',
      'reports from verify --format json or jsonl (- for stdin), decisions, or saved runs',
    );
  addDecisionsFlag(addEncodingFlag(addOutputFlags(command, FORMATS)));
}

export async function run(given: string[], flags: Flags): Promise<number> {
  const { format, encoding, decisions } = flags;
  refuseOverwrite({ '--output': flags.output }, [...given, ...pathsOf(findInputs(given)).filter(isDataFile)]);
  const files = given.filter(isDecisionsFile);
  const others = given.filter((path) => !files.includes(path));
  const lines = await Promise.all([
    decisionsFor(others, decisions),
    ...files.map((file) => decisionsFor([], file)),
  ]);
  const ledger = createLedger(lines.flat());
  const paths = others.filter((path) => !isSavedRun(path) && !/\.ya?ml$/i.test(path));

  return withOutput(flags.output, async (output) => {
    const language = chosenLanguage();
    if (!paths.length) {
      const agreement = agreementOf(ledger.decisions());
      if (!agreement.length)
        throw new CitetrailError('nothing-to-check', phrase('logs.no-decision'), {
          next: phrase('logs.no-decision.next'),
        });
      await output.write(
        format === 'json'
          ? `${toJson({ formatVersion: 1, agreement }, 2)}\n`
          : await printView(agreementView(agreement, language), format, output),
      );
      return 0;
    }
    const [tally, sample, poll, progress] = [
      createTally(),
      createSample(),
      createPoll(ledger),
      progressBar(phrase('cli.reading')),
    ];
    let count = 0;
    let unreadable = 0;
    for await (const saved of readReports(paths, { encoding })) {
      const report = withDecisions(saved, ledger);
      tally.add(digestOf(report));
      sample.add(report);
      poll.add(report);
      progress.update(++count);
      if (!isUnreadable(report) || unreadable++ >= ERRORS_SHOWN) continue;
      progress.clear();
      printError(errorIn(report));
    }
    progress.clear();
    const summary = { ...tally.summary(), agreement: poll.agreement() };
    if (!summary.exchanges) {
      throw new CitetrailError('nothing-to-check', phrase('logs.no-report'), {
        next: phrase('logs.no-report.next'),
      });
    }
    const shown = format === 'text' ? [] : sample.reports();
    await output.write(
      format === 'json'
        ? `${toJson(summary, 2)}\n`
        : await printView(summaryView(summary, shown, language), format, output),
    );
    return summary.ok ? 0 : 1;
  });
}
