import { type Command, InvalidArgumentError, Option } from 'commander';
import type { SeverityOptions } from '../model/finding.ts';

export interface OutputFlags<Format extends string = string> {
  format: Format;
  output?: string;
}

export interface SeverityFlags {
  strict?: boolean;
  rule?: Record<string, string>;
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
    .option('--strict', 'make warnings errors')
    .option('--rule <id=severity>', 'set a rule to error, warning or note (repeatable)', pairs);
}

export function addEncodingFlag(command: Command): Command {
  return command.option('--encoding <name>', 'the encoding of text files that have no BOM (default: utf-8)');
}

/** The library checks the ids and severities. */
export function severityOptions({ strict, rule }: SeverityFlags): SeverityOptions {
  return { strict, rules: rule as SeverityOptions['rules'] };
}

/** Collects a repeatable `NAME=VALUE`. */
export function pairs(argument: string, known: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(argument) ?? [];
  if (!name || !value) throw new InvalidArgumentError('Write it as NAME=VALUE.');
  return { ...known, [name]: value };
}

export function positiveInteger(argument: string): number {
  if (!/^[1-9]\d*$/.test(argument)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(argument);
}
