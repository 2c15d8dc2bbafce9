import type Anthropic from '@anthropic-ai/sdk';
import type { Command } from 'commander';
import { noKey } from '../claude/errors.ts';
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

/** The real SDK either way. Offline, its calls go to the simulator in this process, and no socket is opened. */
export async function clientFor({ offline }: ApiFlags): Promise<Anthropic> {
  const { ANTHROPIC_API_KEY: key, ANTHROPIC_AUTH_TOKEN: token } = process.env;
  if (!offline && !key?.trim() && !token?.trim()) throw noKey();
  const [{ default: Sdk }, simulator] = await Promise.all([
    import('@anthropic-ai/sdk'),
    offline ? import('../simulator/simulator.ts') : undefined,
  ]);
  if (!simulator) return new Sdk();
  const { fetch } = simulator.createSimulator({ keep: 0 });
  return new Sdk({ apiKey: 'offline', baseURL: 'http://simulator.invalid', fetch });
}
