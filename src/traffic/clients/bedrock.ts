import { isRecord } from '../../model/api.ts';
import type { Finding } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { dig, fieldsOf, type LooseObject, listOf, recordsOf, textOf } from '../calls/loose.ts';
import {
  apiCitation,
  type ClientReader,
  fileSource,
  lostCitations,
  type RangeKind,
  textSource,
  UNREADABLE_BLOCK,
} from './client.ts';

const LOCATIONS = new Map<string, RangeKind>([
  ['documentChar', 'char'],
  ['documentPage', 'page'],
  ['documentChunk', 'block'],
  ['searchResultLocation', 'search'],
]);

const EVENT = /^(?:messageStart|contentBlock(?:Start|Delta|Stop)|messageStop)$/;

/** Bedrock Converse, whole or as a list of stream events. Its citations keep the API's own indexes and offsets. */
export const bedrock: ClientReader = {
  format: 'bedrock',
  block: (part) => ('type' in part ? undefined : blockOf(part, [])),
  read(response, request) {
    const findings: Finding[] = [];
    const content = dig(response, 'output', 'message', 'content');
    if (Array.isArray(content)) {
      const { stopReason, usage } = fieldsOf(response);
      const blocks = content.map((part) => blockOf(fieldsOf(part), findings));
      return [
        { request, response: { content: blocks, stop_reason: stopReason, usage: usageOf(usage) }, findings },
      ];
    }
    const events = listOf(dig(response, 'stream') ?? response);
    if (!recordsOf(events).some((event) => Object.keys(event).some((key) => EVENT.test(key))))
      return undefined;
    return [{ request, response: [...eventsOf(events, findings)], findings }];
  },
};

const joined = (parts: unknown): string =>
  recordsOf(parts)
    .map((part) => textOf(part.text))
    .join('');
const textBlocks = (parts: unknown): LooseObject[] =>
  listOf(parts).map((part) => ({ type: 'text', text: dig(part, 'text') }));

function blockOf(part: LooseObject, findings: Finding[]): LooseObject {
  const { text, citationsContent: cited, document, searchResult, toolResult } = part;
  if (text !== undefined) return { type: 'text', text };
  if (isRecord(cited)) {
    const citations = listOf(cited.citations).map((each) => toCitation(fieldsOf(each), findings));
    return { type: 'text', text: joined(cited.content), citations };
  }
  if (isRecord(document)) {
    const { name, context, citations } = document;
    return { type: 'document', source: sourceOf(document), title: name, context, citations };
  }
  if (isRecord(searchResult))
    return { ...searchResult, type: 'search_result', content: textBlocks(searchResult.content) };
  if (isRecord(toolResult))
    return {
      type: 'tool_result',
      content: recordsOf(toolResult.content).map((each) => blockOf(each, findings)),
    };
  const [type] = Object.keys(part);
  return type && type !== 'citationsContent' ? { type } : UNREADABLE_BLOCK;
}

function sourceOf({ source, format }: LooseObject): LooseObject {
  const { text, content, bytes } = fieldsOf(source);
  if (text !== undefined) return textSource(text);
  if (content) return { type: 'content', content: textBlocks(content) };
  return fileSource(bytes, /^(?:txt|md|csv|html)$/.test(textOf(format)) && 'text/plain');
}

function toCitation(
  { location, sourceContent, title, source }: LooseObject,
  findings: Finding[],
): LooseObject {
  const [key = '', place] = Object.entries(fieldsOf(location)).find(([, value]) => value) ?? [];
  const { documentIndex, searchResultIndex, start, end, url } = fieldsOf(place);
  const quote = joined(sourceContent);
  const kind = LOCATIONS.get(key);
  if (kind)
    return apiCitation(kind, { quote, index: documentIndex ?? searchResultIndex, title, source, start, end });
  // Converse does not return the search results that a web citation could be matched with, so it stays unchecked.
  if (key !== 'web') {
    const message = key
      ? phrase('traffic.converse.unknown-location', { key })
      : phrase('traffic.converse.no-location');
    findings.push(lostCitations(message, phrase('traffic.converse.location.fix')));
  }
  return { type: key || 'unknown', cited_text: quote, title, url };
}

function usageOf(usage: unknown): LooseObject | undefined {
  if (!isRecord(usage)) return undefined;
  return {
    input_tokens: usage.inputTokens,
    output_tokens: usage.outputTokens,
    cache_creation_input_tokens: usage.cacheWriteInputTokens,
    cache_read_input_tokens: usage.cacheReadInputTokens,
  };
}

/** The API's events, so that the one assembler judges cuts and damage. Converse has no start event for text. */
function* eventsOf(events: unknown[], findings: Finding[]): Generator<LooseObject | null> {
  const usage = usageOf(
    dig(
      events.findLast((event) => dig(event, 'metadata')),
      'metadata',
      'usage',
    ),
  );
  const indexes = new Map<unknown, number>();
  for (const event of events) {
    const [kind = '', body] = Object.entries(fieldsOf(event)).find(([, value]) => isRecord(value)) ?? [];
    const { contentBlockIndex, start, delta, stopReason, message } = fieldsOf(body);
    if (kind === 'messageStart') {
      indexes.clear();
      yield { type: 'message_start', message: { role: 'assistant' } };
    } else if (kind === 'messageStop') {
      yield { type: 'message_delta', delta: { stop_reason: stopReason }, usage };
      yield { type: 'message_stop' };
    } else if (kind.startsWith('contentBlock')) {
      const index = indexes.get(contentBlockIndex) ?? indexes.size;
      const { text, citation } = fieldsOf(delta);
      if (!indexes.has(contentBlockIndex)) {
        indexes.set(contentBlockIndex, index);
        const other = text === undefined && !citation && Object.keys(fieldsOf(start ?? delta))[0];
        yield {
          type: 'content_block_start',
          index,
          content_block: other ? { type: other } : { type: 'text', text: '' },
        };
      }
      const type = 'content_block_delta';
      if (citation)
        yield {
          type,
          index,
          delta: { type: 'citations_delta', citation: toCitation(fieldsOf(citation), findings) },
        };
      if (text !== undefined) yield { type, index, delta: { type: 'text_delta', text } };
      if (kind === 'contentBlockStop') yield { type: 'content_block_stop', index };
    } else if (kind.endsWith('Exception')) yield { type: 'error', error: { type: kind, message } };
    else if (!kind) yield null;
  }
}
