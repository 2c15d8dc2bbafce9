import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parse } from 'parse5';
import { pastLimit } from '../../disk/read.ts';
import type { Limits } from '../../model/limits.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { megabytes } from '../../text/sizes.ts';
import type { Element } from '../conversion/markup.ts';
import { tooDeep } from '../conversion/refusals.ts';

/** The parser takes up to 50 bytes of memory for each character. */
const LENGTH = 32 * 2 ** 20;
/** Pictures and fonts, which are most of a page that was saved as one file. */
const EMBEDDED = /((?:src=|url\()["']?data:[\w/+.-]{1,40};base64,)/;

/** The tree that a browser would build, however sloppy the page. */
export function parseHtml(page: string, { nesting }: Limits): Element {
  // The end of the data is searched for, since matching megabytes with `+` can overflow the stack.
  const html = page
    .split(EMBEDDED)
    .map((part, at) => (at && at % 2 === 0 ? part.slice(part.search(/[^\w+/=]|$/)) : part))
    .join('');
  if (html.length > LENGTH) throw pastLimit(phrase('documents.page-too-large', { limit: megabytes(LENGTH) }));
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
