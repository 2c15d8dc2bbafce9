import { type ApiCitation, type Block, continuesThread, type TextBlock, type Turn } from '../model/api.ts';
import { CitetrailError } from '../model/error.ts';
import { assertExchange, type Exchange, type SourceRef } from '../model/exchange.ts';
import { type Finding, finding } from '../model/finding.ts';
import { phrase } from '../model/messages/phrase.ts';
import {
  citationsEnabled,
  englishNameOf,
  type NumberedSource,
  numberSources,
  sourceName,
} from '../sources/numbering.ts';
import { openSources } from '../sources/open.ts';
import { targetOf } from '../sources/target.ts';
import { readResponse } from '../stream/assemble.ts';
import { blocksIn } from './blocks.ts';
import { isRepairTurn } from './repair-prompt.ts';
import { type Rewrite, replayable } from './replayable.ts';
import { withoutThinking } from './thinking.ts';
import { tracer } from './trace.ts';

/** Earlier turns, ready to be sent again. Plain JSON. */
export interface History<T = Turn> {
  messages: T[];
  sources: NonNullable<Exchange['sources']>;
  /**
   * The system prompt and the tools of the exchange, empty where it had none. The thinking in `messages` is valid
   * only under these. A list of your own turns gives neither.
   */
  system?: string | readonly TextBlock[];
  tools?: readonly object[];
  /** Each citation that was renumbered or removed. */
  findings: Finding[];
}

/**
 * The turns of an exchange and its answer, or your own list of turns, as the API will take them back. A citation
 * whose source has moved is renumbered; one whose source is gone is removed. Thinking that follows a change is dropped.
 */
export async function toHistory<T extends Turn = Turn>(from: Exchange | readonly T[]): Promise<History<T>> {
  const { messages, sources, ...prefix } = isTurns(from) ? { messages: from, sources: [] } : turnsOf(from);
  const trace = tracer(await openSources({ request: { messages }, sources }));
  const findings: Finding[] = [];
  const rewrite: Rewrite = (citation, turn, path) => {
    const { state, found } = trace(citation, turn);
    return state === 'holds' ? citation : pointAt(found, citation, path, findings);
  };
  return { messages: replayable(messages, rewrite) as T[], sources, ...prefix, findings };
}

export interface TrimOptions {
  /** How many of the latest questions to keep, each with its tool calls and its answer. */
  keep: number;
  /** Carries the sources of the dropped turns into the first turn that is kept. On by default. */
  keepSources?: boolean;
}

/** Drops the oldest turns, and the thinking that was bound to them, and renumbers the citations in the rest. */
export function trimHistory<T extends Turn>(
  history: History<T>,
  { keep, keepSources = true }: TrimOptions,
): History<T> {
  if (!Number.isInteger(keep) || keep < 0) {
    throw new CitetrailError('invalid-option', phrase('request.keep', { keep: String(keep) }), {
      next: phrase('request.keep.next'),
    });
  }
  const { messages } = history;
  const starts = messages.flatMap((_, index) => (opensQuestion(messages, index) ? [index] : []));
  if (keep >= starts.length) return history;
  const cut = starts[starts.length - keep] ?? messages.length;

  const before = numberSources({ messages }).sources;
  // A fetched page with citations off could not stand beside documents that have them on.
  const canCarry = (source: NumberedSource): boolean =>
    source.fetchedFrom === undefined || citationsEnabled(source);
  const survivors = before.filter((source) => source.turn >= cut || (keepSources && canCarry(source)));
  const carried = survivors.filter(({ turn }) => turn < cut).map(({ block }) => block as Block);
  const kept: Turn[] = messages.slice(cut);
  if (carried.length) kept[0] = { role: 'user', content: [...carried, ...blocksIn(kept[0])] };

  // The sources that are kept stay in order, so the old numbering and the new pair up one to one.
  const after = numberSources({ messages: kept });
  const moves = new Map(survivors.map((source, at) => [englishNameOf(source), after.sources[at]]));
  const urls = new Set(after.webResults.map(({ url }) => url));
  const findings = [...history.findings];
  const rewrite: Rewrite = (citation, _turn, path) => {
    const target = targetOf(citation);
    if (target) return pointAt(moves.get(englishNameOf(target)), citation, path, findings);
    const lost = citation.type === 'web_search_result_location' && !urls.has(String(citation.url));
    return lost ? pointAt(undefined, citation, path, findings) : citation;
  };
  const sources = history.sources.flatMap((source) => {
    const moved = moves.get(englishNameOf(source));
    return moved ? [{ ...source, index: moved.index }] : [];
  });
  return { ...history, messages: withoutThinking(replayable(kept, rewrite)) as T[], sources, findings };
}

const isTurns = (from: Exchange | readonly Turn[]): from is readonly Turn[] => Array.isArray(from);

function turnsOf(exchange: Exchange): Omit<History, 'findings'> {
  assertExchange(exchange);
  const { message, complete } = readResponse(exchange.response);
  if (!complete || message.stop_reason === 'refusal') {
    throw new CitetrailError('answer-incomplete', phrase('request.not-whole'), {
      next: phrase('request.not-whole.next'),
    });
  }
  if (continuesThread(exchange.request)) {
    throw new CitetrailError('invalid-exchange', phrase('request.thread'), {
      next: phrase('request.thread.next'),
    });
  }
  const messages = [...exchange.request.messages, { role: 'assistant', content: message.content }];
  const { system, tools } = Object(exchange.request);
  return { messages, sources: exchange.sources ?? [], system: system ?? '', tools: tools ?? [] };
}

/** A tool result cannot be parted from its call, a repair from its answer, or a question from a user turn before it. */
function opensQuestion(messages: readonly Turn[], index: number): boolean {
  const turn = messages[index];
  if (turn?.role !== 'user' || messages[index - 1]?.role === 'user' || isRepairTurn(turn)) return false;
  return !blocksIn(turn).some((block) => block.type === 'tool_result');
}

function pointAt(
  source: SourceRef | undefined,
  citation: ApiCitation,
  path: string,
  findings: Finding[],
): ApiCitation | undefined {
  const target = targetOf(citation);
  const was = target ? sourceName(target) : phrase('request.web-result');
  if (!source) {
    const message = phrase('request.citation-dropped', { was });
    findings.push(finding('history-citation-dropped', { message, path }));
    return undefined;
  }
  if (source.index === target?.index) return citation;
  const message = phrase('request.citation-renumbered', { was, now: sourceName(source) });
  findings.push(finding('history-citation-renumbered', { message, path }));
  return { ...citation, [`${source.kind}_index`]: source.index };
}
