import { isRecord, type Turn } from '../../model/api.ts';
import { blocksIn } from '../../request/blocks.ts';
import { invalid } from '../api/refusal.ts';
import type { Received } from './received.ts';

const RESUMABLE = /^(?:server_tool_use|mcp_tool_use|compaction|\w+_tool_result)$/;

/** The order and the roles of the turns, and that each tool call has its result. */
export function assertTurns({ request, model }: Received): void {
  const { messages } = request;
  if (!messages.length) throw invalid('messages', 'At least one message is required');
  for (const [index, turn] of messages.entries()) {
    const path = `messages.${index}`;
    const { role, content, output_config: settings, clear_at: _, ...rest } = Object(turn);
    const [extra] = Object.keys(rest);
    if (extra) throw invalid(`${path}.${extra}`, 'Extra inputs are not permitted');
    if (!['user', 'assistant', 'system'].includes(role)) throw invalid(`${path}.role`, 'Unexpected role');
    if (typeof content !== 'string' && !(Array.isArray(content) && content.every(isRecord)))
      throw invalid(`${path}.content`, 'A string or a list of blocks is required');
    if (!content.length && !(role === 'system' && settings))
      throw invalid(path, 'The content must not be empty');
  }
  for (let index = 0; index <= messages.length; index++) {
    const calls = idsOf(messages[index - 1], 'tool_use', 'id');
    const results = idsOf(messages[index], 'tool_result', 'tool_use_id');
    const unanswered = calls.find((id) => !results.includes(id));
    if (unanswered)
      throw invalid(`messages.${index - 1}`, `tool_use ${unanswered} has no tool_result in the next message`);
    const stray = results.find((id) => !calls.includes(id));
    if (stray)
      throw invalid(`messages.${index}`, `tool_result ${stray} has no tool_use in the previous message`);
  }
  const last = messages.at(-1);
  const resumes =
    Object(request.resumption).token ||
    request.fallback_credit_token ||
    blocksIn(last).some(({ type }) => RESUMABLE.test(type));
  if (last?.role === 'assistant' && model.has('no-prefill') && !resumes)
    throw invalid(`messages.${messages.length - 1}`, 'This model does not support assistant message prefill');
}

function idsOf(turn: Turn | undefined, type: string, member: string): string[] {
  return blocksIn(turn).flatMap((block) => (block.type === type ? [String(Object(block)[member])] : []));
}
