import { CitetrailError } from '../model/error.ts';
import type { Exchange } from '../model/exchange.ts';
import { type VerifyOptions, verify } from '../verify/verify.ts';
import { type AnswerEvent, type Answered, type Caller, liveCaller, quietCaller } from './live.ts';
import { converse, type LoopOptions } from './loop.ts';
import { type PrepareOptions, prepare } from './prepare.ts';
import { needsRepair, repairRequest, withAttempt, withFailedRepair } from './repair.ts';
import { runToEnd, type SendOptions } from './send.ts';

export interface AskOptions extends PrepareOptions, SendOptions, LoopOptions, VerifyOptions {
  /** An answer that fails gets one more turn, which shows Claude the findings and the passages. */
  repair?: boolean;
}

/** Asks Claude about documents, and checks the answer. A bad answer is a Report that is not `ok`, not an error. */
export function ask(options: AskOptions): Promise<Answered> {
  return runToEnd(answer(quietCaller(options), options));
}

/** The same, as events: searches, text as it arrives, each citation once it is checked, and the Report last. */
export async function* askStream(options: Omit<AskOptions, 'stream'>): AsyncGenerator<AnswerEvent, void> {
  const caller = liveCaller(options);
  yield* caller.finish(yield* answer(caller, options));
}

/** The Exchange alone, for a caller that checks it in its own way. */
export async function askUnchecked(options: Omit<AskOptions, 'repair'>): Promise<Exchange> {
  return runToEnd(converse(await prepare(options), quietCaller(options), options));
}

async function* answer(caller: Caller, options: AskOptions): AsyncGenerator<AnswerEvent, Answered> {
  const prepared = await prepare(options);
  const first = await checked(yield* converse(prepared, caller, options), options);
  if (!options.repair || !needsRepair(first.report)) return first;

  yield* caller.restart('repair');
  let second: Exchange;
  try {
    second = withAttempt(yield* converse(await repairRequest(prepared, first), caller, options), first);
  } catch (error) {
    // The first answer is paid for, so it is not lost with the second.
    if (!(error instanceof CitetrailError)) throw error;
    second = withFailedRepair(first.exchange, error);
  }
  return checked(second, options);
}

async function checked(exchange: Exchange, options: AskOptions): Promise<Answered> {
  const report = await verify(exchange, options);
  options.signal?.throwIfAborted();
  return { report, exchange: report.rulings?.length ? { ...exchange, rulings: report.rulings } : exchange };
}
