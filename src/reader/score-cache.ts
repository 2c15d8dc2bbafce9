import { hash } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Inference, TextPair } from '../model/reader.ts';

/** A record is a key, two floats, and a few more bytes of the hash, which a record cut short by a kill lacks. */
const KEY = 16;
const RECORD = KEY + 8 + 4;
/** A fuller file starts afresh. With 4,096 files, that keeps the last few million scores in at most 256 MB. */
const FILE_BYTES = 64 * 1024;

export interface ScoreSlot {
  cached: Inference | undefined;
  store(inference: Inference): void;
}

/** The place of one pair's score on disk. It holds a hash and two numbers: never any text. */
export function scoreSlot(folder: string, model: string, { premise, hypothesis }: TextPair): ScoreSlot {
  const digest = hash('sha256', JSON.stringify([model, premise, hypothesis]), 'buffer');
  const file = join(folder, digest.toString('hex', 30).slice(1));
  const records = orNothing(() => readFileSync(file)) ?? Buffer.alloc(0);
  const at = records.lastIndexOf(digest.subarray(0, KEY));
  const isWhole =
    at >= 0 && records.subarray(at + KEY + 8, at + RECORD).equals(digest.subarray(KEY + 8, RECORD));
  const isFull = records.length > FILE_BYTES;
  return {
    cached: isWhole
      ? { entails: records.readFloatLE(at + KEY), contradicts: records.readFloatLE(at + KEY + 4) }
      : undefined,
    store({ entails, contradicts }) {
      const record = Buffer.from(digest.subarray(0, RECORD));
      record.writeFloatLE(entails, KEY);
      record.writeFloatLE(contradicts, KEY + 4);
      orNothing(() => {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        if (isFull) rmSync(file);
        // One small append is atomic, so processes can share the cache with no lock.
        appendFileSync(file, record);
      });
    },
  };
}

/** A cache that cannot be read or written costs time, and nothing else. */
function orNothing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
