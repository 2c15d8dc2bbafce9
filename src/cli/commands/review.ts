import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { CitetrailError } from '../../model/error.ts';
import { applySeverities } from '../../model/finding.ts';
import { findingsToText } from '../../render/terminal/findings.ts';
import { lapseFinding } from '../../review/apply.ts';
import { decisionsBeside } from '../../review/beside.ts';
import { openDecisions } from '../../review/file.ts';
import { misuse, printError } from '../command.ts';
import { addByFlag, addDecisionsFlag, nameOf } from '../decisions.ts';
import { addCheckFlags, addEncodingFlag, type CheckFlags, portOf, verifyOptions } from '../flags.ts';
import { printNote, progressBar } from '../progress.ts';
import { ERRORS_SHOWN } from '../results/collect.ts';

interface Flags extends CheckFlags {
  port: number;
  by?: string;
  decisions?: string;
  sample?: number;
  encoding?: string;
}

export function define(command: Command): void {
  command
    .description('accept, reject or correct doubtful claims and fields, with the source beside each')
    .argument('<path>', 'a run from extract --save, a gate suite, or a log')
    .option('-p, --port <number>', 'the port on 127.0.0.1; 0 for any free one', portOf, 4748)
    .option(
      '--sample <n>',
      'how many passed items to mix in (default: one for ten doubtful, at least 5)',
      countOf,
    );
  addEncodingFlag(addCheckFlags(addDecisionsFlag(addByFlag(command))));
}

export async function run([path = '']: string[], flags: Flags): Promise<number> {
  if (!existsSync(path))
    throw misuse(`${path}: There is no such file.`, 'Give a saved run, a gate suite or a log.');
  const checks = verifyOptions(flags);
  applySeverities([], checks);
  const decisionsPath = flags.decisions ?? decisionsBeside(path);
  const file = openDecisions(decisionsPath);
  // Read now, so that a damaged file is refused before a long log is checked.
  const ledger = file.ledger();

  const { openMaterial, createQueue, startReview } = await import('../../workbench/review/index.ts');
  const progress = progressBar('Checking');
  let errors = 0;
  const material = await openMaterial(path, {
    checks,
    encoding: flags.encoding,
    onProgress: progress.update,
    onError: (error) => errors++ < ERRORS_SHOWN && printError(error),
  }).finally(progress.clear);
  if (flags.decisions !== undefined && material.kind === 'suite')
    throw misuse(`A suite keeps its decisions in ${decisionsBeside(path)}.`, 'Leave --decisions out.');
  if (errors) printNote(`${errors} could not be read, and ${errors > 1 ? 'are' : 'is'} not in the review.`);
  if (!material.items.length) {
    throw new CitetrailError('nothing-to-check', `${path} has no claim or field to review.`, {
      next: 'Give a run from extract --save, a gate suite with its recordings, or a log of cited answers.',
    });
  }
  const queue = createQueue(material.items, ledger, flags.sample);
  const lapsed = queue.lapsed(ledger).map(lapseFinding);
  if (lapsed.length) printNote(findingsToText(lapsed.slice(0, ERRORS_SHOWN)));
  if (lapsed.length > ERRORS_SHOWN) printNote(`In all, ${lapsed.length} decisions have lapsed.`);

  const settings = { path, by: nameOf(flags), kind: material.kind };
  const { url, server } = await startReview({ material, queue, file }, settings, flags.port);
  process.stdout.write(`The review is at ${url}\n`);
  printNote(
    `Keep that address to yourself. Each decision is saved at once in ${decisionsPath}. Press Ctrl-C to stop.`,
  );
  await once(server, 'close');
  return 0;
}

function countOf(argument: string): number {
  if (!/^\d+$/.test(argument)) throw new InvalidArgumentError('Give a whole number, 0 or more.');
  return Number(argument);
}
