import { CitetrailError, wordingOf } from '../../model/error.ts';
import type { ErrorCode } from '../../model/error-codes.ts';
import type { Exchange } from '../../model/exchange.ts';
import { asPhrase, type Phrase, phrase } from '../../model/messages/phrase.ts';

// Reading has two halves. Files are cut into items, cheaply and in order. Each item is then opened, which can happen
// on any thread or shard. Items are plain data before and after, so that they can be posted to a worker.

interface Named {
  /** Such as "calls.jsonl:12". */
  name: string;
  /** The caller's ids, kept here for an item that yields no Exchange to carry them. */
  ids?: Exchange['ids'];
}

export interface UnreadableItem extends Named {
  problem: { code: ErrorCode; message: Phrase; next: Phrase };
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

export type TrafficItem = Unparsed | Parsed | Skipped | UnreadableItem;

export type OpenedItem = (Named & { exchange: Exchange }) | Skipped | UnreadableItem;

export function unreadable(name: string, error: unknown): UnreadableItem {
  const ours = error instanceof CitetrailError ? error : undefined;

  const problem = {
    code: ours?.code ?? 'unreadable-input',
    message: asPhrase(wordingOf(error)),
    next: ours?.nextPhrase ?? phrase('common.check-path'),
  };
  return { name, problem, onDisk: false };
}

export function errorOf({ name, problem }: UnreadableItem): CitetrailError {
  return new CitetrailError(
    problem.code,
    phrase('common.located', { name, problem: problem.message }),
    problem,
  );
}

export function refusal(message: Phrase, next: Phrase): CitetrailError {
  return new CitetrailError('invalid-exchange', message, { next });
}
