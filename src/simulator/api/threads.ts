import type { Message, Turn } from '../../model/api.ts';
import { replayable } from '../../request/replayable.ts';
import type { RequestBody } from '../rules/received.ts';
import { Refusal } from './refusal.ts';

const KEPT = 1000;

export interface Threads {
  /** The request with the turns that its thread holds in front of its own. */
  joined(request: RequestBody): RequestBody;
  keep(request: RequestBody, answer: Message): void;
}

/** Conversations that the server holds, each under the id of its last answer. */
export function createThreads(): Threads {
  const threads = new Map<unknown, Turn[]>();
  return {
    joined(request) {
      const { type, previous_message_id: id } = Object(request.thread);
      if (type !== 'continue') return request;
      const earlier = threads.get(id);
      if (!earlier) throw new Refusal(404, `thread.previous_message_id: There is no thread at ${id}`);
      return { ...request, messages: [...earlier, ...request.messages] };
    },
    keep({ thread, messages }, { id, content }) {
      if (!thread) return;
      threads.set(id, [...messages, ...replayable([{ role: 'assistant', content }])]);
      if (threads.size > KEPT) threads.delete(threads.keys().next().value);
    },
  };
}
