import { type Command, Option } from 'commander';
import { type AskOptions, ask, askStream } from '../../claude/ask.ts';
import type { Answered } from '../../claude/live.ts';
import { type AtomicFile, createAtomicFile } from '../../disk/write.ts';
import type { Usage } from '../../model/api.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import { isSearchTool } from '../../request/search-tool.ts';
import { toJson } from '../../text/json.ts';
import { type ApiFlags, addApiFlags, clientFor } from '../api.ts';
import { type SettingFlags, settingsOf } from '../ask-settings.ts';
import { misuse, printError } from '../command.ts';
import { addDocumentFlags, findDocuments, loaderOf } from '../documents.ts';
import {
  addCheckFlags,
  addOutputFlags,
  type CheckFlags,
  type OutputFlags,
  pairs,
  positiveInteger,
  repeated,
  verifyOptions,
} from '../flags.ts';
import { printLive } from '../live-answer.ts';
import { isStdout, withOutput } from '../output.ts';
import { refuseOverwrite } from '../overwrite.ts';
import { printNote } from '../progress.ts';
import { FORMATS, type Format, printOne } from '../results/printer.ts';
import { addSearchFlags, documentsOrIndex, type SearchFlags } from '../search.ts';

interface Flags extends OutputFlags<Format>, ApiFlags, SearchFlags, SettingFlags, CheckFlags {
  save?: string;
  instruction?: string;
  maxSteps?: number;
  repair?: boolean;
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
    .option('--beta <name>', 'switch a beta of the API on (repeatable)', repeated)
    .option('--repair', 'give an answer that fails one more turn, with the findings')
    .option(
      '--max-steps <n>',
      'the most calls for one answer, when Claude searches (default: 10)',
      positiveInteger,
    )
    .option('--cache', 'cache the documents for later questions (default with --continue)')
    .addOption(new Option('--cache-ttl <ttl>', 'cache them for this long').choices(['5m', '1h']))
    .option('--upload', 'send text and PDFs through the Files API, each only once')
    .option('--no-stream', 'wait for the whole answer');
  addCheckFlags(addOutputFlags(addSearchFlags(addDocumentFlags(addApiFlags(command))), FORMATS));
}

export async function run([question = '', ...paths]: string[], flags: Flags): Promise<number> {
  if (!paths.length && !flags.continue) throw misuse(phrase('claude.no-documents'), phrase('cli.ask-usage'));
  if (flags.keep && !flags.continue) throw misuse(phrase('cli.keep-alone'), phrase('cli.keep-alone.next'));
  if (flags.save === '-') throw misuse(phrase('cli.save-to-stdout'), phrase('cli.save-to-stdout.next'));
  // The exchange that is continued may be saved over, so it is read before that file is claimed.
  refuseOverwrite({ '--output': flags.output }, [...paths, flags.continue]);
  const settings = await settingsOf(flags);
  refuseOverwrite({ '--output': flags.output, '--save': flags.save }, (await findDocuments(paths)).files);
  const client = await clientFor(flags);
  // Offline, an upload would be gone with this process.
  const upload = flags.upload && !flags.offline;
  const hasSearched = settings.history?.tools?.some(isSearchTool);
  if (hasSearched && !paths.length) printNote(phrase('cli.earlier-results'));
  const { documents, index } = await documentsOrIndex(
    paths,
    { ...flags, search: flags.search ?? ((hasSearched && paths.length > 0) || undefined) },
    { ...settings, upload },
    (files) => loaderOf(files, flags),
  );
  const options: AskOptions = {
    ...verifyOptions({ ...flags, model: settings.model }),
    ...settings,
    client,
    question,
    documents,
    search: index?.search,
    maxSteps: flags.maxSteps,
    repair: flags.repair,
    instruction: flags.instruction,
    cache: flags.cacheTtl ?? flags.cache,
    upload,
    stream: flags.stream,
    context: flags.format === 'html',
  };

  // Both files are opened first, so that a bad path is found before the call is paid for.
  const saved = flags.save === undefined ? undefined : createAtomicFile(flags.save);
  const live = flags.stream && flags.format === 'text' && isStdout(flags.output);
  let answered: Answered | undefined;
  let isSaved = true;
  const { report } = await withOutput(flags.output, async (output) => {
    answered = live ? await printLive(askStream(options), output) : await ask(options);
    if (saved) isSaved = save(answered, saved);
    if (!live) await output.write(await printOne(answered.report, flags.format, output));
    return answered;
  }).catch(async (error) => {
    // The answer is paid for, so it goes to stdout if its file cannot take it.
    const paid = isStdout(flags.output) ? undefined : answered?.report;
    if (paid) await withOutput('-', async (output) => output.write(await printOne(paid, 'text', output)));
    throw error;
  });
  if (flags.format === 'text' && report.usage && !report.origin?.offline) printNote(usageLine(report.usage));
  return !isSaved ? 2 : report.ok ? 0 : 1;
}

/** A failure is printed and not thrown, so that the answer is still printed. */
function save({ exchange }: Answered, file: AtomicFile): boolean {
  try {
    file.write(`${toJson(exchange)}\n`);
    file.commit();
    return true;
  } catch (error) {
    printError(error);
    return false;
  }
}

function usageLine(usage: Usage): Phrase {
  const { cache_read_input_tokens: read, cache_creation_input_tokens: written } = usage;
  const counts = [
    phrase('cli.tokens-in', { count: usage.input_tokens ?? 0 }),
    ...(read ? [phrase('cli.tokens-read', { count: read })] : []),
    ...(written ? [phrase('cli.tokens-written', { count: written })] : []),
    phrase('cli.tokens-out', { count: usage.output_tokens ?? 0 }),
  ];
  return phrase('cli.tokens', { counts });
}
