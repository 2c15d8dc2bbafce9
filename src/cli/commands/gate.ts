import { type Command, Option } from 'commander';
import { createAtomicFile } from '../../disk/write.ts';
import { gate } from '../../gate/gate.ts';
import type { GateReport } from '../../gate/report.ts';
import { gateView } from '../../gate/view/view.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { harmless, type TerminalOptions } from '../../render/terminal/layout.ts';
import { viewToText } from '../../render/terminal/view.ts';
import { languageOf } from '../../render/words/index.ts';
import { toJson } from '../../text/json.ts';
import { type ApiFlags, addApiFlags, clientFor } from '../api.ts';
import { misuse } from '../command.ts';
import { addByFlag, deciderName } from '../decisions.ts';
import {
  addCheckFlags,
  addOutputFlags,
  type CheckFlags,
  type OutputFlags,
  positiveInteger,
  repeated,
  verifyOptions,
} from '../flags.ts';
import { chosenLanguage, say } from '../language.ts';
import { inlineLess } from '../optimizer.ts';
import { withOutput } from '../output.ts';
import { refuseOverwrite } from '../overwrite.ts';
import { printNote, progressBar } from '../progress.ts';

const RENDERERS = {
  text: (report, terminal) => viewToText(gateView(report, chosenLanguage()), terminal),
  json: (report) => `${toJson(report, 2)}\n`,
  junit: async (report) => (await import('../../gate/view/junit.ts')).gateToJunit(report, chosenLanguage()),
  markdown: async (report) =>
    (await import('../../render/markdown/view.ts')).viewToMarkdown(gateView(report, chosenLanguage())),
  html: toPage,
} satisfies Record<string, (report: GateReport, terminal: TerminalOptions) => string | Promise<string>>;

interface Flags extends OutputFlags<keyof typeof RENDERERS>, CheckFlags, ApiFlags {
  init?: boolean;

  record?: boolean;
  refresh?: boolean;
  live?: boolean;
  batch?: boolean;
  search?: boolean;
  concurrency?: number;
  repeat?: number;
  filter?: string[];
  baseline?: string;
  exchanges?: string;
  from?: string;
  accept?: string[];
  reason?: string;
  by?: string;
}

export function define(command: Command): void {
  command
    .description('check that a suite of questions is still answered with evidence')
    .argument('[suite]', 'a suite in YAML or JSON', 'suite.yaml')
    .addOption(new Option('--init', 'write a starter suite').conflicts(['record', 'live']))

    .addOption(
      new Option('--record', 'call the API for recordings that are missing or stale').conflicts('live'),
    )
    .option('--refresh', 'with --record: ask again for the others too')
    .option('--live', 'call the API, and store nothing')
    .option('--batch', 'send unstreamed calls as Message Batches, at half the price')
    .option('--search', 'have Claude search the documents (default: when they do not fit in one request)')
    .option('--concurrency <n>', 'how many calls at once (default: 4)', positiveInteger)
    .option('--repeat <n>', 'take n samples of each case, and give its pass rate', positiveInteger)
    .option('--filter <pattern>', 'only cases of this kind, or whose id has this text (repeatable)', repeated)
    .option('--baseline <report>', 'fail if anything got worse since an earlier --format json')
    .option('--exchanges <file>', 'also write every exchange, whole, as JSON Lines for verify')
    .addOption(
      new Option('--from <log>', 'write a new suite from the answers that did not pass').conflicts([
        'init',
        'record',
        'live',
        'accept',
      ]),
    )
    .option('--accept <case>', 'accept the open claims of this case, with --reason (repeatable)', repeated)
    .option('--reason <text>', 'why they are accepted');
  addCheckFlags(addOutputFlags(addApiFlags(addByFlag(command)), Object.keys(RENDERERS)));
}

export async function run([path = 'suite.yaml']: string[], flags: Flags): Promise<number> {
  if (flags.init) return init(path, flags);
  if (flags.from)
    return (await import('../gate-from.ts')).suiteFromLog(path, flags.from, verifyOptions(flags));
  if (!flags.accept && (flags.reason ?? flags.by) !== undefined)
    throw misuse(phrase('gate.accept.needed'), phrase('gate.accept.needed.next'));
  const accept = flags.accept && { cases: flags.accept, reason: flags.reason ?? '', by: deciderName(flags) };
  inlineLess();
  const { format, offline, refresh, batch, model, concurrency, repeat, filter, baseline } = flags;
  refuseOverwrite({ '--output': flags.output, '--exchanges': flags.exchanges }, [path, baseline]);
  // What a target logs must not get into the report.
  globalThis.console = new console.Console(process.stderr);
  return withOutput(flags.output, async (output) => {
    const exchanges = flags.exchanges === undefined ? undefined : createAtomicFile(flags.exchanges);
    const [progress, indexing] = [progressBar(phrase('gate.name')), progressBar(phrase('cli.indexing'))];
    const report = await gate(path, {
      ...verifyOptions(flags),
      ...{ offline, refresh, batch, model, concurrency, repeat, filter, baseline, accept },
      search: flags.search,
      onIndexProgress: ({ done, total }) => indexing.update(done, total),
      mode: flags.record ? 'record' : flags.live ? 'live' : 'replay',
      client: () => clientFor(flags),
      context: format === 'html',
      onProgress: progress.update,
      onNote: printNote,
      onExchange: exchanges && ((exchange) => exchanges.write(`${toJson(exchange)}\n`)),
    }).finally(() => [indexing, progress].map((bar) => bar.clear()));
    exchanges?.commit();
    if (report.offline && (format !== 'text' || flags.output)) printNote(phrase('gate.offline'));
    await output.write(await RENDERERS[format](report, output.terminal));
    return report.ok ? 0 : 1;
  });
}

async function toPage(report: GateReport): Promise<string> {
  const { viewToPage } = await import('../../render/page/view.ts');
  // A case whose recording is stale has no answer, so the questions tell the language.
  const questions = report.cases.slice(0, 20).map(({ question }) => question.slice(0, 100));
  return viewToPage(gateView(report, languageOf(chosenLanguage(), questions.join(' '))));
}

async function init(path: string, { model }: Flags): Promise<number> {
  const [suite, document] = (await import('../../gate/starter.ts')).writeStarter(
    path,
    chosenLanguage() ?? 'en',
    model,
  );
  const gate = `citetrail gate ${/^[\p{L}\d_./\\:-]+$/u.test(suite) ? suite : `"${suite}"`}`;
  const lines = [
    `${say(phrase('gate.wrote-starter', { suite, document }))}\n`,
    `  ${gate} --live --offline   ${say(phrase('gate.starter.offline'))}`,
    `  ${gate} --live             ${say(phrase('gate.starter.live'))}`,
    `  ${gate} --record           ${say(phrase('gate.starter.record'))}`,
  ];
  process.stdout.write(harmless(`${lines.join('\n')}\n`));
  return 0;
}
