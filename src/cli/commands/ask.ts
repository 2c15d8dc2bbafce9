import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { type AskOptions, ask, askStream } from '../../claude/ask.ts';
import { claudeJudge } from '../../claude/judge.ts';
import { readParsed } from '../../disk/read.ts';
import { type AtomicFile, createAtomicFile } from '../../disk/write.ts';
import { isSupported } from '../../documents/formats.ts';
import type { Usage } from '../../model/api.ts';
import { assertExchange, type Exchange } from '../../model/exchange.ts';
import type { Report } from '../../model/report.ts';
import { reportPage, toMarkdown } from '../../render/index.ts';
import type { TerminalOptions } from '../../render/terminal/layout.ts';
import { reportToText } from '../../render/terminal/report.ts';
import { toHistory, trimHistory } from '../../request/history.ts';
import { parseJson, toJson } from '../../text/json.ts';
import { type ApiFlags, addApiFlags, clientFor } from '../api.ts';
import { misuse } from '../command.ts';
import { addDocumentFlags, type DocumentFlags, loadDocuments } from '../documents.ts';
import {
  addOutputFlags,
  addSeverityFlags,
  type OutputFlags,
  pairs,
  positiveInteger,
  type SeverityFlags,
  severityOptions,
} from '../flags.ts';
import { printLive } from '../live-answer.ts';
import { withOutput } from '../output.ts';
import { refuseOverwrite } from '../overwrite.ts';

const FORMATS = ['text', 'json', 'jsonl', 'markdown', 'html'] as const;

interface Flags extends OutputFlags<(typeof FORMATS)[number]>, ApiFlags, DocumentFlags, SeverityFlags {
  save?: string;
  continue?: string;
  keep?: number;
  instruction?: string;
  maxTokens?: number;
  param?: Record<string, string>;
  cache?: boolean;
  cacheTtl?: '5m' | '1h';
  upload?: boolean;
  judge?: boolean;
  stream: boolean;
}

export function define(command: Command): void {
  command
    .description('ask about documents, and check the answer')
    .argument('<question>', 'in quotes')
    .argument('[files...]', 'documents, or folders of them')
    .option('--save <file>', 'write the exchange, for verify or --continue')
    .option('--continue <file>', 'follow up on a saved exchange')
    .option('--keep <n>', 'with --continue, keep only the last n questions', positiveInteger)
    .option('--instruction <text>', 'replace the default system prompt')
    .option(
      '--max-tokens <n>',
      'the most that thinking and the answer may take (default: 16000)',
      positiveInteger,
    )
    .option('--param <name=json>', 'set any other request parameter (repeatable)', pairs)
    .option('--cache', 'cache the documents for later questions (default with --continue)')
    .addOption(new Option('--cache-ttl <ttl>', 'cache them for this long').choices(['5m', '1h']))
    .option('--upload', 'send text and PDFs through the Files API, each only once')
    .option('--judge', 'have Claude rule on the claims too, in one more call')
    .option('--no-stream', 'wait for the whole answer');
  addSeverityFlags(addOutputFlags(addDocumentFlags(addApiFlags(command)), FORMATS));
}

export async function run([question = '', ...paths]: string[], flags: Flags): Promise<number> {
  if (!paths.length && !flags.continue)
    throw misuse('There is no document to ask about.', 'Run citetrail ask "QUESTION" FILE...');
  if (flags.keep && !flags.continue) throw misuse('--keep needs --continue.', 'Name the saved exchange.');
  refuseOverwrite({ '--output': flags.output, '--save': flags.save }, paths);
  refuseOverwrite({ '--output': flags.output }, [flags.continue]);
  const client = await clientFor(flags);
  const { model, instruction, params, history } = await settingsOf(flags);
  const options: AskOptions = {
    ...severityOptions(flags),
    client,
    question,
    documents: await loadDocuments(paths, flags),
    model,
    instruction,
    params,
    history,
    cache: flags.cacheTtl ?? flags.cache,
    // Offline, an upload would be gone with this process.
    upload: flags.upload && !flags.offline,
    stream: flags.stream,
    judge: flags.judge ? claudeJudge({ client, model }) : undefined,
    context: flags.format === 'html',
  };

  // Both files are opened first, so that a bad path is found before the call is paid for.
  const saved = flags.save === undefined ? undefined : openForExchange(flags.save);
  const { report } = await withOutput(flags.output, async (output) => {
    const live = flags.stream && flags.format === 'text' && (flags.output ?? '-') === '-';
    const answered = live ? await printLive(askStream(options), output, flags) : await ask(options);
    saved?.write(`${toJson(answered.exchange)}\n`);
    saved?.commit();
    if (!live) await output.write(await render(answered.report, flags.format, output.terminal));
    return answered;
  });
  if (flags.format === 'text' && report.usage && !report.origin?.offline)
    process.stderr.write(`${usageLine(report.usage)}\n`);
  return report.ok ? 0 : 1;
}

/** In `--save lease.pdf addendum.docx` the name was forgotten, and the lease must not be lost for it. */
function openForExchange(path: string): AtomicFile {
  if (path === '-' || (isSupported(path) && !/\.jsonl?$/i.test(path) && existsSync(path)))
    throw misuse(
      `--save cannot write the exchange over ${path === '-' ? 'stdout' : path}.`,
      'Name a .json file.',
    );
  return createAtomicFile(path);
}

/** A follow-up keeps the earlier model and parameters, unless a flag says otherwise. */
async function settingsOf(
  flags: Flags,
): Promise<Pick<AskOptions, 'model' | 'instruction' | 'params' | 'history'>> {
  const earlier = flags.continue ? await readParsed(flags.continue, parseExchange) : undefined;
  const { messages: _, system, ...inherited } = Object(earlier?.request);
  const params = {
    ...inherited,
    ...(system && flags.instruction === undefined && { system }),
    ...Object.fromEntries(Object.entries(flags.param ?? {}).map(([name, text]) => [name, parseValue(text)])),
    ...(flags.maxTokens && { max_tokens: flags.maxTokens }),
  };
  const whole = earlier && (await toHistory(earlier));
  return {
    model: flags.model ?? params.model,
    instruction: flags.instruction ?? (earlier && ''),
    params,
    history: whole && flags.keep ? trimHistory(whole, { keep: flags.keep }) : whole,
  };
}

function parseExchange(text: string): Exchange {
  const value = parseJson(text);
  assertExchange(value);
  return value;
}

/** JSON, or else a bare word such as `auto`. */
function parseValue(text: string): unknown {
  if (!/^\s*(?:[{["]|(?:-?[\d.]+|true|false|null)\s*$)/.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    throw misuse(
      `--param has a value that is not JSON: ${text}`,
      'Put the whole NAME=JSON in single quotes.',
    );
  }
}

async function render(report: Report, format: Flags['format'], terminal: TerminalOptions): Promise<string> {
  if (format === 'text') return reportToText(report, terminal);
  if (format === 'markdown') return toMarkdown(report);
  if (format === 'html') return reportPage({ reports: [report] });
  return `${toJson(report, format === 'json' ? 2 : undefined)}\n`;
}

function usageLine(usage: Usage): string {
  const cached = [
    usage.cache_read_input_tokens && `${usage.cache_read_input_tokens} read from the cache`,
    usage.cache_creation_input_tokens && `${usage.cache_creation_input_tokens} written to the cache`,
  ];
  const parts = [`${usage.input_tokens ?? 0} in`, ...cached, `${usage.output_tokens ?? 0} out`];
  return `Tokens: ${parts.filter(Boolean).join(', ')}`;
}
