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
import type { Agreement } from '../../model/summary.ts';
import type { TerminalOptions } from '../../render/terminal/layout.ts';
import { agreementToText, summaryToText } from '../../render/terminal/summary.ts';
import { agreementOf, createPoll } from '../../review/agreement.ts';
import { withDecisions } from '../../review/apply.ts';
import { createLedger } from '../../review/ledger.ts';
import { toJson } from '../../text/json.ts';
import { findInputs, isDataFile } from '../../traffic/files/folder.ts';
import { printError } from '../command.ts';
import { addDecisionsFlag, decisionsFor } from '../decisions.ts';
import { addEncodingFlag, addOutputFlags, type OutputFlags } from '../flags.ts';
import { withOutput } from '../output.ts';
import { pathsOf, refuseOverwrite } from '../overwrite.ts';
import { progressBar } from '../progress.ts';
import { ERRORS_SHOWN } from '../results/collect.ts';
import { printSummary } from '../results/printer.ts';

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

export async function run(given: string[], { format, output, encoding, decisions }: Flags): Promise<number> {
  refuseOverwrite({ '--output': output }, [...given, ...pathsOf(await findInputs(given)).filter(isDataFile)]);
  const files = given.filter(isDecisionsFile);
  const others = given.filter((path) => !files.includes(path));
  const lines = await Promise.all([
    decisionsFor(others, decisions),
    ...files.map((file) => decisionsFor([], file)),
  ]);
  const ledger = createLedger(lines.flat());
  const paths = others.filter((path) => !isSavedRun(path) && !/\.ya?ml$/i.test(path));

  return withOutput(output, async ({ write, terminal }) => {
    if (!paths.length) {
      await write(await printAgreement(agreementOf(ledger.decisions()), format, terminal));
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
    if (format === 'text') await write(summaryToText(summary, terminal));
    else if (format === 'json') await write(`${toJson(summary, 2)}\n`);
    else await write(await printSummary(summary, sample.reports(), format));
    return summary.ok ? 0 : 1;
  });
}

/** With no reports, there is nothing else to show. */
async function printAgreement(
  agreement: Agreement[],
  format: Flags['format'],
  terminal: TerminalOptions,
): Promise<string> {
  if (!agreement.length)
    throw new CitetrailError('nothing-to-check', phrase('logs.no-decision'), {
      next: phrase('logs.no-decision.next'),
    });
  if (format === 'text') return `${agreementToText(agreement, terminal)}\n`;
  if (format === 'json') return `${toJson({ formatVersion: 1, agreement }, 2)}\n`;
  return format === 'html'
    ? (await import('../../render/summary-page.ts')).agreementPage(agreement)
    : (await import('../../render/summary-markdown.ts')).agreementMarkdown(agreement);
}
