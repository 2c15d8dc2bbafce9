import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { type CommandModule, printError } from './command.ts';

/** Only the command that was asked for is loaded: start-up is most of a small run. */
const commands = Object.fromEntries(
  ['verify', 'summarize', 'lint', 'inspect', 'ask', 'extract', 'gate', 'serve'].map((name) => [
    name,
    (): Promise<CommandModule> => import(`./commands/${name}.ts`),
  ]),
);

/** Returns the exit code: 0 for no error finding, 1 for at least one, 2 when it could not run. */
export async function main(args: string[]): Promise<number> {
  const program = new Command('citetrail')
    .description('Check, show and gate Claude’s citations.')
    .version(manifest.version)
    .exitOverride();
  let code = 0;
  const asked = Object.entries(commands).filter(([name]) => name === args[0]);
  try {
    for (const [name, load] of asked.length ? asked : Object.entries(commands)) {
      const { define, run } = await load();
      const command = program.command(name);
      define(command);
      command.action(async () => {
        code = await run(command.args, command.opts() as never);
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
