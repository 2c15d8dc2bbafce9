import { isRecord } from '../../model/api.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { withoutKeys } from '../../text/keys.ts';
import { refusal } from '../calls/item.ts';
import { dig, fieldsOf, type LooseObject, listOf, recordsOf, textOf } from '../calls/loose.ts';
import { lostCitations } from '../clients/client.ts';
import { failedCall, type Log, type LoggedCall } from './log.ts';

/** A LangSmith run: of `wrap_anthropic`, or of a LangChain chat model. */
export const langSmith: Log = {
  format: 'langsmith',
  recognises: ({ run_type }) => typeof run_type === 'string',
  read(run) {
    const inputs = fieldsOf(run.inputs);
    if (run.run_type !== 'llm' || 'prompts' in inputs) return undefined;
    // LangChain logs a batch of one conversation.
    const [first] = listOf(inputs.messages);
    const messages = Array.isArray(first) ? first : inputs.messages;
    const outputs = fieldsOf(run.outputs);
    if (!first || !(run.error || Object.keys(outputs).length)) {
      throw refusal(
        phrase(first ? 'traffic.langsmith.no-outputs' : 'traffic.langsmith.no-messages'),
        phrase('traffic.langsmith.incomplete.next'),
      );
    }
    const request = { model: dig(run, 'extra', 'metadata', 'ls_model_name'), ...inputs, messages };
    // The error goes on with a stack trace.
    const [error = ''] = textOf(run.error).split('\n');
    if (run.error) return { request, response: failedCall('error', withoutKeys(error)) };
    const generation = listOf(outputs.generations).flat()[0];
    if (generation) return { request, response: dig(generation, 'message') };
    if (outputs.role === 'assistant') return fromWrapper(request, outputs, run);
    return { request, response: outputs.message ?? outputs.output ?? outputs };
  },
};

/** The wrapper logs the API's message, a little changed. */
function fromWrapper(request: LooseObject, outputs: LooseObject, run: LooseObject): LoggedCall {
  const { content, usage_metadata } = outputs;
  const blocks = Array.isArray(content) ? content : content ? [{ type: 'text', text: content }] : [];
  const { input_tokens, output_tokens, input_token_details } = fieldsOf(usage_metadata);
  // LangSmith counts cached tokens among the input, and the API does not.
  const cached = Object.values(fieldsOf(input_token_details)).reduce<number>(
    (sum, each) => sum + Number(each),
    0,
  );
  const usage = usage_metadata && { input_tokens: Number(input_tokens) - cached, output_tokens };
  const response = { usage, ...outputs, type: 'message', content: blocks };

  const isJsStream =
    /js/.test(textOf(dig(run, 'extra', 'runtime', 'sdk'))) &&
    (request.stream || recordsOf(run.events).some(({ name }) => name === 'new_token'));
  const cause =
    typeof content === 'string'
      ? phrase('traffic.langsmith.lost-with-tool')
      : isJsStream && phrase('traffic.langsmith.lost-in-stream');
  if (
    !cause ||
    blocks.some((block) => listOf(dig(block, 'citations')).length) ||
    !asksToCite(request.messages)
  )
    return { request, response };
  const loss = lostCitations(cause, phrase('traffic.langsmith.lost.fix'));
  return { request, response, findings: [loss] };
}

const asksToCite = (parts: unknown): boolean =>
  listOf(parts).some(
    (part) => isRecord(part) && (dig(part, 'citations', 'enabled') || asksToCite(part.content)),
  );
