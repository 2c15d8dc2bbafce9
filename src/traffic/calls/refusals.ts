import { isRecord } from '../../model/api.ts';
import { phrase, type Wording } from '../../model/messages/phrase.ts';
import { refusal } from './item.ts';
import { dig, fieldsOf, recordsOf } from './loose.ts';
import { isBatchPart } from './native.ts';

/** Shapes that we know, but that cannot be checked alone. */
export function halfOfACall(value: unknown): Error | undefined {
  const { request, response, messages, content, output, choices, steps, findings, citations } =
    fieldsOf(value);
  const both = phrase('traffic.half.next');
  if (findings && citations) return refusal(phrase('traffic.is-report'), phrase('traffic.is-report.next'));
  if (isBatchPart(value))
    return refusal(phrase('traffic.is-batch-part'), phrase('traffic.is-batch-part.next'));
  if (isRecord(request) ? !response : recordsOf(messages).some((turn) => turn.role))
    return refusal(phrase('traffic.only-request'), both);
  const isResponse =
    (dig(value, 'role') && content) || dig(output, 'message') || recordsOf(choices)[0]?.message;
  if (isRecord(response) ? !request : isResponse || recordsOf(steps)[0]?.finishReason)
    return refusal(phrase('traffic.only-response'), both);
  return undefined;
}

export function unknownShape(value: unknown): Error {
  const { request, response } = fieldsOf(value);
  const message =
    request && response
      ? phrase('traffic.unknown-response', { shape: shapeOf(response) })
      : phrase('traffic.unknown-shape', { shape: shapeOf(value) });
  return refusal(message, phrase('traffic.unknown-shape.next'));
}

function shapeOf(value: unknown): Wording {
  if (value === null) return 'null';
  if (Array.isArray(value)) return phrase('traffic.shape.list');
  if (!isRecord(value)) return phrase('traffic.shape.bare', { type: typeof value });
  const keys = Object.keys(value)
    .slice(0, 6)
    .map((key) => JSON.stringify(key.slice(0, 30)));
  return keys.length ? phrase('traffic.shape.object', { keys }) : phrase('traffic.shape.empty-object');
}
