import { type Command, Option } from 'commander';
import type { SeverityOptions } from '../model/finding.ts';
import type { Judge } from '../model/judge.ts';
import { phrase } from '../model/messages/phrase.ts';
import type { VerifyOptions } from '../verify/verify.ts';
import type { ApiFlags } from './api.ts';
import { readerProgress } from './progress.ts';
import { badValue } from './usage.ts';

export interface OutputFlags<Format extends string = string> {
  format: Format;
  output?: string;
}

export interface SeverityFlags {
  strict?: boolean;
  rule?: Record<string, string>;
}

/** The flags of a command that checks answers. */
export interface CheckFlags extends SeverityFlags {
  reader?: string;
  judge?: boolean;
  judgeModel?: string;
  retrievalTool?: string[];
}

/** The first format is the default. */
export function addOutputFlags(command: Command, formats: readonly string[]): Command {
  return command
    .addOption(
      new Option('-f, --format <format>', 'how to print the result').choices(formats).default(formats[0]),
    )
    .option('-o, --output <file>', 'write the result to a file');
}

export function addSeverityFlags(command: Command): Command {
  return command
    .option('--strict', 'make warnings errors, and fail an answer that needs review')
    .option('--rule <id=severity>', 'set a rule to error, warning or note (repeatable)', pairs);
}

export function addReaderFlag(command: Command): Command {
  return command.option(
    '--reader <model>',
    'the local model that reads claims: off, small, a hub id or a folder (default: CITETRAIL_READER)',
  );
}

/** Includes the severity flags. */
export function addCheckFlags(command: Command): Command {
  return addReaderFlag(addSeverityFlags(command))
    .option('--judge', 'have Claude rule on every claim that is not word for word')
    .addOption(new Option('--judge-model <name>', 'the model that judges').implies({ judge: true }))
    .option(
      '--retrieval-tool <name>',
      'a tool that retrieves, so that its answers need citations (repeatable)',
      repeated,
    );
}

export function addEncodingFlag(command: Command): Command {
  return command.option('--encoding <name>', 'the encoding of text files that are not UTF-8');
}

/** The library checks the ids and severities. */
export function severityOptions({ strict, rule }: SeverityFlags): SeverityOptions {
  return { strict, rules: rule as SeverityOptions['rules'] };
}

export function verifyOptions(flags: CheckFlags & ApiFlags): VerifyOptions {
  return {
    ...severityOptions(flags),
    reader: flags.reader,
    judge: flags.judge ? judgeFor(flags) : undefined,
    retrievalTools: flags.retrievalTool,
    onReaderProgress: readerProgress(),
  };
}

/** The SDK loads, and a key is needed, only once there is a claim with no stored ruling. */
function judgeFor(flags: CheckFlags & ApiFlags): Judge {
  const load = async (): Promise<Judge> => {
    const [{ clientFor }, { claudeJudge }] = await Promise.all([
      import('./api.ts'),
      import('../claude/judge.ts'),
    ]);
    return claudeJudge({ client: await clientFor(flags), model: flags.judgeModel ?? flags.model });
  };
  let loaded: Promise<Judge> | undefined;
  return async (items) => {
    loaded ??= load();
    return (await loaded)(items);
  };
}

export function repeated(argument: string, earlier: string[] = []): string[] {
  return [...earlier, argument];
}

/** Collects a repeatable `NAME=VALUE`. */
export function pairs(argument: string, known: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(argument) ?? [];
  if (!name || !value) throw badValue(phrase('cli.write-as-pair'));
  return { ...known, [name]: value };
}

export function positiveInteger(argument: string): number {
  if (!/^[1-9]\d*$/.test(argument)) throw badValue(phrase('cli.whole-number'));
  return Number(argument);
}

export function portOf(argument: string): number {
  if (!/^\d+$/.test(argument) || Number(argument) > 65535) throw badValue(phrase('cli.port-number'));
  return Number(argument);
}
