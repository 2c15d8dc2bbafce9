#!/usr/bin/env node
import { phrase } from '../model/messages/phrase.ts';
import { main } from './main.ts';
import { printNote } from './progress.ts';

// A closed pipe, as after `| head`, needs no message. But the run did not finish, so it must not exit with 0.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') printNote(phrase('cli.cannot-write-stdout', { said: error.message }));
  process.exit(2);
});
// Exiting, rather than dying of the signal, lets unfinished files be removed.
process.on('SIGINT', () => process.exit(130));
process.on('SIGTERM', () => process.exit(143));

// Not awaited: chunks that load later import this one, and would wait for it to finish.
main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
