import { isRecord } from '../../model/api.ts';
import { isBatchPart } from '../containers/batch.ts';
import { refusal } from './item.ts';
import { dig, fieldsOf, recordsOf } from './loose.ts';

/** Shapes that we know, but that cannot be checked alone. */
export function halfOfACall(value: unknown): Error | undefined {
  const { request, response, messages, content, output, choices, steps, findings, citations } =
    fieldsOf(value);
  const both = 'Save both as {"request": ..., "response": ...}, or give --request with --response.';
  if (findings && citations)
    return refusal('This is a report, not traffic.', 'Pass it to citetrail summarize.');
  if (isBatchPart(value))
    return refusal('This is part of a Message Batch.', 'Put "custom_id" first in each line.');
  if (isRecord(request) ? !response : recordsOf(messages).some((turn) => turn.role))
    return refusal('This is a request without its response.', both);
  const isResponse =
    (dig(value, 'role') && content) || dig(output, 'message') || recordsOf(choices)[0]?.message;
  if (isRecord(response) ? !request : isResponse || recordsOf(steps)[0]?.finishReason)
    return refusal('This is a response without its request.', both);
  return undefined;
}

export function unknownShape(value: unknown): Error {
  const { request, response } = fieldsOf(value);
  const [what, shape] = request && response ? ['The response has', response] : ['This has', value];
  const keys = Object.keys(fieldsOf(shape)).map((key) => JSON.stringify(key.slice(0, 30)));
  const kind = Array.isArray(shape) ? 'a list' : shape === null ? 'null' : `a bare ${typeof shape}`;
  const seen = isRecord(shape) ? `an object with ${keys.slice(0, 6).join(', ') || 'no keys'}` : kind;
  return refusal(
    `${what} an unknown shape: ${seen}.`,
    'Save each call as {"request": ..., "response": ...}. docs/clients.md lists the shapes that are read.',
  );
}
