import { normalize } from 'node:path';
import type { Command } from 'commander';
import type { LogJob } from '../../logs/check.ts';
import { checkInputs } from '../../logs/run.ts';
import type { Shard } from '../../logs/shard.ts';
import type { ShardMark } from '../../logs/shard-marks.ts';
import { assertSeverities } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { harmless } from '../../render/terminal/layout.ts';
import type { TraceEntry } from '../../stream/assembler.ts';
import { sha256 } from '../../text/sha256.ts';
import { findInputs } from '../../traffic/files/folder.ts';
import { clockOf } from '../../verify/sources/clock.ts';
import { misuse } from '../command.ts';
import { addDecisionsFlag, decisionsFor } from '../decisions.ts';
import {
  addCheckFlags,
  addEncodingFlag,
  addOutputFlags,
  type CheckFlags,
  type OutputFlags,
  pairs,
  positiveInteger,
  verifyOptions,
} from '../flags.ts';
import { readLocalCopies } from '../local-copies.ts';
import { inlineLess } from '../optimizer.ts';
import { isStdout, withOutput } from '../output.ts';
import { pathsOf, refuseOverwrite } from '../overwrite.ts';
import { contentOf } from '../own-output.ts';
import { progressBar } from '../progress.ts';
import { createCollector } from '../results/collect.ts';
import { FORMATS, type Format } from '../results/printer.ts';
import { badValue } from '../usage.ts';

interface Flags extends OutputFlags<Format>, CheckFlags {
  request?: string;
  response?: string;
  source?: Record<string, string>;
  encoding?: string;
  trace?: boolean;
  now?: string;
  shard?: Shard;
  threads?: number;
  state?: string;
  decisions?: string;
}

export function define(command: Command): void {
  command
    .description('check saved traffic; only --judge calls the API')
    .argument('[paths...]', 'exchanges, logs, cassettes, HAR files or folders of them; - for stdin')
    .option('--request <file>', 'a request body, or the requests of a batch, with --response')
    .option('--response <file>', 'its response: JSON, a stream, or the results of the batch')
    .option(
      '--source <N=file>',
      'a local copy of document N; --encoding then applies to it alone (repeatable)',
      pairs,
    )
    .option('--now <date>', 'the date that validUntil is compared with, such as 2026-03-01 (default: today)')
    .option('--trace', 'log each stream event to stderr')
    .option('--shard <i/n>', 'check only part i of n; merge the parts with summarize', shardOf)
    .option('--state <folder>', 'where --judge keeps its rulings (default: .citetrail)')
    .option('--threads <n>', 'how many threads check (default: up to 3, for large input)', positiveInteger);
  addDecisionsFlag(addEncodingFlag(addCheckFlags(addOutputFlags(command, FORMATS))));
}

export async function run(paths: string[], flags: Flags): Promise<number> {
  const { request, response, source, format, shard, trace } = flags;
  if (!request !== !response || !request === !paths.length)
    throw misuse(phrase('logs.paths-or-pair'), phrase('logs.paths-or-pair.next'));
  const inputs = request && response ? [{ request, response }] : findInputs(paths);
  // An earlier report in a folder is passed over, so it may be replaced.
  const replaces = flags.output && contentOf(flags.output) === 'result';
  refuseOverwrite({ '--output': flags.output }, [
    ...paths,
    ...(replaces ? [] : pathsOf(inputs)),
    request,
    response,
    ...Object.values(source ?? {}),
  ]);
  const job: LogJob = {
    options: {
      // The judge is asked about the whole input in a first pass, so no single check calls it.
      ...verifyOptions({ ...flags, judge: false }),
      sources: source && (await readLocalCopies(source, flags.encoding)),
      // One clock for the whole run, so that every thread judges alike.
      now: new Date(clockOf(flags.now)),
      context: format === 'html',
      trace: trace ? printTrace : undefined,
    },
    decisions: await decisionsFor(paths, flags.decisions),
    json: format === 'json' || format === 'jsonl',
  };
  // A wrong --rule is refused now, rather than once for every exchange.
  assertSeverities(job.options);

  // A program may keep this process open, and wait for the answer to each line before it writes the next.
  const live = format === 'jsonl' && paths.join() === '-' && isStdout(flags.output) && !shard && !flags.judge;

  inlineLess();
  return withOutput(flags.output, async (output) => {
    const progress = progressBar(phrase('cli.checking'));
    const mark = shard && (await markOf(shard, [...paths, request ?? '']));
    const results = await createCollector(format, output, { shard: mark, live });
    const batches = checkInputs(inputs, job, {
      // A source in a legacy encoding is common, and the JSON beside it is still UTF-8.
      encoding: source ? undefined : flags.encoding,
      shard,
      live,
      threads: trace ? 1 : flags.threads,
      want: results.want,
      judge: flags.judge
        ? async (items) => (await import('../log-rulings.ts')).rulingsFor(items, job.options, flags)
        : undefined,
      onProgress: live
        ? undefined
        : (read, total) => progress.update(read, total, phrase('logs.exchanges', { count: results.count })),
    });
    try {
      for await (const outcomes of batches) await results.add(outcomes);
    } finally {
      progress.clear();
    }
    return results.end();
  });
}

async function markOf(shard: Shard, paths: string[]): Promise<ShardMark> {
  const names = paths.map((path) => normalize(path).replaceAll('\\', '/').replace(/\/$/, ''));
  return { ...shard, run: (await sha256(JSON.stringify(names))).slice(0, 12) };
}

function shardOf(argument: string): Shard {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(argument)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) throw badValue(phrase('logs.not-a-shard'));
  return { index, count };
}

function printTrace({ event, block, textLength, citations, replayed }: TraceEntry): void {
  const state = block === undefined ? '' : `block=${block} text=${textLength} citations=${citations}`;
  process.stderr.write(
    `${`${harmless(event).padEnd(20)} ${state}${replayed ? ' (replayed)' : ''}`.trimEnd()}\n`,
  );
}
