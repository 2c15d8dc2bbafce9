// A thinking block is bound to the system prompt, the tools and every block before it. Sent back after a change to
// any of them, it is a 400. Leaving all thinking out is always valid.

import { type Block, isTextBlock, type Turn } from '../model/api.ts';
import { blocksIn } from './blocks.ts';

const isThinking = ({ type }: Block): boolean => type === 'thinking' || type === 'redacted_thinking';

export function withoutThinking(messages: readonly Turn[]): Turn[] {
  return messages.flatMap((turn) => {
    if (!blocksIn(turn).some(isThinking)) return [turn];
    const content = blocksIn(turn).filter((block) => !isThinking(block));
    return content.length ? [{ ...turn, content }] : [];
  });
}

/** The turns in `after`, which keep their thinking only if all that it follows is as it was in `before`. */
export function withValidThinking(before: readonly Turn[], after: Turn[]): Turn[] {
  const [was, now] = [before.flatMap(blocksIn), after.flatMap(blocksIn)];
  const bound = now.slice(0, now.findLastIndex(isThinking) + 1);
  const isKept = bound.every((block, at) => block === was[at] || meaningOf(block) === meaningOf(was[at]));
  return isKept ? after : withoutThinking(after);
}

/** After a `fallback` block another model went on, which never saw the thinking before it. */
export function withoutDeclinedThinking(turn: Turn): Turn {
  const blocks = blocksIn(turn);
  const handover = blocks.findLastIndex((block) => block?.type === 'fallback');
  if (handover < 0) return turn;
  return { ...turn, content: blocks.filter((block, at) => at > handover || !isThinking(block)) };
}

/**
 * A block as text, for comparing. The API demands that `file_id` be removed from a citation, so that counts as no
 * change.
 */
function meaningOf(block?: Block): string {
  if (!isTextBlock(block)) return JSON.stringify(block);
  return JSON.stringify([block.text, block.citations ?? []], (key, value) =>
    key === 'file_id' ? undefined : value,
  );
}
