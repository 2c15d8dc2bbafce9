import type { Nodes, Parents, PhrasingContent, Root, RootContent, Text } from 'mdast';
import { partitionPoint } from '../../text/sorted.ts';
import { endOf, startOf } from './parse.ts';

/** A node to put after the last visible character before the offset `at`. */
export interface Pin {
  at: number;
  node: PhrasingContent;
}

const LEAVES = new Set(['text', 'inlineCode', 'code', 'image', 'link']);
const STYLES = new Set(['strong', 'emphasis', 'delete']);

/**
 * Puts pins in the tree, never inside code or a link. Text is also split at each of `cuts`, which are sorted, and
 * every piece keeps its offset.
 */
export function placePins(
  tree: Root,
  source: string,
  pins: readonly Pin[],
  cuts: readonly number[] = [],
): Root {
  const leaves = leavesOf(tree, []);
  const pinsOn = new Map<Nodes | undefined, Pin[]>();
  for (const { at, node } of pins) {
    const before = partitionPoint(leaves, (each) => startOf(each) < at);
    // With nothing visible before it, a pin follows the first text.
    const [leaf, pin] = [leaves[Math.max(0, before - 1)], { at: before ? at : Infinity, node }];
    if (!pinsOn.get(leaf)?.push(pin)) pinsOn.set(leaf, [pin]);
  }
  const pinned = new Set<Nodes>(pins.map((pin) => pin.node));
  const nodesOn = (leaf?: Nodes): PhrasingContent[] => (pinsOn.get(leaf) ?? []).map((pin) => pin.node);
  const paragraphOn = (leaf?: Nodes): RootContent[] =>
    pinsOn.has(leaf) ? [{ type: 'paragraph', children: nodesOn(leaf) }] : [];

  const place = (node: RootContent): RootContent[] => {
    if (node.type === 'text') return splitText(node, source, pinsOn.get(node) ?? [], cuts);
    if (node.type === 'code') return [node, ...paragraphOn(node)];
    if (LEAVES.has(node.type) || !('children' in node)) return [node, ...nodesOn(node)];
    const children = (node.children as RootContent[]).flatMap(place);
    // A pin at the end of bold text follows the bold.
    const kept = children.findLastIndex((child) => !pinned.has(child)) + 1;
    const after = STYLES.has(node.type) ? children.splice(kept) : [];
    return [{ ...node, children } as RootContent, ...after];
  };
  return { ...tree, children: [...tree.children.flatMap(place), ...paragraphOn(undefined)] };
}

function leavesOf(parent: Parents, into: Nodes[]): Nodes[] {
  for (const node of parent.children) {
    if (LEAVES.has(node.type)) {
      if (node.type !== 'text' || node.value.trim()) into.push(node);
    } else if ('children' in node) leavesOf(node, into);
  }
  return into;
}

function splitText(text: Text, source: string, pins: Pin[], cuts: readonly number[]): PhrasingContent[] {
  const { value } = text;
  const inside = cuts.slice(
    partitionPoint(cuts, (cut) => cut <= startOf(text)),
    partitionPoint(cuts, (cut) => cut < endOf(text)),
  );
  if (!pins.length && !inside.length) return [text];
  const offsets = sourceOffsets(text, source);
  const indexOf = (at: number): number => partitionPoint(offsets, (offset) => offset < at);
  const stops: { index: number; node?: PhrasingContent }[] = [
    ...pins.map(({ at, node }) => ({ index: value.slice(0, indexOf(at)).trimEnd().length, node })),
    ...[...inside, Infinity].map((cut) => ({ index: indexOf(cut) })),
  ];
  const pieces: PhrasingContent[] = [];
  let done = 0;
  for (const { index, node } of stops.sort((a, b) => a.index - b.index)) {
    const point = { line: 1, column: 1, offset: offsets[done] };
    if (index > done)
      pieces.push({ type: 'text', value: value.slice(done, index), position: { start: point, end: point } });
    if (node) pieces.push(node);
    done = index;
  }
  return pieces;
}

/** Where each unit of a text's value came from. The source also has escapes, entities and the prefixes of lines. */
function sourceOffsets(text: Text, source: string): number[] {
  const { value } = text;
  const offsets: number[] = [];
  const tokens = source.slice(startOf(text), endOf(text)).matchAll(/\\[!-/:-@[-`{-~]|&#?\w{1,31};|./gsu);
  for (const { 0: token, index } of tokens) {
    const next = String.fromCodePoint(value.codePointAt(offsets.length) ?? 0);
    const isPrefix = /^[\s>]$/.test(token) && token !== next;
    const length = isPrefix
      ? 0
      : token[0] === '&' && value.startsWith(token, offsets.length)
        ? token.length
        : next.length;
    for (let unit = 0; unit < length; unit++) offsets.push(startOf(text) + index);
  }
  while (offsets.length < value.length) offsets.push(endOf(text) - 1);
  return offsets.slice(0, value.length);
}
