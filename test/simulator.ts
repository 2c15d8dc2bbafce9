import Anthropic from '@anthropic-ai/sdk';
import { onTestFinished } from 'vitest';
import { startSimulator } from '../src/testing.ts';

/** A simulator for this test: a real SDK client on it, and the environment that points the command at it. */
export async function simulate(options = {}, clientOptions = {}) {
  const simulator = await startSimulator(options);
  onTestFinished(simulator.close);
  const client = new Anthropic({ apiKey: 'dummy-key', baseURL: simulator.url, ...clientOptions });
  return { ...simulator, client, env: { ANTHROPIC_API_KEY: 'dummy-key', ANTHROPIC_BASE_URL: simulator.url } };
}
