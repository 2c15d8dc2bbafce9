import type { IncomingMessage } from 'node:http';
import { phrase } from '../model/messages/phrase.ts';
import { megabytes } from '../text/sizes.ts';
import { failure, type ServiceReply } from './protocol.ts';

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
export type Intake = (
  request: IncomingMessage,
  answer: (body: Buffer) => Promise<ServiceReply>,
) => Promise<ServiceReply>;

export function createIntake({ bodyBytes, queue, queueBytes, silenceMs }: ServiceLimits): Intake {
  const tooLarge = failure(
    413,
    'too-large',
    phrase('service.too-large', { megabytes: megabytes(bodyBytes) }),
    phrase('service.too-large.next'),
  );
  const busy = failure(429, 'busy', phrase('service.busy'), phrase('service.busy.next'));
  const broken = failure(
    408,
    'incomplete-body',
    phrase('service.incomplete-body'),
    phrase('service.incomplete-body.next'),
  );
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
      // Left open, since the client can read a refusal only while the connection is up.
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
