import { parseArgs } from 'node:util';
import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { phrase } from '../model/messages/phrase.ts';
import { readerSetting } from '../model/reader.ts';
import { harmless } from '../render/terminal/layout.ts';
import { type CommandModule, printError } from './command.ts';
import { chooseLanguage, chosenLanguage, LANGUAGES } from './language.ts';
import { printNote } from './progress.ts';
import { sayUsageError } from './usage.ts';

/** Start-up is most of a small run, so each command loads when it is asked for. */
const commands: Record<string, () => Promise<CommandModule>> = {
  verify: () => import('./commands/verify.ts'),
  summarize: () => import('./commands/summarize.ts'),
  lint: () => import('./commands/lint.ts'),
  inspect: () => import('./commands/inspect.ts'),
  ask: () => import('./commands/ask.ts'),
  extract: () => import('./commands/extract.ts'),
  export: () => import('./commands/export.ts'),
  gate: () => import('./commands/gate.ts'),
  review: () => import('./commands/review.ts'),
  serve: () => import('./commands/serve.ts'),
  models: () => import('./commands/models.ts'),
};

/** Returns the exit code: 0 for no error finding, 1 for at least one, 2 when it could not run. */
export async function main(args: string[]): Promise<number> {
  process.stdout.on('error', stopWriting);
  // Read ahead of the other flags, since a mistake in one of them is reported in this language.
  const early = parseArgs({ args, options: { language: { type: 'string' } }, strict: false });
  await chooseLanguage(LANGUAGES.find((each) => each === early.values.language));
  const program = new Command('citetrail')
    .description('Check, show and gate Claude’s citations.')
    .version(manifest.version)
    .addOption(new Option('--language <code>', 'the language of messages and pages').choices(LANGUAGES))
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      outputError: (text, write) => write(harmless(chosenLanguage() === 'zh' ? sayUsageError(text) : text)),
    })
    .exitOverride();
  let code = 0;
  const asked = Object.entries(commands).filter(([name]) => name === early.positionals[0]);
  try {
    for (const [name, load] of asked.length ? asked : Object.entries(commands)) {
      const loaded = await load();
      const command = program.command(name);
      loaded.define(command);
      command.action(async () => {
        await setUp(command);
        code = await loaded.run(command.args, command.opts() as never);
      });
    }
    await program.parseAsync(args, { from: 'user' });
    return code;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode ? 2 : 0;
    printError(error);
    return 2;
  }
}

/** A closed pipe, as after `| head`, needs no message. But the run did not finish, so it must not exit with 0. */
function stopWriting(error: NodeJS.ErrnoException): never {
  if (error.code !== 'EPIPE') printNote(phrase('cli.cannot-write-stdout', { said: error.message }));
  process.exit(2);
}

async function setUp(command: Command): Promise<void> {
  const { format, reader } = command.opts();
  if (format === 'html') (await import('../verify/position/page-images.ts')).sharePictureBudget();
  // A name that is no reader is refused now, before an answer is paid for.
  const setting = command.options.some(({ long }) => long === '--reader') && readerSetting(reader);
  if (setting && setting !== 'off') (await import('../reader/catalogue.ts')).modelFor(setting, 'other');
}
