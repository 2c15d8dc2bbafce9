import type { Nodes, Paragraph, PhrasingContent, RootContent, Text } from 'mdast';
import { isSafeUrl } from '../markup.ts';

export const text = (value: string): Text => ({ type: 'text', value });
export const paragraph = (...children: PhrasingContent[]): Paragraph => ({ type: 'paragraph', children });
export const bold = (value: string): PhrasingContent => ({ type: 'strong', children: [text(value)] });

const isWord = (node: Nodes | undefined, edge: RegExp): boolean =>
  node?.type === 'text' && edge.test(node.value);

/** Turns images into links and unsafe links into text, and keeps Chinese bold readable to any GFM parser. */
export function portable(node: RootContent, inLink = false): RootContent[] {
  if (node.type === 'image')
    return portable({ type: 'link', url: node.url, children: [text(node.alt || node.url)] }, inLink);
  if (!('children' in node)) return [node];
  const flat = (node.children as RootContent[]).flatMap((child) =>
    portable(child, inLink || node.type === 'link'),
  );
  // Plain GFM does not close **违约金：**按日 without a space.
  const children = flat.flatMap((child, index): RootContent[] => {
    // At the start of a line, [^1]: would define the footnote.
    const previous = flat[index - 1];
    const startsLine = !previous || previous.type === 'break' || isWord(previous, /(^|\n)\s*$/);
    if (child.type === 'footnoteReference' && startsLine && isWord(flat[index + 1], /^:/))
      return [child, text(' ')];
    if (child.type !== 'strong' && child.type !== 'emphasis') return [child];
    const before = isWord(flat[index - 1], /[\p{L}\d]$/u) && isWord(child.children[0], /^[\p{P}\p{S}]/u);
    const after = isWord(flat[index + 1], /^[\p{L}\d]/u) && isWord(child.children.at(-1), /[\p{P}\p{S}]$/u);
    return [...(before ? [text(' ')] : []), child, ...(after ? [text(' ')] : [])];
  });
  return node.type === 'link' && (inLink || !isSafeUrl(node.url))
    ? children
    : [{ ...node, children } as RootContent];
}
