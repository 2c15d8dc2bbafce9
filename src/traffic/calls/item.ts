import { CitetrailError, messageOf } from '../../model/error.ts';
import type { ErrorCode } from '../../model/error-codes.ts';
import type { Exchange } from '../../model/exchange.ts';

// Reading has two halves. Files are cut into Items, cheaply and in order. Each Item is then opened into Entries,
// which can happen on any thread or shard. Both are plain data, so that they can be posted to a worker.

interface Named {
  /** Such as "calls.jsonl:12". */
  name: string;
  /** The caller's own, for what gives no Exchange that could carry them. */
  ids?: Exchange['ids'];
}

export interface Unreadable extends Named {
  problem: { code: ErrorCode; message: string; next: string };
  /** The file system failed, which it might not on another machine. */
  onDisk: boolean;
}

export type SkipReason = 'not-traffic' | 'not-a-model-call' | 'nothing-citable' | 'retried';

export interface Skipped extends Named {
  skipped: SkipReason;
}

export interface Parsed extends Named {
  value: unknown;
  /** Roughly, in bytes, where it is known. */
  size?: number;
  /** From a file that lay in a folder and shows no sign of traffic, so an unknown shape is no fault. */
  stray?: boolean;
  /** Local copies of its documents. */
  copies?: Exchange['sources'];
}

export interface Unparsed extends Named, Pick<Parsed, 'stray'> {
  /** JSON, in UTF-8. */
  bytes: Uint8Array;
}

export type Item = Unparsed | Parsed | Skipped | Unreadable;

export type Entry = (Named & { exchange: Exchange }) | Skipped | Unreadable;

export function unreadable(name: string, error: unknown): Unreadable {
  const { code, next } =
    error instanceof CitetrailError
      ? error
      : { code: 'unreadable-input' as const, next: 'Check the path and the file.' };
  return { name, problem: { code, message: messageOf(error), next }, onDisk: false };
}

export function errorOf({ name, problem }: Unreadable): CitetrailError {
  return new CitetrailError(problem.code, `${name}: ${problem.message}`, problem);
}

export function refusal(message: string, next: string): CitetrailError {
  return new CitetrailError('invalid-exchange', message, { next });
}
