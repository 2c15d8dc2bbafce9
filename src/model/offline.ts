import type { Message } from './api.ts';

/** The `model` of an answer that the simulator found by passage search. */
export const OFFLINE_MODEL = 'citetrail-passage-search';

export function isOffline(message: Message): boolean {
  return message.model === OFFLINE_MODEL;
}
