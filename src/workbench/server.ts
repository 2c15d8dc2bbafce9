import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { CitetrailError, messageOf } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import { createApp, type WorkbenchOptions } from './app.ts';

export interface Workbench {
  /** It holds the secret, so it is for the user alone. */
  url: string;
  server: Server;
}

export function startWorkbench(options: WorkbenchOptions & { port: number }): Promise<Workbench> {
  return startSite(options.port, (secret) => createApp(options, secret));
}

/** On loopback only. Port 0 is any free port. */
export async function startSite(port: number, appFor: (secret: string) => Hono): Promise<Workbench> {
  const secret = randomBytes(24).toString('hex');
  const app = appFor(secret);
  // The SDK shares this process, so the adapter must leave the global Request alone; Hono then needs a real one.
  const listener = getRequestListener(
    ({ url, method, headers, body, signal }) =>
      app.fetch(new Request(url, { method, headers, body, signal, duplex: 'half' } as RequestInit)),
    { overrideGlobalObjects: false },
  );
  const server = createServer(listener).listen(port, '127.0.0.1');
  await once(server, 'listening').catch((cause) => {
    const reason = cause.code === 'EADDRINUSE' ? phrase('workbench.port-in-use') : messageOf(cause);
    throw new CitetrailError('port-unavailable', phrase('workbench.port', { port, reason }), {
      next: phrase('workbench.port.next'),
      cause,
    });
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${secret}/`,
    server,
  };
}
