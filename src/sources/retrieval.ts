import { type ApiRequest, type Block, recordsOf } from '../model/api.ts';

/** The tools that have given a result in an exchange, by name, and those of them that gave a source. */
export function toolsIn(
  { messages }: Pick<ApiRequest, 'messages'>,
  response: readonly Block[] = [],
): { ran: string[]; retrieved: string[] } {
  const names = new Map<unknown, string>();
  const [ran, retrieved] = [new Set<string>(), new Set<string>()];
  for (const block of [
    ...recordsOf(messages).flatMap(({ content }) => recordsOf(content)),
    ...recordsOf(response),
  ]) {
    if (String(block.type).endsWith('tool_use')) names.set(block.id, String(block.name));
    const name = String(block.type).endsWith('tool_result') ? names.get(block.tool_use_id) : undefined;
    if (!name) continue;
    ran.add(name);
    if (recordsOf(block.content).some(({ type }) => type === 'search_result' || type === 'document'))
      retrieved.add(name);
  }
  return { ran: [...ran], retrieved: [...retrieved] };
}

/** A "tool search" finds tools, not passages. */
const SEARCH_NAME =
  /(?<!tool_?|(?<![a-z])re)search|retriev|look_?up|knowledge|(?<![a-z])(?:rag|kb)(?![a-z])|(?:query|find|get|fetch)[_-]?(?:doc|passage|chunk)/i;

/** Did a tool look for sources? If so, an answer needs citations even though none was found. */
export function hasRetrieved(
  request: ApiRequest,
  response: readonly Block[],
  named: readonly string[] = [],
): boolean {
  return toolsIn(request, response).ran.some((name) => named.includes(name) || SEARCH_NAME.test(name));
}
