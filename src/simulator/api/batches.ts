import { Hono } from 'hono';
import type { Limits } from '../../model/limits.ts';
import type { CallKind, FaultType } from '../answering/faults.ts';
import type { RouteContext, Wire } from '../options.ts';
import type { Model } from './messages.ts';
import { newId, Refusal } from './refusal.ts';

type BatchResultType = 'succeeded' | 'errored' | 'canceled' | 'expired';

interface Batch {
  id: string;
  created: Date;
  ended?: Date;
  canceled?: Date;
  pollsLeft: number;
  /** Each result is kept as JSON, which takes far less room than its request. */
  items: { id: string; outcome: BatchResultType; json: string }[];
}

interface BatchRouteOptions {
  model: Model;
  faultsOf: (kind: CallKind) => FaultType[];
  polls: number;
  limits: Limits;
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** Message Batches. Time is counted in polls, so that no test has to wait. */
export function batchRoutes({ model, faultsOf, polls, limits }: BatchRouteOptions): Hono<RouteContext> {
  const batches = new Map<string, Batch>();
  const find = (id: string): Batch => {
    const batch = batches.get(id);
    if (!batch) throw new Refusal(404, `Message batch not found: ${id}`);
    return batch;
  };

  async function run(
    params: unknown,
    wire: Wire,
  ): Promise<{ type: BatchResultType } & Record<string, unknown>> {
    const faults = faultsOf('item');
    if (faults.includes('batch-expired')) return { type: 'expired' };
    try {
      if (Object(params).stream) throw new Refusal(400, 'stream: A batch request cannot be streamed');
      return { type: 'succeeded', message: await model.answer(params, wire, faults) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { type: 'errored', error: error.body() };
    }
  }

  return new Hono<RouteContext>()
    .post('/', async (c) => {
      if (c.var.size > limits.batchBytes) throw new Refusal(413, 'The batch is too large.');
      const batch: Batch = { id: newId('msgbatch'), created: new Date(), pollsLeft: polls, items: [] };
      for (const { custom_id: id, params } of requestsOf(c.var.body, limits)) {
        const result = await run(params, c.var.wire);
        batch.items.push({ id, outcome: result.type, json: JSON.stringify(result) });
      }
      batches.set(batch.id, batch);
      if (faultsOf('submit').length)
        throw new Refusal(504, 'The simulator made the batch and lost the reply.');
      return c.json(describe(batch, c.req.url));
    })
    .get('/', (c) => {
      const all = [...batches.values()].reverse();
      const { after_id: after, before_id: before, limit = '20' } = c.req.query();
      const rest = before
        ? all.slice(0, all.indexOf(find(before)))
        : all.slice(after ? all.indexOf(find(after)) + 1 : 0);
      const page = before ? rest.slice(-Number(limit)) : rest.slice(0, Number(limit));
      return c.json({
        data: page.map((batch) => describe(batch, c.req.url)),
        has_more: page.length < rest.length,
        first_id: page[0]?.id ?? null,
        last_id: page.at(-1)?.id ?? null,
      });
    })
    .get('/:id', (c) => {
      const batch = find(c.req.param('id'));
      if (batch.pollsLeft-- <= 0) batch.ended ??= new Date();
      return c.json(describe(batch, c.req.url));
    })
    .post('/:id/cancel', (c) => {
      const batch = find(c.req.param('id'));
      if (batch.ended) throw new Refusal(400, 'The batch has ended, so it cannot be canceled.');
      batch.canceled ??= new Date();
      batch.pollsLeft = 0;
      // As in a real batch, some requests had already been answered.
      for (const item of batch.items.slice(batch.items.length >> 1))
        Object.assign(item, { outcome: 'canceled', json: '{"type":"canceled"}' });
      return c.json(describe(batch, c.req.url));
    })
    .get('/:id/results', (c) => {
      const { ended, items } = find(c.req.param('id'));
      if (!ended) throw new Refusal(400, 'The batch has no results until it ends.');
      // Real results come in any order, so these never come in the order of the requests.
      const lines = items.map(({ id, json }) => `{"custom_id":"${id}","result":${json}}\n`).reverse();
      return c.body(lines.join(''), 200, { 'content-type': 'application/x-jsonl' });
    })
    .delete('/:id', (c) => {
      const { id, ended } = find(c.req.param('id'));
      if (!ended) throw new Refusal(400, 'Cancel the batch, or let it end, before deleting it.');
      batches.delete(id);
      return c.json({ id, message_batch_id: id, type: 'message_batch_deleted' });
    });
}

function requestsOf(body: unknown, { batchRequests }: Limits): { custom_id: string; params: unknown }[] {
  const { requests } = Object(body);
  if (!Array.isArray(requests) || !requests.length || requests.length > batchRequests)
    throw new Refusal(400, `requests: A batch holds 1 to ${batchRequests} requests`);
  const seen = new Set<string>();
  for (const [index, request] of requests.entries()) {
    const id: unknown = request?.custom_id;
    if (typeof id !== 'string' || !/^[\w-]{1,64}$/.test(id))
      throw new Refusal(400, `requests.${index}.custom_id: Use 1 to 64 letters, digits, _ and -`);
    if (seen.size === seen.add(id).size)
      throw new Refusal(400, `requests.${index}.custom_id: "${id}" is used twice`);
  }
  return requests;
}

function describe({ id, created, ended, canceled, items }: Batch, url: string): Record<string, unknown> {
  const counts = { processing: 0, succeeded: 0, errored: 0, canceled: 0, expired: 0 };
  for (const { outcome } of items) counts[ended ? outcome : 'processing']++;
  return {
    id,
    type: 'message_batch',
    processing_status: ended ? 'ended' : canceled ? 'canceling' : 'in_progress',
    request_counts: counts,
    created_at: created,
    expires_at: new Date(created.getTime() + DAY_MS),
    ended_at: ended ?? null,
    cancel_initiated_at: canceled ?? null,
    archived_at: null,
    results_url: ended ? new URL(`/v1/messages/batches/${id}/results`, url).href : null,
  };
}
