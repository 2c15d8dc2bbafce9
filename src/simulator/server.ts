import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { ReceivedRequest, SimulatorOptions } from './options.ts';
import { createApp } from './simulator.ts';

export interface RunningSimulator {
  /** The SDK's `baseURL`, or ANTHROPIC_BASE_URL. */
  url: string;
  /** The latest requests, oldest first. */
  requests: ReceivedRequest[];
  close(): Promise<void>;
}

/** A Messages API on loopback, on a free port unless one is given. */
export async function startSimulator(
  options: SimulatorOptions & { port?: number } = {},
): Promise<RunningSimulator> {
  const { app, requests } = createApp(options);
  const listener = getRequestListener(
    (request, { outgoing }) => app.fetch(request, { disconnect: () => outgoing.destroy() }),
    // It runs inside other people's tests, whose Request and Response must stay their own.
    { overrideGlobalObjects: false },
  );
  const server = createServer(listener).listen(options.port ?? 0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
