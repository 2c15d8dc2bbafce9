import Anthropic from '@anthropic-ai/sdk';
import { createSimulator } from './simulator.ts';

/** The real SDK, whose calls go to passage search in this process. No socket is opened. */
export function offlineClient(): Anthropic {
  // The real API would refuse the simulator's thinking if the conversation were continued there.
  const { fetch } = createSimulator({ keep: 0, models: 'any', thinking: false });
  return new Anthropic({ apiKey: 'offline', baseURL: 'http://simulator.invalid', fetch });
}
