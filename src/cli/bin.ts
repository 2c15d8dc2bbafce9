#!/usr/bin/env node
import { main } from './main.ts';

// A reader that has seen enough, as `head` has, is not a fault. The run did not finish, so it is no pass either.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.stderr.write(`citetrail: Cannot write the output: ${error.message}\n`);
  process.exit(2);
});
// Exiting, rather than dying of the signal, lets unfinished files be removed.
process.on('SIGINT', () => process.exit(130));
process.on('SIGTERM', () => process.exit(143));

// Not awaited: chunks that load later import this one, and would wait for it to finish.
main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
