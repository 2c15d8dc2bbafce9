import { Hono } from 'hono';
import { sleep } from '../model/backoff.ts';
import { messageOf } from '../model/error.ts';
import { defaultLimits } from '../model/limits.ts';
import { faultPlan } from './answering/faults.ts';
import { batchRoutes } from './api/batches.ts';
import { streamResponse } from './api/events.ts';
import { createFileStore } from './api/files.ts';
import { createModel } from './api/messages.ts';
import { newId, Refusal } from './api/refusal.ts';
import type { ReceivedRequest, RouteContext, SimulatorOptions } from './options.ts';

export interface Simulator {
  /** Give it to an SDK client as its `fetch`, and no socket is needed. */
  fetch(input: string | URL | Request, init?: RequestInit): Promise<Response>;
  /** The latest requests, oldest first. */
  requests: ReceivedRequest[];
}

export function createSimulator(options: SimulatorOptions = {}): Simulator {
  const { app, requests } = createApp(options);
  return {
    requests,
    async fetch(input, init) {
      const request = new Request(input, init);
      // The SDK fetches "data:," to learn whether its fetch can send forms.
      if (request.url.startsWith('data:')) return new Response();
      const response = await app.fetch(request, {});
      request.signal.throwIfAborted();
      return response;
    },
  };
}

export function createApp(options: SimulatorOptions): {
  app: Hono<RouteContext>;
  requests: ReceivedRequest[];
} {
  const { apiKey, delay, keep = 100, batchPolls: polls = 0 } = options;
  const limits = { ...defaultLimits, ...options.limits };
  const files = createFileStore(limits.uploadBytes);
  const model = createModel(options, files);
  const faultsOf = faultPlan(options.faults);
  const requests: ReceivedRequest[] = [];

  const app = new Hono<RouteContext>()
    .onError((error) => (error instanceof Refusal ? error : new Refusal(500, messageOf(error))).response())
    .notFound((c) => new Refusal(404, `There is no ${c.req.method} ${c.req.path}.`).response())
    .use(async (c, next) => {
      const { 'x-api-key': plainKey, authorization, ...headers } = c.req.header();
      const text = c.req.path.startsWith('/v1/files') ? '' : await c.req.raw.text();
      const received = { method: c.req.method, path: c.req.path, headers, body: parse(text) };
      if (requests.push(received) > keep) requests.shift();
      options.onRequest?.(received);

      const key = plainKey ?? authorization?.replace(/^Bearer /i, '');
      if (!key || key !== (apiKey ?? key)) throw new Refusal(401, 'The API key is missing or invalid.');
      const version = headers['anthropic-version'];
      if (!version) throw new Refusal(400, 'anthropic-version: header is required');
      c.set('body', received.body);
      c.set('size', Number(headers['content-length'] ?? Buffer.byteLength(text)));
      c.set('wire', { version, betas: headers['anthropic-beta']?.split(/\s*,\s*/) ?? [] });
      await next();
      c.res.headers.set('request-id', newId('req'));
    })
    .post('/v1/messages', async (c) => {
      if (c.var.size > limits.requestBytes) throw new Refusal(413, 'The request is too large.');
      const streamed = Object(c.var.body).stream === true;
      const faults = faultsOf(streamed ? 'streamed' : 'unstreamed');
      const message = await model.answer(c.var.body, c.var.wire, faults);
      if (streamed) return streamResponse(message, { faults, delay, signal: c.req.raw.signal, ...c.env });
      if (delay) await sleep(delay);
      return Response.json(message);
    })
    .post('/v1/messages/count_tokens', async (c) =>
      c.json({ input_tokens: await model.count(c.var.body, c.var.wire) }),
    )
    .route('/v1/messages/batches', batchRoutes({ model, faultsOf, polls, limits }))
    .route('/v1/files', files.routes);
  return { app, requests };
}

function parse(text: string): ReceivedRequest['body'] {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    throw new Refusal(400, 'The request body is not valid JSON.');
  }
}
