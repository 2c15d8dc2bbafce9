import { isRecord } from '../../model/api.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { tryJson } from '../../text/json.ts';
import { parseResponse } from '../calls/body.ts';
import { refusal } from '../calls/item.ts';
import { dig, fieldsOf, type LooseObject, textOf } from '../calls/loose.ts';
import { failedCall, type Log } from './log.ts';

/** A record of Bedrock's model invocation logging. Its bodies are Claude's own, or Converse's. */
export const bedrockLog: Log = {
  format: 'bedrock-log',
  recognises: ({ schemaType, operation, modelId, input }) =>
    schemaType === 'ModelInvocationLog' || Boolean(operation && modelId && isRecord(input)),
  read(record) {
    const { modelId, errorCode } = record;
    if (record.operation === 'CountTokens') return undefined;
    const sent = bodyOf(record, 'input');
    const request = fieldsOf(typeof sent === 'string' ? tryJson(sent) : sent);
    // The same log holds calls for embeddings and images, which are skipped.
    if (!request.messages && !/anthropic|claude/.test(textOf(modelId))) return undefined;
    const received = errorCode ? failedCall(errorCode) : bodyOf(record, 'output');
    return {
      request: { ...request, model: modelId },
      response: typeof received === 'string' ? parseResponse(received) : received,
    };
  },
};

function bodyOf(record: LooseObject, side: 'input' | 'output'): unknown {
  const body = dig(record, side, `${side}BodyJson`);
  if (body) return body;
  const path = textOf(dig(record, side, `${side}BodyS3Path`));
  throw path
    ? refusal(phrase('traffic.bedrock.in-s3', { side, path }), phrase('traffic.bedrock.in-s3.next', { side }))
    : refusal(phrase('traffic.bedrock.not-logged', { side }), phrase('traffic.bedrock.not-logged.next'));
}
