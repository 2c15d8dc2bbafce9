import { isRecord } from '../../model/api.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { dig, fieldsOf, type LooseObject, listOf, recordsOf, textOf } from '../calls/loose.ts';
import { stepsOf } from './ai-sdk-steps.ts';
import {
  apiCitation,
  type ClientCall,
  type ClientReader,
  fileSource,
  lostCitations,
  textSource,
  UNREADABLE_BLOCK,
  unfinished,
} from './client.ts';

const STOPS = new Map([
  ['stop', 'end_turn'],
  ['length', 'max_tokens'],
  ['tool-calls', 'tool_use'],
  ['content-filter', 'refusal'],
]);

/** The Vercel AI SDK: a result, a step, its content, its response messages or its stream parts. */
export const aiSdk: ClientReader = {
  format: 'ai-sdk',
  block: blockOf,
  read: (response, request, documents) =>
    stepsOf(response, request)?.map(({ step, request }) => {
      // When the result kept the API's own response, nothing needs converting.
      const body = dig(step, 'response', 'body');
      return Array.isArray(dig(body, 'content'))
        ? { request, response: body }
        : callOf(step, request, documents);
    }),
};

const anthropicOf = (part: LooseObject): LooseObject =>
  fieldsOf(dig(part.providerMetadata ?? part.providerOptions, 'anthropic'));

function blockOf(part: LooseObject): LooseObject | undefined {
  const { type, mediaType, filename } = part;
  if (type === 'tool-result') return resultBlock(part);
  const { citations, title = filename, context } = anthropicOf(part);
  if (type === 'text' && citations) return { type, text: part.text, citations };
  if (!/^(?:file(?:-data|-url)?|media)$/.test(textOf(type)) || typeof mediaType !== 'string')
    return undefined;
  if (mediaType.startsWith('image')) return { type: 'image' };
  const data = part.data ?? part.url;
  const tagged = fieldsOf(data);
  const source =
    tagged.type === 'text'
      ? textSource(tagged.text)
      : fileSource(
          tagged.type ? (tagged.data ?? tagged.url) : tagged.anthropic ? undefined : data,
          mediaType,
        );
  return { type: 'document', source, title, context, citations };
}

/** The provider leaves web results in nearly the API's shape. */
function resultBlock({ output }: LooseObject): LooseObject {
  const value = dig(output, 'value') ?? output;
  if (dig(value, 'type') === 'web_fetch_result') return { type: 'web_fetch_tool_result', content: value };
  if (dig(listOf(value)[0], 'type') === 'web_search_result')
    return { type: 'web_search_tool_result', content: value };
  const parts = dig(output, 'type') === 'content' ? recordsOf(value) : [];
  return { type: 'tool_result', content: parts.map((part) => blockOf(part) ?? part) };
}

function callOf(
  step: LooseObject,
  request: unknown,
  documents: (request: unknown) => LooseObject[],
): ClientCall {
  const content: LooseObject[] = [];
  let sent: LooseObject[] | undefined;
  let text: { block: LooseObject; kept: LooseObject[]; rebuilt: LooseObject[] } | undefined;
  let lost = 0;
  for (const part of listOf(step.content)) {
    if (!isRecord(part)) content.push(UNREADABLE_BLOCK);
    else if (part.type === 'text') {
      text = {
        block: { ...(blockOf(part) ?? part) },
        kept: recordsOf(anthropicOf(part).citations),
        rebuilt: [],
      };
      content.push(text.block);
    } else if (part.type === 'tool-result') content.push(resultBlock(part));
    else if (textOf(part.type).startsWith('source') && 'citedText' in anthropicOf(part)) {
      // A source part follows its text. It repeats a citation, unless the provider kept nothing else.
      const isDocument = part.url === undefined;
      if (text?.kept.some((each) => 'document_index' in each === isDocument)) continue;
      sent ??= documents(request);
      lost++;
      if (!text) continue;
      text.rebuilt.push(fromSource(part, sent));
      text.block.citations = [...text.kept, ...text.rebuilt];
    }
  }
  const reason = dig(step.finishReason, 'unified') ?? step.finishReason;
  const { inputTokens, outputTokens, raw } = fieldsOf(step.usage);
  const message = {
    model: dig(step, 'response', 'modelId'),
    content,
    stop_reason: step.rawFinishReason ?? STOPS.get(textOf(reason)) ?? reason,
    usage: raw ?? (step.usage && { input_tokens: inputTokens, output_tokens: outputTokens }),
  };
  const loss = lostCitations(
    phrase('traffic.ai-sdk.only-sources'),
    phrase('traffic.ai-sdk.only-sources.fix'),
  );
  return {
    request,
    response: step.cutOff || step.error ? unfinished(message, step.error) : message,
    findings: lost ? [loss] : [],
  };
}

function fromSource(part: LooseObject, documents: LooseObject[]): LooseObject {
  const { title, url } = part;
  const {
    citedText: quote,
    startCharIndex,
    endCharIndex,
    startPageNumber,
    endPageNumber,
  } = anthropicOf(part);
  if (url !== undefined) return { type: 'web_search_result_location', url, title, cited_text: quote };
  const index = Math.max(
    0,
    documents.findIndex((document) => document.title === title),
  );
  return startPageNumber === undefined
    ? apiCitation('char', { quote, index, start: startCharIndex, end: endCharIndex })
    : apiCitation('page', { quote, index, start: startPageNumber, end: endPageNumber });
}
