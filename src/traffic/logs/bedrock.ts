import { isRecord } from '../../model/api.ts';
import { tryJson } from '../../text/json.ts';
import { parseResponse } from '../calls/body.ts';
import { refusal } from '../calls/item.ts';
import { dig, type Fields, fieldsOf, textOf } from '../calls/loose.ts';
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
    // Embeddings and images are logged alike.
    if (!request.messages && !/anthropic|claude/.test(textOf(modelId))) return undefined;
    const received = errorCode ? failedCall(errorCode, 'Bedrock did not answer.') : bodyOf(record, 'output');
    return {
      request: { ...request, model: modelId },
      response: typeof received === 'string' ? parseResponse(received) : received,
    };
  },
};

function bodyOf(record: Fields, side: 'input' | 'output'): unknown {
  const body = dig(record, side, `${side}BodyJson`);
  if (body) return body;
  const path = textOf(dig(record, side, `${side}BodyS3Path`));
  throw path
    ? refusal(
        `Bedrock kept the ${side} of this call in S3, at ${path}.`,
        `Nothing is fetched. Put that file’s JSON in the record, as ${side}.${side}BodyJson.`,
      )
    : refusal(`Bedrock did not log the ${side} of this call.`, 'Switch on text data delivery for the log.');
}
