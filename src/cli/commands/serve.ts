import { once } from 'node:events';
import type { Command } from 'commander';
import { CitetrailError } from '../../model/error.ts';
import { applySeverities } from '../../model/finding.ts';
import { addApiFlags, clientFor } from '../api.ts';
import { misuse } from '../command.ts';
import { addDocumentFlags } from '../documents.ts';
import { addCheckFlags, portOf, verifyOptions } from '../flags.ts';
import { addSearchFlags, type SearchFlags } from '../search.ts';
import { addServiceFlags, type ServiceFlags } from '../service/flags.ts';
import { shelfOf } from '../shelf.ts';

interface Flags extends ServiceFlags, SearchFlags {}

export function define(command: Command): void {
  command
    .description(
      'open the workbench: drop files, ask, and click through to the sources; or, with --api, a service',
    )
    .argument('[files...]', 'documents to start with, or folders of them')
    .option('-p, --port <number>', 'the port; 0 for any free one', portOf, 4747);
  addServiceFlags(addCheckFlags(addSearchFlags(addDocumentFlags(addApiFlags(command)))));
}

export async function run(files: string[], flags: Flags): Promise<number> {
  if (flags.api && files.length)
    throw misuse('The service takes no files.', 'Send each call with its documents, or leave --api out.');
  if (flags.api) return (await import('../service/run.ts')).runService(flags);
  if (flags.host !== undefined || flags.maxBody || flags.maxQueue)
    throw misuse(
      '--host, --max-body and --max-queue need --api.',
      'The workbench listens only on 127.0.0.1.',
    );
  const { port, model } = flags;
  const checks = verifyOptions(flags);
  // A wrong --rule is refused now, rather than at the first question.
  applySeverities([], checks);
  const shelf = await shelfOf(files, flags);

  let offline = flags.offline ?? false;
  const client = await clientFor(flags).catch((error) => {
    if (!(error instanceof CitetrailError) || error.code !== 'no-api-key') throw error;
    offline = true;
    return clientFor({ offline });
  });
  const secrets = [process.env.ANTHROPIC_API_KEY, process.env.ANTHROPIC_AUTH_TOKEN].flatMap((each) =>
    each && each.trim().length >= 8 ? each.trim() : [],
  );
  const { startWorkbench } = await import('../../workbench/server.ts');
  const { url, server } = await startWorkbench({ client, shelf, model, offline, checks, secrets, port });

  if (offline)
    process.stderr.write(
      'Answers will come from passage search, not Claude. To ask Claude, set ANTHROPIC_API_KEY.\n',
    );
  process.stdout.write(`The workbench is at ${url}\n`);
  process.stderr.write(
    'Keep that address to yourself: it holds the secret that opens the workbench. Press Ctrl-C to stop it.\n',
  );
  await once(server, 'close');
  return 0;
}
