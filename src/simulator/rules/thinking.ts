// A signature here is a hash of all that stood before its block, so no conversation has to be remembered.

import { createHash, type Hash } from 'node:crypto';
import { type Block, isRecord, isTextBlock } from '../../model/api.ts';
import { blocksIn } from '../../request/blocks.ts';
import { invalid } from '../api/refusal.ts';
import type { Received } from './received.ts';

const OURS = 'simulated:';

/** Refuses a thinking block that is sent back after a change to the system prompt, the tools or an earlier block. */
export function assertThinking(received: Received): void {
  const { request, model } = received;
  const drops = Object(request.thinking).block_binding?.prefix_mismatch_behavior === 'drop_block';
  const hasThinking = request.messages.some((turn) => blocksIn(turn).some(({ type }) => type === 'thinking'));
  if (drops || !hasThinking || !model.has('binds-thinking')) return;
  readPrefix(received, (block, prefix, path) => {
    const signature = String(Object(block).signature);
    // One from the real API cannot be checked here.
    if (signature.startsWith(OURS) && signature !== signatureOf(prefix))
      throw invalid(
        path,
        'Invalid `signature` in `thinking` block. The block is bound to a different conversation.',
      );
  });
}

/** The answer with each thinking block signed, and with one in front where the model thinks. */
export function withThinking(content: readonly Block[], received: Received, wanted = true): readonly Block[] {
  const { type } = Object(received.request.thinking);
  const thinks = wanted && (type ? type !== 'disabled' : received.model.has('thinks'));
  const isScripted = content.some((block) => block.type === 'thinking');
  if (!thinks && !isScripted) return content;
  const prefix = readPrefix(received);
  return [...(isScripted ? [] : [{ type: 'thinking', thinking: '' }]), ...content].map((block) => {
    if (block.type === 'thinking') return { ...block, signature: signatureOf(prefix) };
    add(prefix, 'assistant', block);
    return block;
  });
}

function readPrefix(
  { request }: Received,
  onThinking?: (block: Block, prefix: Hash, path: string) => void,
): Hash {
  const prefix = createHash('sha256');
  for (const block of blocksIn({ role: 'system', content: (request.system ?? []) as string }))
    add(prefix, 'system', block);
  prefix.update(JSON.stringify(request.tools ?? [], essence));
  for (const [index, turn] of request.messages.entries()) {
    for (const [at, block] of blocksIn(turn).entries()) {
      if (block.type === 'thinking') onThinking?.(block, prefix, `messages.${index}.content.${at}`);
      else add(prefix, turn.role, block);
    }
  }
  return prefix;
}

function add(prefix: Hash, role: string, block: Block): void {
  // A blank block cannot be sent back at all, so it cannot count.
  if (!isTextBlock(block) || block.text.trim()) prefix.update(JSON.stringify([role, block], essence));
}

/** Cache marks may move, a citation's `file_id` has to go, and the order of members means nothing. */
function essence(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  const counts = ([name, member]: [string, unknown]): boolean =>
    name !== 'cache_control' && member !== null && !(name === 'file_id' && 'cited_text' in value);
  return Object.fromEntries(
    Object.entries(value)
      .filter(counts)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

const signatureOf = (prefix: Hash): string => OURS + prefix.copy().digest('base64');
