import { type Child, flatten, type Markup } from '../render/markup.ts';

const SVG = new Set(['svg', 'rect', 'line', 'path']);

export function create(markup: Markup): Element | Text {
  if (typeof markup !== 'object') return document.createTextNode(markup);
  const { name, attributes, children } = markup;
  const element = SVG.has(name)
    ? document.createElementNS('http://www.w3.org/2000/svg', name)
    : document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  for (const child of children) element.append(create(child));
  return element;
}

/** Changes only what differs, from the child at `from` on, so that focus and selection survive and nothing flickers. */
export function patch(parent: Element | ShadowRoot, content: Child, from = 0): void {
  let node: ChildNode | null = parent.childNodes[from] ?? null;
  for (const markup of flatten(content)) {
    const next: ChildNode | null = node?.nextSibling ?? null;
    if (!node) parent.append(create(markup));
    else if (!update(node, markup)) node.replaceWith(create(markup));
    node = next;
  }
  while (node?.nextSibling) node.nextSibling.remove();
  node?.remove();
}

function update(node: ChildNode, markup: Markup): boolean {
  if (typeof markup !== 'object') {
    if (!(node instanceof Text)) return false;
    if (!markup.startsWith(node.data)) node.data = markup;
    else if (markup.length > node.length) node.appendData(markup.slice(node.length));
    return true;
  }
  if (!(node instanceof Element) || node.localName !== markup.name) return false;
  for (const key of node.getAttributeNames()) if (!(key in markup.attributes)) node.removeAttribute(key);
  for (const [key, value] of Object.entries(markup.attributes))
    if (node.getAttribute(key) !== value) node.setAttribute(key, value);
  patch(node, markup.children);
  return true;
}

/** The number in an element's `data-` attribute. */
export function dataNumber(element: HTMLElement, name: string): number | undefined {
  const value = element.dataset[name];
  return value === undefined ? undefined : Number(value);
}

/** A key pressed on its own, and not to type. */
export function shortcut(event: KeyboardEvent): string | undefined {
  const typing = (event.composedPath()[0] as Element).matches?.('input, textarea, select, [contenteditable]');
  return typing || event.ctrlKey || event.metaKey || event.altKey ? undefined : event.key;
}

export const STEP_KEYS: Record<string, 1 | -1 | undefined> = { n: 1, N: 1, p: -1, P: -1 };
