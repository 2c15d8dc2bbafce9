import { isRecord } from '../../model/api.ts';
import { blocksOf, type JsonMembers, type PlacedBlock, sourceOf } from '../../request/blocks.ts';
import { invalid } from '../api/refusal.ts';
import type { Received } from './received.ts';

/** The members of the blocks that citations depend on. Other blocks pass as they are. */
const MEMBERS = new Map<unknown, string[]>([
  ['text', ['text']],
  ['document', ['source', 'title', 'context']],
  ['search_result', ['source', 'title', 'content']],
]);
const SHARED = ['type', 'citations', 'cache_control'];
const SOURCES = new Map<unknown, [member: string, mediaType?: string]>([
  ['text', ['data', 'text/plain']],
  ['base64', ['data', 'application/pdf']],
  ['url', ['url']],
  ['file', ['file_id']],
  ['content', ['content']],
]);

/** As the API writes a path: "messages.0.content.1". */
export const dotted = (path: string): string => path.replace(/^request\./, '').replace(/\[(\d+)\]/g, '.$1');

const hasLength = (text: unknown, most = Infinity): boolean =>
  typeof text === 'string' && text !== '' && (text.length <= most || [...text].length <= most);

/** The shape of each block, and the cache marks on them. */
export function assertContent(received: Received): void {
  const { request, limits } = received;
  const blocks = blocksOf(request);
  for (const placed of blocks) {
    const problem = problemOf(placed, received);
    if (problem) throw invalid(dotted(placed.path), problem);
  }
  const marks = [...(request.tools ?? []), ...blocks.map(({ block }) => block), request]
    .map((each) => Object(each).cache_control)
    .filter(isRecord)
    .map(({ ttl }) => ttl === '1h');
  if (marks.length > limits.cacheBreakpoints)
    throw invalid(
      '',
      `At most ${limits.cacheBreakpoints} blocks may have cache_control. Found ${marks.length}`,
    );
  if (marks.some((isLong, at) => isLong && marks[at - 1] === false))
    throw invalid('cache_control.ttl', 'A 1h block must not come after a 5m one');
}

function problemOf(placed: PlacedBlock, received: Received): string | undefined {
  const { block, role, parent } = placed;
  const { type, content } = block;
  if (typeof type !== 'string') return 'type: Field required';
  const members = MEMBERS.get(type);
  const extra =
    members && Object.keys(block).find((name) => !SHARED.includes(name) && !members.includes(name));
  if (extra) return `${extra}: Extra inputs are not permitted`;
  if (
    parent &&
    parent.type !== 'tool_result' &&
    type !== 'text' &&
    !(type === 'image' && parent.type === 'document')
  )
    return `A ${parent.type} cannot hold a ${type} block`;
  if (role === 'assistant' && (type === 'search_result' || (type === 'document' && received.current)))
    return `An assistant turn cannot hold a ${type} block`;
  if (type === 'text') return textProblem(placed, received);
  if (type === 'document') return documentProblem(block, received);
  const kinds = Array.isArray(content) ? content.map((each) => Object(each).type) : [];
  if (type === 'search_result') {
    const isWhole = typeof block.source === 'string' && typeof block.title === 'string' && kinds.length;
    return isWhole ? undefined : 'A source, a title and at least one block are required';
  }
  const isMixed = kinds.includes('search_result') && kinds.some((kind) => kind !== 'search_result');
  return isMixed ? 'A tool result that holds a search result may hold nothing else' : undefined;
}

function textProblem(
  { block: { text, citations }, role }: PlacedBlock,
  { current, limits }: Received,
): string | undefined {
  if (!hasLength(text) && !(role === 'system' && text === '')) return 'text: It must not be empty';
  if (!citations) return undefined;
  if (!Array.isArray(citations)) return 'citations: A list is required';
  if (role === 'user' && current && citations.length) return 'citations: The user’s text takes none';
  if (citations.some((citation) => 'file_id' in Object(citation)))
    return 'citations.file_id: Extra inputs are not permitted';
  const titles = citations.map((citation) => Object(citation).document_title ?? 'none');
  return titles.every((title) => hasLength(title, limits.replayedTitleLength))
    ? undefined
    : `citations.document_title: Use null, or 1 to ${limits.replayedTitleLength} characters`;
}

function documentProblem(block: JsonMembers, { limits, counting }: Received): string | undefined {
  const { type, media_type: given, ...rest } = sourceOf(block);
  const [member, mediaType] = SOURCES.get(type) ?? [];
  if (!member) return 'source.type: Unexpected value';
  if (given !== mediaType) return `source.media_type: A ${type} source takes ${mediaType ?? 'none'}`;
  if (Object.keys(rest).join() !== member || !Object(rest[member]).length)
    return `source: It takes "${member}", not empty`;
  if (counting && (type === 'url' || type === 'file'))
    return `source: Token counting takes no ${type} source`;
  if (!hasLength(block.title ?? 'none', limits.titleLength))
    return `title: Use 1 to ${limits.titleLength} characters`;
  if (!hasLength(block.context ?? 'none')) return 'context: It must be a string, and not empty';
  return isRecord(block.citations ?? {}) ? undefined : 'citations: An object is required';
}
