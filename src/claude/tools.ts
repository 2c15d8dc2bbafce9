import type { Block } from '../model/api.ts';
import type { Document } from '../model/document.ts';
import { CitetrailError, messageOf, refuseOption } from '../model/error.ts';
import { type Finding, finding } from '../model/finding.ts';
import { inEnglish, phrase } from '../model/messages/phrase.ts';
import { isSearchTool, NO_RESULTS } from '../request/search-tool.ts';
import { documentsOf, isDocument, type Search } from '../search/chunk.ts';
import { excerpt } from '../text/excerpt.ts';
import type { CallOptions } from './client.ts';

/**
 * Runs one of your tools. A string goes back to Claude as text, Documents as sources that it can cite, and anything
 * else as JSON. If it throws, Claude is given the message.
 */
// biome-ignore lint/suspicious/noExplicitAny: each handler names the input that its own schema asks for.
export type ToolHandler = (input: any, options: CallOptions) => unknown;

export interface ToolOptions extends CallOptions {
  /** Gives Claude a search tool. The chunks that it returns can be cited. */
  search?: Search;
  /** For the tools in `params.tools`, by name. */
  handlers?: Readonly<Record<string, ToolHandler>>;
}

export interface ToolCall {
  type: 'tool_use';
  id: string;
  name: string;
  input: unknown;
}

/** Says which tool ran. It holds none of the text that was found, so it is safe to send to a browser. */
export type ToolEvent =
  | { type: 'search'; query: string; results: { id?: string; title: string }[] }
  | { type: 'tool'; name: string };

export interface ToolOutcome {
  block: Block;
  /** The sources in the block. */
  documents: Document[];
  event: ToolEvent;
  failure?: Finding;
}

export const isToolCall = (block: Block): block is ToolCall & Block => block.type === 'tool_use';

export function canRun(call: ToolCall, { search, handlers = {} }: ToolOptions): boolean {
  return Boolean(search && isSearchTool(call)) || Object.hasOwn(handlers, call.name);
}

export function assertTools({ search, handlers = {} }: ToolOptions, tools: readonly object[] = []): void {
  if (search !== undefined && typeof search !== 'function')
    refuseOption(phrase('claude.search-not-function'), phrase('claude.search-not-function.next'));
  for (const [name, handler] of Object.entries(handlers)) {
    if (typeof handler !== 'function')
      refuseOption(
        phrase('claude.handler-not-function', { name }),
        phrase('claude.handler-not-function.next'),
      );
    if (!tools.some((tool) => Object(tool).name === name))
      refuseOption(phrase('claude.no-such-tool', { name }), phrase('claude.no-such-tool.next'));
  }
}

export function runTool(call: ToolCall, options: ToolOptions): Promise<ToolOutcome> {
  const { search, handlers, signal } = options;
  return search && isSearchTool(call)
    ? runSearch(call, search, signal)
    : runHandler(call, handlers?.[call.name] as ToolHandler, signal);
}

async function runSearch(call: ToolCall, search: Search, signal?: AbortSignal): Promise<ToolOutcome> {
  const { query } = Object(call.input);
  if (typeof query !== 'string' || !query.trim()) {
    const block = { ...toolResult(call, 'Give a "query".'), is_error: true };
    return { block, documents: [], event: { type: 'search', query: '', results: [] } };
  }
  let documents: Document[];
  try {
    documents = await documentsOf(await search(query, { signal }));
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof CitetrailError) throw cause;
    // Not passed on to Claude, which would then answer, wrongly, that the documents do not say.
    const message = phrase('claude.search-failed', { query: excerpt(query, 80), said: messageOf(cause) });
    throw new CitetrailError('search-failed', message, {
      next: phrase('claude.search-failed.next'),
      cause,
    });
  }
  const results = documents.map(({ block, info }) => ({ id: info.id, title: block.title ?? '' }));
  const content = documents.length ? documents.map(({ block }) => block) : NO_RESULTS;
  return { block: toolResult(call, content), documents, event: { type: 'search', query, results } };
}

async function runHandler(call: ToolCall, handler: ToolHandler, signal?: AbortSignal): Promise<ToolOutcome> {
  const event = { type: 'tool', name: call.name } as const;
  try {
    // A copy, since the call is sent back as it came.
    const result = await handler(structuredClone(call.input), { signal });
    const items = [result].flat();
    if (items.length && items.every(isDocument))
      return {
        block: toolResult(
          call,
          items.map(({ block }) => block),
        ),
        documents: items,
        event,
      };
    return {
      block: toolResult(call, typeof result === 'string' ? result : JSON.stringify(result)),
      documents: [],
      event,
    };
  } catch (error) {
    signal?.throwIfAborted();
    const said = excerpt(messageOf(error), 600) || phrase('claude.no-reason');
    const failure = finding('tool-failed', {
      message: phrase('claude.tool-failed', { name: call.name, said }),
      path: 'request.tools',
    });
    return { block: { ...toolResult(call, inEnglish(said)), is_error: true }, documents: [], event, failure };
  }
}

function toolResult({ id }: ToolCall, content?: string | object[]): Block {
  return { type: 'tool_result', tool_use_id: id, ...(content && { content }) };
}
