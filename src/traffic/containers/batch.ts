import { phrase } from '../../model/messages/phrase.ts';
import { type Parsed, refusal, type TrafficItem, unreadable } from '../calls/item.ts';
import { dig, fieldsOf } from '../calls/loose.ts';
import { isBatchPart } from '../calls/native.ts';

/** Message Batches results do not echo their requests. This joins the two by `custom_id`, whichever comes first. */
export async function* joinBatches(
  items: AsyncIterable<TrafficItem>,
  open = (item: TrafficItem): TrafficItem => item,
): AsyncGenerator<TrafficItem> {
  // Ids are unique only within a batch, so each has a queue. A queue holds requests or results, never both.
  const waiting = new Map<string, Parsed[]>();
  const isResult = ({ value }: Parsed): boolean => 'result' in fieldsOf(value);

  for await (const each of items) {
    const item = open(each);
    if (!('value' in item) || !isBatchPart(item.value)) {
      yield each;
      continue;
    }
    const id = item.value.custom_id;
    const queue = waiting.get(id) ?? [];
    const other = queue[0];
    if ('params' in item.value && isResult(item)) yield joined(id, item, item);
    else if (!other || isResult(other) === isResult(item)) {
      queue.push(item);
      waiting.set(id, queue);
    } else {
      queue.shift();
      if (!queue.length) waiting.delete(id);
      yield isResult(item) ? joined(id, other, item) : joined(id, item, other);
    }
  }
  for (const [id, queue] of waiting) {
    for (const item of queue) {
      const message = phrase(isResult(item) ? 'traffic.batch.no-request' : 'traffic.batch.no-result', {
        id: JSON.stringify(id),
      });
      const next = phrase('traffic.batch.next');
      yield unreadable(item.name, refusal(message, next));
    }
  }
}

function joined(id: string, request: Parsed, result: Parsed): Parsed {
  const { type, message, error } = fieldsOf(dig(result.value, 'result'));
  const failure = dig(error, 'error') ?? error ?? { type: `batch_request_${type}` };
  const response = type === 'succeeded' ? message : { type: 'error', error: failure };
  const value = {
    custom_id: id,
    request: dig(request.value, 'params'),
    response,
    origin: { format: 'batch' },
  };
  return { name: `${result.name} (${id})`, value, size: request.size };
}
