import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { CitetrailError } from '../../model/error.ts';
import { assertSeverities } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { findingsToText } from '../../render/terminal/findings.ts';
import { lapseFinding } from '../../review/apply.ts';
import { decisionsBeside } from '../../review/beside.ts';
import { openDecisions } from '../../review/file.ts';
import { misuse, printError } from '../command.ts';
import { addByFlag, addDecisionsFlag, deciderName } from '../decisions.ts';
import { addCheckFlags, addEncodingFlag, type CheckFlags, portOf, verifyOptions } from '../flags.ts';
import { chosenLanguage, say } from '../language.ts';
import { printNote, progressBar } from '../progress.ts';
import { ERRORS_SHOWN } from '../results/collect.ts';
import { badValue } from '../usage.ts';

interface ReviewFlags extends CheckFlags {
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

export async function run([path = '']: string[], flags: ReviewFlags): Promise<number> {
  if (!existsSync(path)) throw misuse(phrase('review.no-file', { path }), phrase('review.no-file.next'));
  const checks = verifyOptions(flags);
  assertSeverities(checks);
  const decisionsPath = flags.decisions ?? decisionsBeside(path);
  const file = openDecisions(decisionsPath);
  // Read now, so that a damaged file is refused before a long log is checked.
  const ledger = file.ledger();

  const { openMaterial, createQueue, startReview } = await import('../../workbench/review/index.ts');
  const progress = progressBar(phrase('cli.checking'));
  let errors = 0;
  const material = await openMaterial(path, {
    checks,
    encoding: flags.encoding,
    onProgress: progress.update,
    onError: (error) => errors++ < ERRORS_SHOWN && printError(error),
  }).finally(progress.clear);
  if (flags.decisions !== undefined && material.kind === 'suite')
    throw misuse(
      phrase('review.suite-decisions', { path: decisionsBeside(path) }),
      phrase('review.suite-decisions.next'),
    );
  if (errors) printNote(phrase('review.unread', { count: errors }));
  if (!material.items.length) {
    throw new CitetrailError('nothing-to-check', phrase('review.empty', { path }), {
      next: phrase('review.empty.next'),
    });
  }
  const queue = createQueue(material.items, ledger, flags.sample);
  const lapsed = queue.lapsed(ledger).map(lapseFinding);
  if (lapsed.length) printNote(findingsToText(lapsed.slice(0, ERRORS_SHOWN), { language: chosenLanguage() }));
  if (lapsed.length > ERRORS_SHOWN) printNote(phrase('review.all-lapsed', { count: lapsed.length }));

  const settings = { path, by: deciderName(flags), kind: material.kind, language: chosenLanguage() };
  const { url, server } = await startReview({ material, queue, file }, settings, flags.port);
  process.stdout.write(`${say(phrase('review.address', { url }))}\n`);
  printNote(phrase('review.running', { path: decisionsPath }));
  await once(server, 'close');
  return 0;
}

function countOf(argument: string): number {
  if (!/^\d+$/.test(argument)) throw badValue(phrase('review.not-a-count'));
  return Number(argument);
}
