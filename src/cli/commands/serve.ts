import { once } from 'node:events';
import type { Command } from 'commander';
import { CitetrailError } from '../../model/error.ts';
import { assertSeverities } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { addApiFlags, clientFor } from '../api.ts';
import { misuse } from '../command.ts';
import { addDocumentFlags } from '../documents.ts';
import { addCheckFlags, portOf, verifyOptions } from '../flags.ts';
import { chosenLanguage, say } from '../language.ts';
import { printNote } from '../progress.ts';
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
    throw misuse(phrase('workbench.service-files'), phrase('workbench.service-files.next'));
  if (flags.api) return (await import('../service/run.ts')).runService(flags);
  if (flags.host !== undefined || flags.maxBody || flags.maxQueue)
    throw misuse(phrase('workbench.service-flags'), phrase('workbench.service-flags.next'));
  const { port, model } = flags;
  const checks = verifyOptions(flags);
  // A wrong --rule is refused now, rather than at the first question.
  assertSeverities(checks);
  const shelf = await shelfOf(files, flags);

  let offline = flags.offline ?? false;
  const client = await clientFor(flags).catch((error) => {
    if (!(error instanceof CitetrailError) || error.code !== 'no-api-key') throw error;
    offline = true;
    return clientFor({ offline });
  });
  const { startWorkbench } = await import('../../workbench/server.ts');
  const language = chosenLanguage();
  const { url, server } = await startWorkbench({ client, shelf, model, offline, checks, language, port });

  if (offline) printNote(phrase('workbench.offline'));
  process.stdout.write(`${say(phrase('workbench.address', { url }))}\n`);
  printNote(phrase('workbench.address.secret'));
  await once(server, 'close');
  return 0;
}
