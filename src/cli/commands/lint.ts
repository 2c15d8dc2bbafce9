import { type Command, Option } from 'commander';
import { displayName, readParsed } from '../../disk/read.ts';
import { type ApiRequest, isRecord } from '../../model/api.ts';
import { located } from '../../model/error.ts';
import { type Finding, hasError } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { Severity } from '../../model/rules/rule.ts';
import { findingsToText } from '../../render/terminal/findings.ts';
import { palette, type TerminalOptions } from '../../render/terminal/layout.ts';
import { paintOutcome } from '../../render/terminal/outcome.ts';
import { lint } from '../../request/lint.ts';
import type { Platform } from '../../request/models.ts';
import { parseJson, toJson } from '../../text/json.ts';
import { misuse } from '../command.ts';
import {
  addEncodingFlag,
  addOutputFlags,
  addSeverityFlags,
  type OutputFlags,
  type SeverityFlags,
  severityOptions,
} from '../flags.ts';
import { chosenLanguage, say } from '../language.ts';
import { withOutput } from '../output.ts';
import { refuseOverwrite } from '../overwrite.ts';

interface Flags extends OutputFlags<'text' | 'json'>, SeverityFlags {
  apiVersion?: string;
  platform?: Platform;
  countTokens?: boolean;
  encoding?: string;
}

export function define(command: Command): void {
  command
    .description('check a request before it is sent')
    .argument('<file>', 'a request body or a saved exchange; - for stdin')
    .option('--api-version <date>', 'the anthropic-version that your client sends (default: 2026-10-21)')
    .addOption(
      new Option('--platform <name>', 'where it is sent (default: told from the model)').choices([
        'anthropic',
        'bedrock',
        'vertex',
      ]),
    )
    .option('--count-tokens', 'it is sent to the token-counting endpoint');
  addEncodingFlag(addSeverityFlags(addOutputFlags(command, ['text', 'json'])));
}

export async function run([path = '-']: string[], flags: Flags): Promise<number> {
  const { apiVersion, platform } = flags;
  refuseOverwrite({ '--output': flags.output }, [path]);
  const value = await readParsed(path, parseJson, flags.encoding);
  const saved = isRecord(value) && isRecord(value.request) ? value : { request: value, sources: [] };
  if (!Array.isArray(Object(saved.request).messages))
    throw located(
      displayName(path),
      misuse(phrase('request.no-messages'), phrase('request.no-messages.next')),
    );
  // An exchange notes its betas in the request, although they were sent as the header.
  const request = saved === value ? { ...Object(saved.request), betas: undefined } : value;
  const findings = await lint(request as ApiRequest, {
    ...severityOptions(flags),
    apiVersion,
    platform,
    endpoint: flags.countTokens ? 'count_tokens' : undefined,
    sources: Array.isArray(saved.sources) ? saved.sources.map(Object) : [],
  });
  const ok = !hasError(findings);
  await withOutput(flags.output, ({ write, terminal }) =>
    write(`${flags.format === 'json' ? toJson({ ok, findings }, 2) : toText(findings, terminal)}\n`),
  );
  return ok ? 0 : 1;
}

function toText(findings: Finding[], terminal: TerminalOptions): string {
  const count = (wanted: Severity): number => findings.filter(({ severity }) => severity === wanted).length;
  const totals = phrase('request.lint-totals', { errors: count('error'), warnings: count('warning') });
  const language = chosenLanguage();
  const outcome = hasError(findings) ? 'failed' : 'passed';
  const summary = `${paintOutcome(outcome, palette(terminal.color), language)}  ${say(totals)}`;
  return [findingsToText(findings, { ...terminal, language }), summary].filter(Boolean).join('\n\n');
}
