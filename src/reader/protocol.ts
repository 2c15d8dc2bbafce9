import { CitetrailError, wordingOf } from '../model/error.ts';
import { asPhrase, type Phrase, phrase } from '../model/messages/phrase.ts';
import type { Inference, ReaderProgress, TextPair } from '../model/reader.ts';
import type { ModelSource } from './catalogue.ts';

/** With no pairs, the model is only fetched and prepared. */
interface ReadRequest {
  source: ModelSource;
  pairs: TextPair[];
}

export type Inferences = (Inference | undefined)[];
export type OnProgress = (progress: ReaderProgress) => void;
export type Read = (request: ReadRequest, onProgress?: OnProgress) => Promise<Inferences>;

type ReadReply = { id: number } & (
  | { progress: ReaderProgress }
  | { inferences: Inferences }
  | { error: { message: Phrase; next: Phrase } }
);

/** One end of a link between processes or threads. */
export interface Port {
  send(message: object): void;
  listen<Message>(listener: (message: Message) => void): void;
  /** Whether the link keeps this process alive. It must only while an answer is awaited. */
  hold?(isHeld: boolean): void;
}

/** Answers the requests that arrive at a port. */
export function serveReads(port: Port, read: Read): void {
  port.listen(async ({ id, ...request }: ReadRequest & { id: number }) => {
    const reply = (message: ReadReply): void => port.send(message);
    try {
      reply({ id, inferences: await read(request, (progress) => reply({ id, progress })) });
    } catch (error) {
      const message = asPhrase(wordingOf(error));
      const next = error instanceof CitetrailError ? error.nextPhrase : phrase('reader.pull-again');
      reply({ id, error: { message, next } });
    }
  });
}

/** The other end of `serveReads`. `abandon` fails the open requests, when no answer can come any more. */
export function readsThrough(port: Port): { read: Read; abandon(error: Error): void } {
  type Open = { resolve(inferences: Inferences): void; reject(error: Error): void; onProgress?: OnProgress };
  const open = new Map<number, Open>();
  let serial = 0;
  port.listen((reply: ReadReply) => {
    const request = open.get(reply.id);
    if ('progress' in reply) return request?.onProgress?.(reply.progress);
    open.delete(reply.id);
    port.hold?.(open.size > 0);
    if ('inferences' in reply) request?.resolve(reply.inferences);
    else request?.reject(new CitetrailError('reader-failed', reply.error.message, reply.error));
  });
  port.hold?.(false);
  return {
    read: (request, onProgress) =>
      new Promise((resolve, reject) => {
        open.set(++serial, { resolve, reject, onProgress });
        port.hold?.(true);
        port.send({ id: serial, ...request });
      }),
    abandon(error) {
      for (const { reject } of open.values()) reject(error);
      open.clear();
    },
  };
}
