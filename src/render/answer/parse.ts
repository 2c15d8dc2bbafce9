import type { Nodes, Root } from 'mdast';
import { fromMarkdown, type Options } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly';
import { gfm } from 'micromark-extension-gfm';
import { defaultLimits } from '../../model/limits.ts';

/** Raw HTML stays text. So do definitions and footnotes, with which an answer could hide words or forge a marker. */
const AS_TEXT = [
  'htmlFlow',
  'htmlText',
  'definition',
  'gfmFootnoteDefinition',
  'gfmFootnoteCall',
  'gfmPotentialFootnoteCall',
  // Its parser attaches the box to the wrong node when an item starts with a blank line.
  'tasklistCheck',
];

/** Pairing these takes quadratic time, so they stay text in an answer that has a paragraph crowded with them. */
const PAIRED = ['attention', 'strikethrough', 'labelStartImage', 'labelStartLink', 'labelEnd'];
const MOST_DELIMITERS = 1000;

function isCrowded(text: string): boolean {
  if (text.length <= MOST_DELIMITERS) return false;
  const paragraphs = text.replace(/^```.*?^```/gms, '').split(/\n[ \t]*(?:\r?\n|[-*+] |\d+[.)] |\|)/);
  return paragraphs.some((each) => (each.match(/[*_~]+|[[\]]/g)?.length ?? 0) > MOST_DELIMITERS);
}

let options: Options | undefined;

/** Every node has its offsets in `source`. */
export function parseAnswer(source: string): Root {
  options ??= {
    // One tilde is a range, as in 3~5天.
    extensions: [gfm({ singleTilde: false }), cjkFriendlyExtension(), { disable: { null: AS_TEXT } }],
    // The transforms make nodes that have no offsets.
    mdastExtensions: gfmFromMarkdown().map((each) => ({ ...each, transforms: [] })),
  };
  // micromark does not count a BOM.
  const text = source.replace(/^\ufeff/, ' ').replace(/[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/g, '\ufffd');
  const extensions = [...(options.extensions ?? []), { disable: { null: isCrowded(text) ? PAIRED : [] } }];
  const tree = fromMarkdown(text, { ...options, extensions });
  if (fitsDepth(tree, defaultLimits.nesting)) return tree;
  const position = {
    start: { line: 1, column: 1, offset: 0 },
    end: { line: 1, column: 1, offset: text.length },
  };
  return {
    type: 'root',
    children: [{ type: 'paragraph', position, children: [{ type: 'text', value: text, position }] }],
  };
}

function fitsDepth(node: Nodes, room: number): boolean {
  return !('children' in node) || (room > 0 && node.children.every((child) => fitsDepth(child, room - 1)));
}

export const startOf = (node: Nodes): number => node.position?.start.offset ?? 0;
export const endOf = (node: Nodes): number => node.position?.end.offset ?? 0;
