import type { ApiRequest } from '../model/api.ts';
import { messageOf } from '../model/error.ts';
import type { Exchange } from '../model/exchange.ts';
import { applySeverities, assertSeverities, type Finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import { checkRequest, type Destination } from '../request/lint.ts';
import { readResponse } from '../stream/assemble.ts';
import { type VerifyOptions, verify } from '../verify/verify.ts';
import { recordCheck, type Tracer } from './check-span.ts';
import { exchangeOf } from './send.ts';
import { tapped } from './tapped.ts';

export interface MiddlewareOptions
  extends Omit<VerifyOptions, 'sources'>,
    Pick<Destination, 'platform' | 'limits'> {
  /** Gets the Report of each call that had sources. Without it, errors and warnings go to the client's logger. */
  onReport?: (report: Report, exchange: Exchange) => unknown;
  /** Gets each call as one line of JSON, documents included, with no key or header. A write stream will do. */
  log?: { write(line: string): unknown; on?(event: 'error', listener: (error: unknown) => void): unknown };
  /** An OpenTelemetry tracer. Each check becomes a child span of its call, with counts and no text. */
  tracer?: Tracer;
  /** Gets the middleware's own failures, which never reach the call. By default they go to the client's logger. */
  onError?: (error: unknown) => unknown;
}

export interface Logger {
  warn(message: string): void;
}

/** The SDK's `Middleware`, by its shape, so that it fits any copy of the SDK. */
export interface CitationMiddleware {
  <Sent extends { url: string; method?: string; headers: Headers; body?: unknown }>(
    request: Sent,
    next: (request: Sent) => Promise<Response>,
    context?: { logger: Logger },
  ): Promise<Response>;
  /** Resolves when the checks of all finished calls are done. Await it before a short-lived process ends. */
  settled(): Promise<void>;
}

/** Lints, verifies and logs each Messages call. All of that happens after the caller has had the whole answer. */
export function citationMiddleware(options: MiddlewareOptions = {}): CitationMiddleware {
  assertSeverities(options);
  const running = new Set<Promise<void>>();
  const failed = async (error: unknown, logger: Logger = console): Promise<void> => {
    try {
      if (options.onError) await options.onError(error);
      else logger.warn(`citetrail: a call could not be checked or logged: ${messageOf(error)}`);
    } catch {
      // There is nowhere left to report it, and the app must not suffer.
    }
  };
  options.log?.on?.('error', failed);

  const settled = async (): Promise<void> => void (await Promise.all(running));
  const middleware = async (
    ...[request, next, context]: Parameters<CitationMiddleware>
  ): Promise<Response> => {
    const response = await next(request);
    const { url, method, body, headers } = request;
    const isMessage = /^post$/i.test(method ?? '') && /\/v1\/messages(?:\?|$)/.test(url);
    // Any other refusal says nothing about the request, and the SDK may be about to retry it.
    const isFinal = response.ok || response.status === 400 || response.status === 413;
    if (!isMessage || !isFinal || typeof body !== 'string' || !response.body) return response;
    const logger = context?.logger ?? console;
    const apiVersion = headers.get('anthropic-version') ?? undefined;
    const ids = idsOf(headers, response.headers);
    let onEnd: (chunks: BlobPart[]) => void;
    // Chained here, and not where the body ends, so that the check runs in the call's own trace context.
    const check = new Promise<BlobPart[]>((resolve) => {
      onEnd = (chunks) => setTimeout(resolve, 0, chunks);
    })
      .then(async (chunks) =>
        review(JSON.parse(body), await new Blob(chunks).text(), { ...options, apiVersion, ids }, logger),
      )
      .catch((error) => failed(error, logger))
      .finally(() => running.delete(check));
    return tapped(response, (chunks) => {
      running.add(check);
      onEnd(chunks);
    });
  };
  return Object.assign(middleware, { settled }) as CitationMiddleware;
}

/** The API's id for the call, and the trace that it belongs to. */
function idsOf(sent: Headers, received: Headers): Record<string, string> {
  const ids = { request_id: received.get('request-id'), trace_id: sent.get('traceparent')?.split('-')[1] };
  return Object.fromEntries(
    Object.entries(ids).filter((entry): entry is [string, string] => Boolean(entry[1])),
  );
}

async function review(
  request: ApiRequest,
  text: string,
  options: MiddlewareOptions & Destination & { ids: Record<string, string> },
  logger: Logger,
): Promise<void> {
  const { onReport, log, tracer, ids } = options;
  const { findings } = await checkRequest({ request }, options);
  const response = /^\s*\{/.test(text) ? JSON.parse(text) : text;
  const read = readResponse(response);
  const exchange = {
    ...exchangeOf({ request, findings }, read.message),
    ...(read.findings.length && { response }),
    ids,
  };
  const warn = (problems: Finding[]): void => {
    for (const { severity, rule, path, message } of problems)
      if (severity !== 'note') logger.warn(`citetrail: ${severity} ${rule} at ${path}: ${message}`);
  };
  const check = async (): Promise<void> => {
    const started = Date.now();
    const report = await verify(exchange, options);
    // An app also makes calls that have nothing to do with citations.
    const plain = !report.sources.length && !report.citations.length;
    if (plain && (!read.complete || report.findings.some(({ rule }) => rule === 'nothing-to-check')))
      return warn(applySeverities(findings, options));
    try {
      if (tracer) recordCheck(tracer, report, started);
    } finally {
      await (onReport ? onReport(report, exchange) : warn(report.findings));
    }
  };
  const write = async (): Promise<unknown> => log?.write(`${JSON.stringify(exchange)}\n`);
  // A log that fails must not cost the check, nor the other way round.
  for (const outcome of await Promise.allSettled([write(), check()]))
    if (outcome.status === 'rejected') throw outcome.reason;
}
