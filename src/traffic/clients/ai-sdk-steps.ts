import { isRecord } from '../../model/api.ts';
import { dig, fieldsOf, type LooseObject, listOf, recordsOf, textOf } from '../calls/loose.ts';

/** One API call of an AI SDK result: a step with `content`, and what was sent for it. */
export interface AiSdkStep {
  step: LooseObject;
  request: unknown;
}

const STREAM_PART = /^(?:start|start-step|text-start|text-delta)$/;

/** Finds the steps in whichever piece of a result was saved. Undefined if it is not the AI SDK's. */
export function stepsOf(response: unknown, request: unknown): AiSdkStep[] | undefined {
  const { steps, content, parts, messages, finishReason } = fieldsOf(response);
  if (recordsOf(steps).some((step) => 'finishReason' in step))
    return withRequests(listOf(steps).map(fieldsOf), request);
  if (finishReason && Array.isArray(content)) return withRequests([fieldsOf(response)], request);
  const list = listOf(content ?? parts ?? (request === messages ? undefined : messages) ?? response);
  if (recordsOf(list).some((part) => STREAM_PART.test(textOf(part.type))))
    return withRequests([fromStream(list)], request);
  const all = list.flatMap((each) => (dig(each, 'role') ? listOf(dig(each, 'content')) : [each]));
  const isOurs = (part: LooseObject): boolean =>
    Boolean(part.providerMetadata ?? part.providerOptions) ||
    /^(?:source|tool-|step-start)/.test(textOf(part.type));
  const isMessages =
    list.length > 0 && list.every((each) => /^(?:assistant|tool)$/.test(textOf(dig(each, 'role'))));
  return isMessages || recordsOf(all).some(isOurs) ? [{ step: { content: all }, request }] : undefined;
}

/** A step's own request body is what the API saw. Without it, the given messages grow by each step's. */
function withRequests(steps: LooseObject[], request: unknown): AiSdkStep[] {
  const given = Array.isArray(request) ? request : dig(request, 'messages');
  let added: unknown[] = [];
  return steps.map((step) => {
    const grown = added.length && Array.isArray(given) ? [...given, ...added] : request;
    const messages = listOf(dig(step, 'response', 'messages'));
    // Up to version 6, a step's messages include those of the steps before it.
    added = JSON.stringify(messages[0]) === JSON.stringify(added[0]) ? messages : [...added, ...messages];
    return { step, request: dig(step, 'request', 'body') ?? grown };
  });
}

/** The parts of `fullStream` as one step. */
function fromStream(parts: unknown[]): LooseObject {
  const content: unknown[] = [];
  const step: LooseObject = { content, cutOff: true };
  const texts = new Map<unknown, LooseObject>();
  for (const part of parts) {
    const { type, id, providerMetadata } = fieldsOf(part);
    if (!isRecord(part)) content.push(part);
    else if (type === 'text-start' || type === 'text-delta' || type === 'text-end') {
      const open = texts.get(id);
      const text = open ?? { type: 'text', text: '' };
      if (!open) content.push(text);
      texts.set(id, text);
      text.text = textOf(text.text) + textOf(part.text ?? part.delta);
      text.providerMetadata = providerMetadata ?? text.providerMetadata;
      if (type === 'text-end') texts.delete(id);
    } else if (type === 'start-step') step.request ??= part.request;
    else if (type === 'finish-step') step.response = part.response;
    else if (type === 'error') step.error = part.error ?? part.errorText ?? 'an error';
    else if (type === 'finish') {
      const { finishReason, rawFinishReason, totalUsage } = part;
      Object.assign(step, { finishReason, rawFinishReason, usage: totalUsage, cutOff: false });
    } else content.push(part);
  }
  return step;
}
