import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parse } from 'parse5';
import type { Limits } from '../model/limits.ts';
import type { Element } from './markup.ts';
import { tooDeep } from './refusals.ts';

/** The tree that a browser would build, however sloppy the page. */
export function parseHtml(html: string, { nesting }: Limits): Element {
  let depth = 0;
  // Counted during parsing, which slows down with every open element.
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush(): void {
      if (++depth > nesting) throw tooDeep(nesting);
    },
    onItemPop(): void {
      depth--;
    },
  };
  return { name: 'page', attributes: {}, children: childrenOf(parse(html, { treeAdapter })) };
}

function childrenOf({ childNodes }: DefaultTreeAdapterTypes.ParentNode): Element['children'] {
  const children: Element['children'] = [];
  for (const node of childNodes) {
    if ('value' in node) children.push(node.value);
    if (!('tagName' in node)) continue;
    const attributes = Object.fromEntries(node.attrs.map(({ name, value }) => [name, value]));
    children.push({ name: node.tagName, attributes, children: childrenOf(node) });
  }
  return children;
}
