import type { ApiRequest, Turn } from '../../model/api.ts';
import { blocksIn } from '../../request/blocks.ts';
import { isRepairTurn } from '../../request/repair-prompt.ts';
import { isSearchTool, SEARCH_TOOL } from '../../request/search-tool.ts';
import { questionOf } from '../../verify/answer.ts';
import { newId } from '../api/refusal.ts';
import { answerQuestion } from './answer.ts';
import type { Readable } from './cite.ts';
import { answerFields } from './fields.ts';
import type { Reply } from './script.ts';

/** The reply where no script gives one: a search for the question if there is a tool for it, and then an answer. */
export async function respond(request: ApiRequest, sources: readonly Readable[]): Promise<Reply> {
  const question = questionOf({ messages: request.messages.filter((turn) => !isRepairTurn(turn)) }) ?? '';
  const maySearch = request.tools?.some(isSearchTool) && Object(request).tool_choice?.type !== 'none';
  if (maySearch && isQuestion(request.messages.at(-1)))
    return { type: 'tool_use', id: newId('toolu'), name: SEARCH_TOOL.name, input: { query: question } };
  // SQLite loads only now, so that a simulator with a script never needs it.
  const { withSearch } = await import('./search.ts');
  return withSearch(
    withoutEarlierResults(request, sources),
    (search) => answerFields(question, search) ?? answerQuestion(question, search),
  );
}

/** What was found for earlier questions is left out, so that a long chat is no slower and gives the same answer. */
function withoutEarlierResults({ messages }: ApiRequest, sources: readonly Readable[]): readonly Readable[] {
  const asked = messages.findLastIndex(isQuestion);
  const wasFound = ({ turn }: Readable): boolean => !isQuestion(messages[turn]);
  const hasSearched = sources.some((source) => source.turn > asked && wasFound(source));
  return hasSearched ? sources.filter((source) => source.turn > asked || !wasFound(source)) : sources;
}

function isQuestion(turn?: Turn): boolean {
  return (
    turn?.role === 'user' && !isRepairTurn(turn) && !blocksIn(turn).some(({ type }) => type === 'tool_result')
  );
}
