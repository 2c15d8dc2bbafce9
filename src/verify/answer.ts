import { type ApiCitation, type ApiRequest, isRecord, isTextBlock, type Message } from '../model/api.ts';
import { type Finding, finding } from '../model/finding.ts';
import type { Span } from '../model/geometry.ts';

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
    const malformed = (message: string): number =>
      answer.findings.push(finding('malformed-block', { message, path }));
    if (!isTextBlock(block)) {
      if (!isTyped(block)) malformed('The block has no type.');
      else if (block.type === 'text') malformed('The text block has no text.');
      else if (typeof Object(block).text === 'string')
        malformed(`A "${block.type}" block has text, but is not text.`);
      else if (Object(block).citations?.length)
        malformed(`A "${block.type}" block has citations, but is not text.`);
      continue;
    }
    const span = { start: answer.text.length, end: answer.text.length + block.text.length };
    answer.text += block.text;
    answer.blocks.push({ start: span.start, end: span.end, path });
    const citations: unknown = block.citations ?? [];
    for (const [at, raw] of (Array.isArray(citations) ? citations : [citations]).entries()) {
      if (isTyped(raw)) answer.citations.push({ raw, path: `${path}.citations[${at}]`, span });
      else malformed(`Citation ${at} has no type.`);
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
