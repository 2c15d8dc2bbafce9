import { type VerifyOptions, verify } from '../verify/verify.ts';
import { type AnswerEvent, type Answered, streamAnswer } from './live.ts';
import { type PrepareOptions, prepare } from './prepare.ts';
import { type SendOptions, send } from './send.ts';

export interface AskOptions extends PrepareOptions, SendOptions, VerifyOptions {}

/** Asks Claude about documents, and checks the answer. A bad answer is a Report that is not `ok`, not an error. */
export async function ask(options: AskOptions): Promise<Answered> {
  const exchange = await send(options.client, await prepare(options), options);
  const report = await verify(exchange, options);
  options.signal?.throwIfAborted();
  return { report, exchange };
}

/** The same, as events: text as it arrives, each citation once it is checked, and the Report last. */
export async function* askStream(options: Omit<AskOptions, 'stream'>): AsyncGenerator<AnswerEvent, void> {
  yield* streamAnswer(options.client, await prepare(options), options);
}
