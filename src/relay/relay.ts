import { CitetrailError } from '../model/error.ts';
import { inEnglish, type Phrase, phrase, phraseIn, type Wording } from '../model/messages/phrase.ts';
import { HEARTBEAT_MS, type LiveEvent, type RelayStart } from '../render/live.ts';
import { createLog, type EventLog } from './log.ts';

export interface RelayOptions {
  /** How many answers are held at once. Default 100. */
  maxAnswers?: number;
  /** How much of each is held for resuming, besides its newest event. Default 2 MB. */
  maxBytes?: number;
  /** How long an answer waits with no reader before it is stopped and forgotten. Default one minute. */
  keepMs?: number;
  /** How often an idle connection gets a comment, by which the browser knows that it is alive. Default 15 seconds. */
  heartbeatMs?: number;
  /** Gets what the answer threw, and returns what the browser is told. By default it is logged, and the browser gets its code only. */
  onError?: (error: unknown) => string;
}

/** `start` is called once for an answer. A request with `Last-Event-ID` continues that answer instead. */
export type Relay = (request: Request, start: (signal: AbortSignal) => AsyncIterable<LiveEvent>) => Response;

interface Answer {
  log: EventLog;
  stop: AbortController;
  readers: number;
  expiry?: ReturnType<typeof setTimeout>;
}

function logAndHide(error: unknown): Phrase {
  console.error(error);
  return error instanceof CitetrailError
    ? phrase('relay.failed-with-code', { code: error.code })
    : phrase('relay.failed');
}

const told = (wording: Wording): { message: string; phrase?: Phrase } => ({
  message: inEnglish(wording),
  phrase: phraseIn(wording),
});

/** Sends answers to browsers as server-sent events. They are held in this process's memory. */
export function createRelay(options: RelayOptions = {}): Relay {
  const {
    maxAnswers = 100,
    maxBytes = 2 * 2 ** 20,
    keepMs = 60_000,
    heartbeatMs = HEARTBEAT_MS,
    onError = logAndHide,
  } = options;
  const answers = new Map<string, Answer>();
  const encoder = new TextEncoder();

  const forget = (id: string): void => {
    clearTimeout(answers.get(id)?.expiry);
    answers.get(id)?.stop.abort();
    answers.delete(id);
  };

  async function record(id: string, { log, stop }: Answer, start: Parameters<Relay>[1]): Promise<void> {
    const add = (event: LiveEvent | RelayStart): void =>
      log.add(encoder.encode(`id: ${id}:${log.next}\ndata: ${JSON.stringify(event)}\n\n`));
    add({ type: 'start', heartbeatMs });
    try {
      for await (const event of start(stop.signal)) {
        if (stop.signal.aborted) break;
        // An exchange holds whole documents and the prompt, which are not the browser's.
        add(event.type === 'done' ? { type: 'done', report: event.report } : event);
      }
    } catch (error) {
      if (!stop.signal.aborted) add({ type: 'error', ...told(onError(error)) });
    } finally {
      log.end();
    }
  }

  function read(id: string, answer: Answer, from: number, request: Request): Response {
    const { log } = answer;
    let [place, reading] = [from, true];
    let heartbeat: ReturnType<typeof setInterval> | undefined;
    const leave = (): void => {
      if (!reading) return;
      reading = false;
      clearInterval(heartbeat);
      if (--answer.readers || !answers.has(id)) return;
      answer.expiry = setTimeout(() => forget(id), keepMs);
      answer.expiry.unref?.();
    };
    answer.readers++;
    clearTimeout(answer.expiry);
    if (request.signal.aborted) leave();
    request.signal.addEventListener('abort', leave);
    const body = new ReadableStream<Uint8Array>({
      start(controller) {
        if (!reading) return;
        heartbeat = setInterval(
          () => controller.desiredSize && controller.enqueue(encoder.encode(':\n\n')),
          heartbeatMs,
        );
        heartbeat.unref?.();
      },
      async pull(controller) {
        while (reading && place === log.next && !log.ended) await log.changed();
        const frame = reading && log.at(place++);
        if (frame) return controller.enqueue(frame);
        // A reader that fell out of the buffer reconnects, and is told so.
        leave();
        controller.close();
      },
      cancel: leave,
    });
    const headers = {
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    };
    return new Response(body, { headers });
  }

  return (request, start) => {
    const last = request.headers.get('last-event-id');
    if (last) {
      const [, id = '', place] = /^(.+):(\d+)$/.exec(last) ?? [];
      const [answer, from] = [answers.get(id), Number(place) + 1];
      if (!answer || from < answer.log.first || from > answer.log.next)
        return refusal(410, phrase('relay.gone'));
      // An EventSource reconnects until it gets a 204.
      return answer.log.ended && from === answer.log.next
        ? new Response(null, { status: 204 })
        : read(id, answer, from, request);
    }
    if (answers.size >= maxAnswers) {
      const [finished] = [...answers].find(([, answer]) => answer.log.ended) ?? [];
      if (!finished) return refusal(503, phrase('relay.busy'));
      forget(finished);
    }
    const id = crypto.randomUUID();
    const answer: Answer = { log: createLog(maxBytes), stop: new AbortController(), readers: 0 };
    answers.set(id, answer);
    void record(id, answer, start);
    return read(id, answer, 0, request);
  };
}

const refusal = (status: number, why: Phrase): Response => Response.json(told(why), { status });
