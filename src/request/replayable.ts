import {
  type ApiCitation,
  type Block,
  isRecord,
  isTextBlock,
  type TextBlock,
  type Turn,
} from '../model/api.ts';
import { defaultLimits } from '../model/limits.ts';
import { codePoints } from '../text/code-points.ts';
import { withoutDeclinedThinking, withValidThinking } from './thinking.ts';

/** Gives the citation to replay in place of this one, or undefined to drop it. */
export type Rewrite = (citation: ApiCitation, turn: number, path: string) => ApiCitation | undefined;

/** Copies of the turns that the API will take back, with the same visible text. */
export function replayable(messages: readonly Turn[], rewrite: Rewrite = (citation) => citation): Turn[] {
  const turns = messages.map(withoutDeclinedThinking);
  const copies = turns.flatMap((message, turn) => {
    if (message.role !== 'assistant' || !Array.isArray(message.content)) return [message];
    const blocks = message.content.map((block: Block, index) => {
      if (!isTextBlock(block)) return block;
      const path = `request.messages[${turn}].content[${index}].citations`;
      const citations = (Array.isArray(block.citations) ? block.citations : []).flatMap((citation, at) => {
        const kept = isRecord(citation) && rewrite(citation, turn, `${path}[${at}]`);
        return kept ? [accepted(kept)] : [];
      });
      // Only these members: the SDK's helpers add others, such as `parsed_output`.
      const { cache_control } = Object(block);
      return {
        type: 'text',
        text: block.text,
        ...(citations.length && { citations }),
        ...(cache_control && { cache_control }),
      };
    });
    const content = withoutBlanks(blocks);
    // A whole message may have been appended as it came, with its id and usage.
    return content.length ? [{ role: message.role, content }] : [];
  });
  return withValidThinking(turns, copies);
}

function accepted({ file_id: _, ...citation }: ApiCitation): ApiCitation {
  const title = citation.document_title;
  if (typeof title !== 'string') return citation;
  const fits = title !== '' && codePoints(title).length <= defaultLimits.replayedTitleLength;
  return fits ? citation : { ...citation, document_title: null };
}

/** Joins each whitespace-only block to the text before it, or else to the text after it. */
function withoutBlanks(blocks: readonly Block[]): Block[] {
  const kept: Block[] = [];
  let previous: TextBlock | undefined;
  let leading: TextBlock | undefined;
  for (const block of blocks) {
    if (!isTextBlock(block)) kept.push(block);
    else if (/\S/.test(block.text)) {
      previous = leading ? join(leading, block) : { ...block };
      leading = undefined;
      kept.push(previous);
    } else if (previous) Object.assign(previous, join(previous, block));
    else leading = leading ? join(leading, block) : block;
  }
  return kept;
}

function join(first: TextBlock, second: TextBlock): TextBlock {
  const citations = [...(first.citations ?? []), ...(second.citations ?? [])];
  return { ...first, ...second, text: first.text + second.text, ...(citations.length && { citations }) };
}
