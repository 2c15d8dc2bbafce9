import type { List, Nodes, Root, Table } from 'mdast';
import type { Span } from '../../model/geometry.ts';
import { partitionPoint } from '../../text/sorted.ts';
import { type Child, flatten, h, link, type Markup } from '../markup.ts';
import { startOf } from './parse.ts';
import { placePins } from './pins.ts';

export interface Decorations {
  /** Shown after the last visible character before `at`. */
  pins: { at: number; markup: Child }[];
  /** Innermost first. In each layer the stretches are in order and do not overlap. */
  layers: (Span & { wrap(inner: Child): Child })[][];
}

const TAGS: Partial<Record<Nodes['type'], string>> = {
  paragraph: 'p',
  blockquote: 'blockquote',
  strong: 'strong',
  emphasis: 'em',
  delete: 'del',
  break: 'br',
  thematicBreak: 'hr',
};

/** The answer's headings sit below those of the page that shows it. */
const FIRST_HEADING = 4;

/** One element for each block of the answer. */
export function answerMarkup(tree: Root, source: string, { pins, layers }: Decorations): Markup[] {
  const cuts = layers.flat().flatMap(({ start, end }) => [start, end]);
  const placed = placePins(
    tree,
    source,
    pins.map(({ at }, index) => ({ at, node: { type: 'footnoteReference', identifier: `${index}` } })),
    cuts.sort((a, b) => a - b),
  );

  const decorated = (offset: number, content: Child): Child =>
    layers.reduce((inner, layer) => {
      const stretch = layer[partitionPoint(layer, ({ end }) => end <= offset)];
      return stretch && stretch.start <= offset ? stretch.wrap(inner) : inner;
    }, content);
  const inside = (node: Nodes): Child => 'children' in node && node.children.map(render);

  function render(node: Nodes): Child {
    switch (node.type) {
      case 'text':
        return decorated(
          startOf(node),
          node.value.split(/\r\n?|\n/).map((line, index) => [index && h('br'), line]),
        );
      case 'inlineCode':
        return decorated(startOf(node) + 1, h('code', {}, node.value));
      case 'code':
        return h('pre', {}, h('code', {}, node.value));
      case 'footnoteReference':
        return pins[Number(node.identifier)]?.markup;
      case 'link':
        return link(node.url, inside(node));
      case 'image':
        return link(node.url, node.alt || node.url);
      case 'heading':
        return h(`h${FIRST_HEADING}`, { 'data-depth': node.depth }, inside(node));
      case 'list':
        return list(node);
      case 'table':
        return table(node);
      default:
        return h(TAGS[node.type] ?? 'span', {}, inside(node));
    }
  }

  const list = ({ ordered, start, children }: List): Child =>
    h(
      ordered ? 'ol' : 'ul',
      { start: start === 1 ? undefined : (start ?? undefined) },
      children.map(({ children: [first, ...rest] }) =>
        h('li', {}, first && (first.type === 'paragraph' ? inside(first) : render(first)), rest.map(render)),
      ),
    );

  const table = ({ align, children }: Table): Child => {
    const [head, ...body] = children.map((row, index) =>
      h(
        'tr',
        {},
        row.children.map((cell, column) =>
          h(index ? 'td' : 'th', { align: align?.[column] ?? undefined }, inside(cell)),
        ),
      ),
    );
    return h('div.scroll', { tabindex: 0 }, h('table', {}, h('thead', {}, head), h('tbody', {}, body)));
  };

  return flatten(inside(placed));
}
