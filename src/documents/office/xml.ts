import { Parser } from 'htmlparser2';
import { pastLimit } from '../../disk/read.ts';
import type { Limits } from '../../model/limits.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { Element } from '../conversion/markup.ts';
import { damagedDocument, tooDeep } from '../conversion/refusals.ts';

export interface XmlReader {
  write(text: string): void;
  end(): void;
}

/** In one tree. A table of 20,000 rows has about as many. */
const NODES = 1_000_000;
/** Appearance, which is most of a Word file. */
const IGNORED = new Set(
  'sz szCs b bCs i iCs color lang spacing jc ind shd tabs tcW tcBorders tcMar vAlign cnfStyle'
    .split(' ')
    .map((name) => `w:${name}`),
);

/**
 * Calls `visit` with each outermost element that has one of `names`. Nothing else is kept, so a long file is read in
 * flat memory. Entities that a file declares are never expanded.
 */
export function xmlReader(
  names: readonly string[],
  limits: Limits,
  visit: (element: Element) => void,
): XmlReader {
  const open: Element[] = [];
  let depth = 0;
  let nodes = 0;
  /** The depth of the ignored element that is open. */
  let skipped = 0;
  const add = (node: Element | string): void => {
    if (++nodes > NODES) throw pastLimit(phrase('documents.office.table-too-large', { limit: NODES }));
    open.at(-1)?.children.push(node);
  };
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (++depth > limits.nesting) throw tooDeep(limits.nesting);
        const name = tag.slice(tag.indexOf(':') + 1);
        // A `Fallback` repeats its sibling for older programs.
        if (name === 'Fallback' || IGNORED.has(tag)) skipped ||= depth;
        if (skipped || (!open.length && !names.includes(name))) return;
        const element = { name, attributes, children: [] };
        add(element);
        open.push(element);
      },
      ontext(text) {
        if (open.length && !skipped) add(text);
      },
      onclosetag() {
        const element = skipped ? undefined : open.pop();
        if (skipped === depth--) skipped = 0;
        if (!element || open.length) return;
        nodes = 0;
        visit(element);
      },
    },
    { xmlMode: true },
  );
  return {
    write: (text) => parser.write(text),
    end() {
      if (depth) throw damagedDocument(phrase('documents.office.part-cut-short'));
      parser.end();
    },
  };
}
