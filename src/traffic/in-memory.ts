import { CitetrailError } from '../model/error.ts';
import { assertExchange, type Exchange } from '../model/exchange.ts';
import { phrase } from '../model/messages/phrase.ts';
import { readResponse } from '../stream/assemble.ts';
import { refusal, type TrafficItem } from './calls/item.ts';
import { dig, listOf } from './calls/loose.ts';
import { halfOfACall, unknownShape } from './calls/refusals.ts';
import { joinBatches } from './containers/batch.ts';
import { unpack } from './containers/unpack.ts';
import { exchangesOf } from './exchanges.ts';

export async function allExchanges(saved: unknown): Promise<Exchange[]> {
  return (await callsIn(saved)).flat();
}

/** Of an agent's steps, the answer. A step that cites is never passed over. */
export async function onlyExchange(saved: unknown): Promise<Exchange> {
  const cites = ({ response }: Exchange): boolean =>
    readResponse(response).message.content.some((block) => listOf(dig(block, 'citations')).length);
  const exchanges = (await callsIn(saved)).flatMap((steps) =>
    steps.filter((step) => step === steps.at(-1) || cites(step)),
  );
  const [only] = exchanges;
  if (!only) throw refusal(phrase('traffic.no-call'), phrase('traffic.no-call.next'));
  if (exchanges.length === 1) return only;
  throw refusal(
    phrase('traffic.several-calls', { count: exchanges.length }),
    phrase('traffic.several-calls.next'),
  );
}

/** The steps of each call. */
async function callsIn(saved: unknown): Promise<Exchange[][]> {
  async function* items(): AsyncGenerator<TrafficItem> {
    for (const value of [saved].flat()) yield* await unpack({ name: '', value });
  }
  const calls: Exchange[][] = [];
  for await (const item of joinBatches(items())) {
    if ('problem' in item) throw new CitetrailError(item.problem.code, item.problem.message, item.problem);
    if (!('value' in item)) continue;
    const steps = (await exchangesOf(item.value)) ?? [asGiven(item.value)];
    if (Array.isArray(steps)) calls.push(steps);
  }
  return calls;
}

/** A program can also pass what no file holds, such as a stream's chunks as bytes. */
function asGiven(value: unknown): Exchange {
  if (!dig(value, 'request') || !dig(value, 'response')) throw halfOfACall(value) ?? unknownShape(value);
  assertExchange(value);
  return value;
}
