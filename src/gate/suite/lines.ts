// Where in its file a part of a suite is. Only a mistake needs this.
import { CORE_SCHEMA, EVENT_ID, eventsToAst, type Node, parseEvents, visit } from 'js-yaml';
import type { KeyPath } from './mistake.ts';

export const lineAt = (text: string, offset: number): number =>
  text.slice(0, offset).split(/\r\n?|\n/).length;

/** The line of the value at `path`, or of as much of the path as there is. */
export function lineOf(text: string, path: KeyPath): number {
  const events = parseEvents(text, {});
  const documents = eventsToAst(events, { source: text, schema: CORE_SCHEMA });
  // The parser's events have the offsets, and come in the order in which the tree's nodes are visited.
  const offsets = events.flatMap((event) => {
    if (event.type === EVENT_ID.DOCUMENT || event.type === EVENT_ID.POP) return [];
    return 'start' in event ? event.start : 'valueStart' in event ? event.valueStart : event.anchorStart;
  });
  const offsetOf = new Map<Node, number | undefined>();
  visit(documents, (node) => void offsetOf.set(node, offsets[offsetOf.size]));

  let [node, offset] = [documents[0]?.contents, 0];
  for (const step of path) {
    const child = node && childOf(node, step);
    if (!child) break;
    offset = Math.max(offset, offsetOf.get(child.key) ?? 0);
    node = child.value;
  }
  return lineAt(text, offset);
}

/** The key and value nodes at one step of a path. A list's item has no key, so it is given as both. */
function childOf(node: Node, step: string | number): { key: Node; value: Node } | undefined {
  if (node.kind === 'mapping')
    return node.items.find(({ key }) => key.kind === 'scalar' && key.value === step);
  const item = node.kind === 'sequence' ? node.items[Number(step)] : undefined;
  return item && { key: item, value: item };
}
