import { lock } from '../../disk/lock.ts';
import { fileError } from '../../disk/read.ts';
import { backOff } from '../../model/backoff.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { type GateOptions, sendNote } from '../options.ts';
import { lockFileOf } from './names.ts';

/**
 * Waits until no other run is writing a suite's recordings, and gives the function that ends this run's turn. The run
 * that waited then finds the answers that the other paid for.
 */
export async function takeTurn(suitePath: string, options: GateOptions): Promise<() => void> {
  const file = lockFileOf(suitePath);
  for (let tries = 0; ; tries++) {
    try {
      return lock(file);
    } catch (error) {
      if (Object(error).code !== 'state-in-use') throw fileError(file, error);
    }
    if (!tries) sendNote(options, phrase('gate.waiting', { file }));
    await backOff(tries, { firstMs: 50, longestMs: 500, signal: options.signal });
  }
}
