#!/usr/bin/env node
import modules from 'node:module';

// From Node 22.8 on, this keeps the compiled code for the next run. It covers only what is imported after it.
(modules as { enableCompileCache?(): unknown }).enableCompileCache?.();

// Exiting, rather than dying of the signal, lets unfinished files be removed.
process.on('SIGINT', () => process.exit(130));
process.on('SIGTERM', () => process.exit(143));

const { main } = await import('./main.ts');
process.exitCode = await main(process.argv.slice(2));
