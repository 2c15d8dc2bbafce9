import type Anthropic from '@anthropic-ai/sdk';
import type { Command } from 'commander';
import { callApi } from '../claude/errors.ts';
import { DEFAULT_MODEL } from '../request/models.ts';

export interface ApiFlags {
  /** Undefined unless given, so that a suite's or an earlier turn's own model can stand. */
  model?: string;
  offline?: boolean;
}

export function addApiFlags(command: Command): Command {
  return command
    .option('-m, --model <name>', `the model to ask (default: ${DEFAULT_MODEL})`)
    .option('--offline', 'answer by passage search instead of Claude: no key, no network');
}

export async function clientFor({ offline }: ApiFlags): Promise<Anthropic> {
  if (offline) return (await import('../simulator/client.ts')).offlineClient();
  const client = new (await import('@anthropic-ai/sdk')).default();
  // The SDK also looks in profiles and at workload identity. Building a request shows whether it found anything.
  await callApi(() => client.buildRequest({ method: 'get', path: '/v1/models' }), undefined, client);
  return client;
}
