import { type Command, Option } from 'commander';
import { serviceLimits } from '../../service/intake.ts';
import { megabytes } from '../../text/sizes.ts';
import type { ApiFlags } from '../api.ts';
import { type CheckFlags, positiveInteger } from '../flags.ts';

export interface ServiceFlags extends ApiFlags, CheckFlags {
  api?: boolean;
  stdio?: boolean;
  port: number;
  host?: string;
  maxBody?: number;
  maxQueue?: number;
}

export function addServiceFlags(command: Command): Command {
  const { bodyBytes, queue } = serviceLimits;
  return command
    .optionsGroup('The service:')
    .option('--api', 'serve POST /v1/verify, /v1/lint and /v1/render, in place of the workbench')
    .option(
      '--host <address>',
      'where to listen; any but loopback needs CITETRAIL_TOKEN (default: 127.0.0.1)',
    )
    .option(
      '--max-body <MB>',
      `refuse a larger body with 413 (default: ${megabytes(bodyBytes)})`,
      positiveInteger,
    )
    .option('--max-queue <n>', `refuse further requests with 429 (default: ${queue})`, positiveInteger)
    .addOption(
      new Option('--stdio', 'answer a parent process on stdin and stdout, with no port')
        .implies({ api: true })
        .conflicts(['host', 'port', 'maxBody', 'maxQueue']),
    );
}
