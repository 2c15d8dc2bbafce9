import type { Writable } from 'node:stream';
import { tooLarge } from '../disk/read.ts';
import { defaultLimits } from '../model/limits.ts';
import { phrase } from '../model/messages/phrase.ts';
import { type JsonSlice, lineSplitter } from '../traffic/files/split.ts';
import {
  type Answerer,
  failure,
  isOperation,
  OPERATIONS,
  replyToError,
  type ServiceReply,
} from './protocol.ts';

/**
 * The service for a parent process: no port, no token, and it ends when its input does. Each line is
 * `OPERATION BODY`. Each answer is `LINE STATUS BODY`, as soon as it is ready, so a slow one holds up no other.
 */
export async function serveLines(
  input: AsyncIterable<Buffer>,
  output: Writable,
  answer: Answerer,
): Promise<void> {
  const running = new Set<Promise<void>>();
  const start = (line: JsonSlice): void => {
    const task = replyTo(line, answer).then(({ status, json }) => {
      output.write(`${line.number} ${status} ${json}\n`);
      running.delete(task);
    });
    running.add(task);
  };
  const lines = lineSplitter();
  for await (const chunk of input) lines.feed(chunk).forEach(start);
  lines.end().forEach(start);
  await Promise.all(running);
}

async function replyTo({ bytes }: JsonSlice, answer: Answerer): Promise<ServiceReply> {
  if (!bytes) return replyToError(413, tooLarge(defaultLimits.fileBytes));
  const [operation = ''] = bytes.toString('latin1', 0, 20).split(' ');
  if (isOperation(operation)) return answer(operation, bytes.subarray(operation.length + 1));
  return failure(
    404,
    'not-found',
    phrase('service.no-operation'),
    phrase('service.no-operation.next', { operations: OPERATIONS }),
  );
}
