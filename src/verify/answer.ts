import { type ApiCitation, type ApiRequest, isRecord, isTextBlock, type Message } from '../model/api.ts';
import { type Finding, finding } from '../model/finding.ts';
import type { Span } from '../model/geometry.ts';
import { type Phrase, phrase } from '../model/messages/phrase.ts';

/** The text of a message, and its citations in order. */
export interface Answer {
  text: string;
  /** The text blocks: each one's span in `text`, and its path. */
  blocks: (Span & { path: string })[];
  citations: { raw: ApiCitation; path: string; span: Span }[];
  findings: Finding[];
}

export function readAnswer(message: Message): Answer {
  const answer: Answer = { text: '', blocks: [], citations: [], findings: [] };
  for (const [index, block] of (message.content as readonly unknown[]).entries()) {
    const path = `response.content[${index}]`;
    const malformed = (message: Phrase): number =>
      answer.findings.push(finding('malformed-block', { message, path }));
    if (!isTextBlock(block)) {
      if (!isTyped(block)) malformed(phrase('verify.block-untyped'));
      else if (block.type === 'text') malformed(phrase('verify.block-without-text'));
      else if (typeof Object(block).text === 'string')
        malformed(phrase('verify.block-with-text', { type: block.type }));
      else if (Object(block).citations?.length)
        malformed(phrase('verify.block-with-citations', { type: block.type }));
      continue;
    }
    const span = { start: answer.text.length, end: answer.text.length + block.text.length };
    answer.text += block.text;
    answer.blocks.push({ start: span.start, end: span.end, path });
    const citations: unknown = block.citations ?? [];
    for (const [at, raw] of (Array.isArray(citations) ? citations : [citations]).entries()) {
      if (isTyped(raw)) answer.citations.push({ raw, path: `${path}.citations[${at}]`, span });
      else malformed(phrase('verify.citation-untyped', { index: at }));
    }
  }
  return answer;
}

const isTyped = (value: unknown): value is { type: string } =>
  isRecord(value) && typeof value.type === 'string';

/** The text of the last user turn that has any. */
export function questionOf({ messages }: ApiRequest): string | undefined {
  for (const turn of messages.toReversed()) {
    if (turn?.role !== 'user') continue;
    const content: unknown = turn.content;
    const texts = Array.isArray(content) ? content.filter(isTextBlock).map((block) => block.text) : [content];
    if (typeof texts[0] === 'string') return texts.join('\n');
  }
  return undefined;
}
