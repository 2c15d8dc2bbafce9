import { type Command, Option } from 'commander';
import { type AskOptions, ask, askStream } from '../../claude/ask.ts';
import type { Answered } from '../../claude/live.ts';
import { readParsed } from '../../disk/read.ts';
import { type AtomicFile, createAtomicFile } from '../../disk/write.ts';
import type { Usage } from '../../model/api.ts';
import { assertExchange, type Exchange } from '../../model/exchange.ts';
import { toHistory, trimHistory } from '../../request/history.ts';
import { parseJson, toJson } from '../../text/json.ts';
import { type ApiFlags, addApiFlags, clientFor } from '../api.ts';
import { misuse, printError } from '../command.ts';
import { addDocumentFlags, type DocumentFlags, expandFolders, loadDocuments } from '../documents.ts';
import {
  addCheckFlags,
  addOutputFlags,
  type CheckFlags,
  type OutputFlags,
  pairs,
  positiveInteger,
  verifyOptions,
} from '../flags.ts';
import { printLive } from '../live-answer.ts';
import { isStdout, withOutput } from '../output.ts';
import { refuseOverwrite } from '../overwrite.ts';
import { FORMATS, type Format, printOne } from '../results/printer.ts';

interface Flags extends OutputFlags<Format>, ApiFlags, DocumentFlags, CheckFlags {
  save?: string;
  continue?: string;
  keep?: number;
  instruction?: string;
  maxTokens?: number;
  param?: Record<string, string>;
  cache?: boolean;
  cacheTtl?: '5m' | '1h';
  upload?: boolean;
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
    .option('--no-stream', 'wait for the whole answer');
  addCheckFlags(addOutputFlags(addDocumentFlags(addApiFlags(command)), FORMATS));
}

export async function run([question = '', ...paths]: string[], flags: Flags): Promise<number> {
  if (!paths.length && !flags.continue)
    throw misuse('There is no document to ask about.', 'Run citetrail ask "QUESTION" FILE...');
  if (flags.keep && !flags.continue) throw misuse('--keep needs --continue.', 'Name the saved exchange.');
  if (flags.save === '-') throw misuse('--save cannot write the exchange over stdout.', 'Name a .json file.');
  // The exchange that is continued may be saved over, so it is read before that file is claimed.
  refuseOverwrite({ '--output': flags.output }, [...paths, flags.continue]);
  const { model, instruction, params, history } = await settingsOf(flags);
  const files = await expandFolders(paths);
  refuseOverwrite({ '--output': flags.output, '--save': flags.save }, files);
  const client = await clientFor(flags);
  const options: AskOptions = {
    ...verifyOptions({ ...flags, model }),
    client,
    question,
    documents: await loadDocuments(files, flags),
    model,
    instruction,
    params,
    history,
    cache: flags.cacheTtl ?? flags.cache,
    // Offline, an upload would be gone with this process.
    upload: flags.upload && !flags.offline,
    stream: flags.stream,
    context: flags.format === 'html',
  };

  // Both files are opened first, so that a bad path is found before the call is paid for.
  const saved = flags.save === undefined ? undefined : createAtomicFile(flags.save);
  const live = flags.stream && flags.format === 'text' && isStdout(flags.output);
  let answered: Answered | undefined;
  let isSaved = true;
  const { report } = await withOutput(flags.output, async (output) => {
    answered = live ? await printLive(askStream(options), output, flags) : await ask(options);
    if (saved) isSaved = save(answered, saved);
    if (!live) await output.write(await printOne(answered.report, flags.format, output));
    return answered;
  }).catch(async (error) => {
    // The answer is paid for, so it goes to stdout if its file cannot take it.
    const paid = isStdout(flags.output) ? undefined : answered?.report;
    if (paid) await withOutput('-', async (output) => output.write(await printOne(paid, 'text', output)));
    throw error;
  });
  if (flags.format === 'text' && report.usage && !report.origin?.offline)
    process.stderr.write(`${usageLine(report.usage)}\n`);
  return !isSaved ? 2 : report.ok ? 0 : 1;
}

/** A failure is told and not thrown, so that the answer is still printed. */
function save({ exchange, report: { rulings } }: Answered, file: AtomicFile): boolean {
  try {
    file.write(`${toJson({ ...exchange, rulings })}\n`);
    file.commit();
    return true;
  } catch (error) {
    printError(error);
    return false;
  }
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

function usageLine(usage: Usage): string {
  const cached = [
    usage.cache_read_input_tokens && `${usage.cache_read_input_tokens} read from the cache`,
    usage.cache_creation_input_tokens && `${usage.cache_creation_input_tokens} written to the cache`,
  ];
  const parts = [`${usage.input_tokens ?? 0} in`, ...cached, `${usage.output_tokens ?? 0} out`];
  return `Tokens: ${parts.filter(Boolean).join(', ')}`;
}
