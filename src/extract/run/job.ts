import type { BatchOptions } from '../../claude/batches/run.ts';
import type { RunState } from '../../claude/batches/state.ts';
import { isFatal } from '../../claude/errors.ts';
import type { PoolOptions } from '../../claude/pool.ts';
import { loadDocument } from '../../documents/load.ts';
import type { LoadOptions } from '../../documents/options.ts';
import { CitetrailError } from '../../model/error.ts';
import type { Extraction, Row } from '../../model/field.ts';
import type { Prepared } from '../../request/build.ts';
import { type CallFailure, extractionOf, failureFrom } from '../parse.ts';
import type { FieldPlan } from '../schema/plan.ts';
import { type AskingOptions, firstRequest } from './asking.ts';

export interface RunOptions
  extends Omit<AskingOptions, 'stream' | 'raw' | 'restarts' | 'sources'>,
    PoolOptions,
    Pick<LoadOptions, 'encoding' | 'ocr'>,
    Pick<BatchOptions, 'onNote' | 'pollMs' | 'graceMs'> {
  /** Uses Message Batches: half the price, and an answer within a day. */
  batch?: boolean;
  onProgress?(
    done: number,
    total: number,
    stage: 'reading' | 'waiting' | 'asking again' | 'extracting',
  ): void;
}

/** One run over many files. */
export interface Job {
  paths: readonly string[];
  plan: FieldPlan;
  options: RunOptions;
  state?: RunState;
  /** Calls that got no answer. */
  unanswered: number;
}

export async function requestFor({ plan, options }: Job, path: string): Promise<Prepared> {
  const { encoding, ocr, limits } = options;
  return firstRequest(plan, [await loadDocument(path, { encoding, ocr, limits })], options);
}

/** Turns an error into the failure of one document's row. An error that every document would get is thrown. */
export function rowFailureOrThrow(error: unknown, { options }: Job): CallFailure {
  options.signal?.throwIfAborted();
  if (isFatal(error) || (error instanceof CitetrailError && error.code === 'invalid-option')) throw error;
  return failureFrom(error);
}

/** A row together with its exchanges, which a plain Row leaves out. */
export type FullRow = Row & Extraction;

export function failedRow({ plan, options }: Job, document: string, failure: CallFailure): FullRow {
  return { document, ...extractionOf(plan, [], options, failure) };
}
