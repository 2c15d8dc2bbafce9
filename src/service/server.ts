import { once } from 'node:events';
import { createServer, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import manifest from '../../package.json' with { type: 'json' };
import openApi from '../../schema/openapi.json' with { type: 'json' };
import { CitetrailError, messageOf } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import { accessRefusal, isLoopback } from './access.ts';
import { createIntake, type ServiceLimits, serviceLimits } from './intake.ts';
import { type Answerer, failure, type Health, isOperation, type ServiceReply } from './protocol.ts';

export interface ServiceOptions {
  answer: Answerer;
  host?: string;
  /** 0 is any free port. */
  port: number;
  token?: string;
  limits?: Partial<ServiceLimits>;
}

export interface Service {
  url: string;
  /** Takes no more connections, and resolves when every request that had begun is answered. */
  close(): Promise<void>;
}

/** They need no token: a load balancer has none, and they say nothing of any request. */
const PAGES = new Map<string, unknown>([
  ['/health', { status: 'ok', version: manifest.version } satisfies Health],
  ['/openapi.json', openApi],
]);

const HEADERS: Record<number, OutgoingHttpHeaders> = {
  401: { 'www-authenticate': 'Bearer' },
  429: { 'retry-after': '1' },
};

/** Longer than a load balancer's usual minute, so that it never reuses a connection that we are closing. */
const KEEP_ALIVE_MS = 75_000;

export function assertSafeAddress({ host, token }: Pick<ServiceOptions, 'host' | 'token'>): void {
  if (host === undefined || token || isLoopback(host)) return;
  throw new CitetrailError('token-needed', phrase('service.token-needed', { host }), {
    next: phrase('service.token-needed.next'),
  });
}

export async function startService(options: ServiceOptions): Promise<Service> {
  assertSafeAddress(options);
  const { answer, host = '127.0.0.1', port, token } = options;
  const intake = createIntake({ ...serviceLimits, ...options.limits });

  async function replyTo(request: IncomingMessage): Promise<ServiceReply & { allow?: string }> {
    const [path = ''] = (request.url ?? '').split('?');
    const operation = /^\/v1\/(\w+)$/.exec(path)?.[1];
    const allowed = isOperation(operation) ? ['POST'] : PAGES.has(path) ? ['GET', 'HEAD'] : [];
    if (!allowed.length)
      return failure(404, 'not-found', phrase('service.not-found'), phrase('service.not-found.next'));
    if (!allowed.includes(request.method ?? '')) {
      const refusal = failure(
        405,
        'wrong-method',
        phrase('service.wrong-method', { path }),
        phrase('service.wrong-method.next', { method: String(allowed[0]) }),
      );
      return { ...refusal, allow: allowed.join(', ') };
    }
    if (!isOperation(operation)) return { status: 200, json: JSON.stringify(PAGES.get(path)) };
    return accessRefusal(request.headers, token) ?? intake(request, (body) => answer(operation, body));
  }

  let underWay = 0;
  /** Closing waits for every connection, even one that never sends a request. */
  const dropIfDone = (): void => {
    if (!server.listening && !underWay) server.closeAllConnections();
  };
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, async (request, response) => {
    underWay++;
    response.on('close', () => {
      underWay--;
      dropIfDone();
    });
    const { status, json, allow } = await replyTo(request);
    // What is left of a refused body is read and dropped, since many clients listen only once it is sent.
    request.resume();
    response.writeHead(status, {
      'content-type': 'application/json; charset=utf-8',
      'content-length': Buffer.byteLength(json),
      'cache-control': 'no-store',
      ...HEADERS[status],
      ...(allow && { allow }),
      ...(!server.listening && { connection: 'close' }),
    });
    // Closing the server drops a connection whose response has ended, even if not all of it has left.
    response.write(json, () => response.end());
  });
  await once(server.listen(port, host), 'listening').catch((cause) => {
    const reason = cause.code === 'EADDRINUSE' ? phrase('service.port-in-use') : messageOf(cause);
    throw new CitetrailError('port-unavailable', phrase('service.cannot-listen', { host, port, reason }), {
      next: phrase('service.cannot-listen.next'),
      cause,
    });
  });
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), 'close');
      dropIfDone();
      await closed;
    },
  };
}
