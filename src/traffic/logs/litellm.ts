import { isRecord } from '../../model/api.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { withoutKeys } from '../../text/keys.ts';
import { refusal } from '../calls/item.ts';
import { dig, type LooseObject, recordsOf, textOf } from '../calls/loose.ts';
import { failedCall, type Log } from './log.ts';

/** What LiteLLM logs in place of a file's bytes. */
const TRUNCATED = /^(?:data:[^,]*,)?\[base64_data truncated/;

/** LiteLLM's `StandardLoggingPayload`, which all its callbacks and its proxy's logs are given. */
export const liteLlmLog: Log = {
  format: 'litellm-log',
  recognises: (record) =>
    typeof record.call_type === 'string' && ('messages' in record || 'status' in record),
  read(record) {
    const { call_type, model, messages, response, status, error_str } = record;
    if (/embedding|image|speech|transcription|moderation|rerank|text_completion/.test(textOf(call_type)))
      return undefined;
    if (!recordsOf(messages).length || recordsOf(messages)[0]?.content === 'redacted-by-litellm') {
      throw refusal(phrase('traffic.litellm.no-messages'), phrase('traffic.litellm.no-messages.next'));
    }
    const findings: Finding[] = [];
    const turns = recordsOf(messages).map((turn) => withoutTruncatedFiles(turn, findings));
    const error = withoutKeys(textOf(error_str));
    return {
      request: { model, tools: dig(record, 'model_parameters', 'tools'), messages: turns },
      response:
        status === 'failure' ? failedCall(dig(record, 'error_information', 'error_class'), error) : response,
      findings: findings.slice(0, 1),
    };
  },
};

/** A truncated document becomes one that the request only points to, so that a local copy can stand in. */
function withoutTruncatedFiles(part: LooseObject, findings: Finding[]): LooseObject {
  const { type, content } = part;
  if (Array.isArray(content)) {
    const inner = content.map((each) => (isRecord(each) ? withoutTruncatedFiles(each, findings) : each));
    return { ...part, content: inner };
  }
  const data = dig(part, 'source', 'data') ?? dig(part, 'file', 'file_data');
  if (type === 'image' || !TRUNCATED.test(textOf(data))) return part;
  findings.push(
    finding('log-lost-document', {
      message: phrase('traffic.litellm.lost-document'),
      path: 'request',
      fix: phrase('traffic.litellm.lost-document.fix'),
    }),
  );
  return { type: 'document', source: { type: 'file' }, title: part.title, citations: part.citations };
}
