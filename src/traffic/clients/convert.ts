import { isRecord } from '../../model/api.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { parseJson } from '../../text/json.ts';
import { parseResponse } from '../calls/body.ts';
import { refusal } from '../calls/item.ts';
import { dig, fieldsOf, type LooseObject, listOf, recordsOf, textOf } from '../calls/loose.ts';
import { aiSdk } from './ai-sdk.ts';
import { bedrock } from './bedrock.ts';
import { langChain, langChainTurn } from './langchain.ts';
import { liteLlm } from './litellm.ts';

/**
 * The order matters: three of them have a part of type "file", and the AI SDK's and LiteLLM's can be told from
 * LangChain's.
 */
const CLIENTS = [bedrock, liteLlm, aiSdk, langChain];

/** A call in any client's shapes as exchanges, or undefined. Request and response may be in different forms. */
export function convertClientCall(call: LooseObject): LooseObject[] | undefined {
  // A client's result may be saved alone, when it holds its request.
  const isWhole = call.response === undefined || Boolean(call.finishReason && Array.isArray(call.content));
  const given = call.messages ?? dig(call.request, 'messages');
  const [request, response] = isWhole ? [given, call] : [call.request, call.response];
  for (const { format, read } of CLIENTS) {
    const calls = read(response, request, documentsOf);
    if (!calls) continue;
    if (calls.some((each) => !each.request)) return undefined;
    return calls.map((each) => ({
      ...(!isWhole && call),
      request: requestOf(each.request),
      response: each.response,
      origin: { ...fieldsOf(call.origin), format },
      findings: [...(isWhole ? [] : listOf(call.findings)), ...(each.findings ?? [])],
    }));
  }
  const own = ownResponse(response);
  return request && own !== undefined ? [{ ...call, request: requestOf(request), response: own }] : undefined;
}

/** The API's own response, with less of its envelope than usual. */
function ownResponse(response: unknown): unknown {
  if (typeof response === 'string')
    return /^(?:event|data):/m.test(response) || !response.trim() ? response : undefined;
  if (Array.isArray(response)) {
    const types = response.map((each) => textOf(dig(each, 'type')));
    if (types.includes('text')) return { content: response };
    return !types.length || types.some((type) => /^(?:message_|content_block_|error$|ping$)/.test(type))
      ? response
      : undefined;
  }
  const { content, error, body } = fieldsOf(response);
  if (Array.isArray(content)) return response;
  if (error) return { type: 'error', error };
  return body ? ownResponse(typeof body === 'string' ? parseResponse(body) : body) : undefined;
}

function requestOf(request: unknown): LooseObject {
  const body = dig(request, 'body') ?? request;
  const fields = Array.isArray(body)
    ? { messages: body }
    : fieldsOf(typeof body === 'string' ? parseJson(body) : body);
  const turns =
    fields.messages ??
    (typeof fields.prompt === 'string' ? [{ role: 'user', content: fields.prompt }] : fields.prompt);
  if (!Array.isArray(turns)) throw refusal(phrase('traffic.no-messages'), phrase('traffic.no-messages.next'));
  const model = fields.model ?? fields.modelId;
  return { ...fields, model: typeof model === 'string' ? model : undefined, messages: turns.map(turnOf) };
}

function turnOf(turn: unknown): LooseObject {
  const { role, content, parts } = langChainTurn(turn) ?? fieldsOf(turn);
  const blocks = Array.isArray(content ?? parts) ? listOf(content ?? parts).map(blockOf) : content;
  if (role !== 'tool') return { role, content: blocks };
  const isWrapped = recordsOf(blocks).some((block) => block.type === 'tool_result');
  return { role: 'user', content: isWrapped ? blocks : [{ type: 'tool_result', content: blocks }] };
}

function blockOf(part: unknown): unknown {
  if (!isRecord(part)) return part;
  for (const client of CLIENTS) {
    const block = client.block(part);
    if (block) return block;
  }
  return part;
}

function documentsOf(request: unknown): LooseObject[] {
  if (!request) return [];
  return recordsOf(requestOf(request).messages)
    .flatMap((turn) => recordsOf(turn.content))
    .flatMap((block) => (block.type === 'tool_result' ? recordsOf(block.content) : [block]))
    .filter((block) => block.type === 'document');
}
