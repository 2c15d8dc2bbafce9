import { isRecord } from '../../model/api.ts';
import type { Finding } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { sseReader } from '../../stream/sse.ts';
import { dig, fieldsOf, type LooseObject, listOf, recordsOf, textOf } from '../calls/loose.ts';
import {
  type ClientReader,
  fileSource,
  lostCitations,
  lostSpans,
  UNREADABLE_BLOCK,
  unfinished,
} from './client.ts';

const STOPS = new Map([
  ['stop', 'end_turn'],
  ['length', 'max_tokens'],
  ['tool_calls', 'tool_use'],
  ['content_filter', 'refusal'],
]);

const PASS_THROUGH = phrase('traffic.litellm.pass-through');

/** LiteLLM's chat completions: whole, as a list of chunks, or as SSE. */
export const liteLlm: ClientReader = {
  format: 'litellm',
  block({ type, file, citations }) {
    if (type !== 'file' || !isRecord(file)) return undefined;
    const data = file.file_data ?? (/^https?:/.test(textOf(file.file_id)) && file.file_id);
    const mediaType = /^data:([^;,]*)/.exec(textOf(data))?.[1] ?? file.format;
    return { type: 'document', source: fileSource(data, mediaType), citations };
  },
  read(response, request) {
    const chunks =
      typeof response === 'string' ? eventsOf(response) : Array.isArray(response) ? response : [response];
    const choices = chunks.flatMap((chunk) => recordsOf(dig(chunk, 'choices')));
    if (!choices.length) return undefined;
    const latest = (key: string): unknown => chunks.map((chunk) => dig(chunk, key)).findLast(Boolean);
    const { prompt_tokens, completion_tokens } = fieldsOf(latest('usage'));
    const usage = latest('usage') && { input_tokens: prompt_tokens, output_tokens: completion_tokens };
    const isStream = choices.some((choice) => choice.delta);

    return (isStream ? [choices] : choices.map((choice) => [choice])).map((pieces) => {
      const messages = pieces.map((choice) => fieldsOf(choice.delta ?? choice.message));
      const { content, findings } = isStream ? fromDeltas(messages) : fromMessage(fieldsOf(messages[0]));
      const results = messages
        .map((each) => recordsOf(ownOf(each).web_search_results))
        .findLast((list) => list.length);
      const cites = content.flatMap((block) => recordsOf(block.citations));
      if (!results && cites.some((each) => each.type === 'web_search_result_location'))
        findings.push(lostCitations(phrase('traffic.litellm.lost-web-results'), PASS_THROUGH));
      const damage = chunks.every(isRecord) ? [] : [UNREADABLE_BLOCK];
      const reason = pieces.map((choice) => choice.finish_reason).findLast(Boolean);
      const stop_reason = STOPS.get(textOf(reason)) ?? reason;
      const message = {
        model: latest('model'),
        content: [...(results ?? []), ...content, ...damage],
        stop_reason,
        usage,
      };
      const isCut = (isStream && !reason) || latest('error');
      return { request, response: isCut ? unfinished(message, latest('error')) : message, findings };
    });
  },
};

const ownOf = (message: LooseObject): LooseObject => fieldsOf(message.provider_specific_fields);

function eventsOf(stream: string): unknown[] {
  const events: unknown[] = [];
  const reader = sseReader((event) => events.push(event));
  reader.feed(stream);
  reader.end();
  return events;
}

interface Blocks {
  content: LooseObject[];
  findings: Finding[];
}

/** The text comes joined, with one list of citations for each cited block. `supported_text` says which words. */
function fromMessage(message: LooseObject): Blocks {
  const text = textOf(message.content);
  const { citation: last, citations: all } = ownOf(message);
  if (last && !all) {
    const loss = lostCitations(
      phrase('traffic.litellm.last-citation'),
      phrase('traffic.litellm.last-citation.fix'),
    );
    return { content: [{ type: 'text', text, citations: [last] }], findings: [loss] };
  }
  const groups = listOf(all ?? message.citations).map((group) => [group].flat());
  const content: LooseObject[] = [];
  let done = 0;
  for (const citations of groups.filter((group) => group.length)) {
    const words = textOf(dig(citations[0], 'supported_text'));
    const at = words ? text.indexOf(words, done) : -1;
    if (at < 0) {
      const message = phrase('traffic.litellm.joined-text');
      return {
        content: [{ type: 'text', text, citations: groups.flat() }],
        findings: [lostSpans(message, PASS_THROUGH)],
      };
    }
    content.push({ type: 'text', text: text.slice(done, at) }, { type: 'text', text: words, citations });
    done = at + words.length;
  }
  content.push({ type: 'text', text: text.slice(done) });
  return { content: content.filter((block) => block.text), findings: [] };
}

/** A citation comes just before its text, and nothing marks where that text ends. */
function fromDeltas(deltas: LooseObject[]): Blocks {
  let block = { type: 'text', text: '', citations: [] as unknown[] };
  const content = [block];
  for (const delta of deltas) {
    const { citation } = ownOf(delta);
    if (citation && block.text) {
      block = { type: 'text', text: '', citations: [] };
      content.push(block);
    }
    if (citation) block.citations.push(citation);
    block.text += textOf(delta.content);
  }
  const message = phrase('traffic.litellm.lost-spans');
  return { content, findings: block.citations.length ? [lostSpans(message, PASS_THROUGH)] : [] };
}
