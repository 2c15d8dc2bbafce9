import type { IncomingMessage } from 'node:http';
import { failure, type Reply } from './protocol.ts';

const MB = 2 ** 20;

export const serviceLimits = {
  /** Above the 128 MB that the API takes in a request. */
  bodyBytes: 160 * MB,
  /** Requests that are being received or checked. */
  queue: 256,
  /** For all their bodies together. */
  queueBytes: 512 * MB,
  /** A client that sends nothing for this long gives up its place. */
  silenceMs: 30_000,
};

export type ServiceLimits = typeof serviceLimits;

/** Receives a request's body and has it answered, unless it is past a limit. */
export type Intake = (request: IncomingMessage, answer: (body: Buffer) => Promise<Reply>) => Promise<Reply>;

export function createIntake({ bodyBytes, queue, queueBytes, silenceMs }: ServiceLimits): Intake {
  const tooLarge = failure(413, {
    code: 'too-large',
    message: `The body is larger than the limit of ${Number((bodyBytes / MB).toPrecision(3))} MB.`,
    next: 'Send less, or start the service with a higher --max-body.',
  });
  const busy = failure(429, { code: 'busy', message: 'The queue is full.', next: 'Try again in a moment.' });
  const broken = failure(408, {
    code: 'incomplete-body',
    message: 'The body did not arrive.',
    next: 'Send it again.',
  });
  let requests = 0;
  let held = 0;

  return async (request, answer) => {
    if (Number(request.headers['content-length']) > bodyBytes) return tooLarge;
    if (requests >= queue) return busy;
    requests++;
    let size = 0;
    const silence = setTimeout(() => request.destroy(), silenceMs);
    try {
      const chunks: Buffer[] = [];
      // Left open, since the client can read a refusal only on a connection that still stands.
      for await (const chunk of request.iterator({ destroyOnReturn: false })) {
        silence.refresh();
        size += chunk.length;
        held += chunk.length;
        if (size > bodyBytes) return tooLarge;
        if (held > Math.max(queueBytes, bodyBytes)) return busy;
        chunks.push(chunk);
      }
      clearTimeout(silence);
      return await answer(Buffer.concat(chunks.splice(0)));
    } catch {
      return broken;
    } finally {
      clearTimeout(silence);
      requests--;
      held -= size;
    }
  };
}
