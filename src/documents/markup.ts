import { Parser } from 'htmlparser2';
import type { Limits } from '../model/limits.ts';
import { damagedDocument, pastLimit, tooDeep } from './refusals.ts';

/** XML names have lost their prefix: Office's strict and usual namespaces then read alike. */
export interface Element {
  name: string;
  attributes: Record<string, string>;
  children: (Element | string)[];
}

export interface MarkupReader {
  write(text: string): void;
  end(): void;
}

/** In one tree. A table of a thousand pages has fewer. */
const NODES = 2_000_000;

/**
 * Calls `visit` with each outermost element that has one of `names`. Nothing else is kept, so a long file is read in
 * flat memory. Entities that a file declares are never expanded.
 */
export function markupReader(
  { xml, names, limits }: { xml: boolean; names: readonly string[]; limits: Limits },
  visit: (element: Element) => void,
): MarkupReader {
  const open: Element[] = [];
  let depth = 0;
  let nodes = 0;
  /** The depth of an Office `Fallback`, which repeats its sibling for older programs. */
  let skipped = 0;
  const add = (node: Element | string): void => {
    if (++nodes > NODES) throw pastLimit(`One table or page in it has more than ${NODES} elements.`);
    open.at(-1)?.children.push(node);
  };
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (++depth > limits.nesting) throw tooDeep(limits.nesting);
        const name = xml ? tag.slice(tag.indexOf(':') + 1) : tag;
        if (name === 'Fallback') skipped ||= depth;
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
    { xmlMode: xml },
  );
  return {
    write: (text) => parser.write(text),
    end() {
      if (xml && depth) throw damagedDocument('A part of the file is cut short.');
      parser.end();
    },
  };
}

export function attribute(element: Element | undefined, name: string): string | undefined {
  for (const key in element?.attributes) {
    if (key.endsWith(name) && (key.length === name.length || key.at(-name.length - 1) === ':')) {
      return element.attributes[key];
    }
  }
  return undefined;
}

export function child(element: Element | undefined, name: string): Element | undefined {
  return element?.children.find((each): each is Element => typeof each !== 'string' && each.name === name);
}

/** The outermost elements below this one that have one of these names. */
export function within(element: Element | undefined, ...names: string[]): Element[] {
  const found: Element[] = [];
  const search = ({ children }: Element): void => {
    for (const each of children) {
      if (typeof each === 'string') continue;
      if (names.includes(each.name)) found.push(each);
      else search(each);
    }
  };
  if (element) search(element);
  return found;
}

/** Office keeps most settings as `<name val="..."/>`. */
export function setting(element: Element | undefined, name: string): string | undefined {
  return attribute(child(element, name), 'val');
}

/** An Office switch is on unless its value says otherwise. Undefined when it is not set here. */
export function switchOf(element: Element | undefined, name: string): boolean | undefined {
  return child(element, name) && !['0', 'false', 'off'].includes(setting(element, name) ?? '');
}

export function textIn(element: Element | undefined): string {
  let text = '';
  for (const each of element?.children ?? []) text += typeof each === 'string' ? each : textIn(each);
  return text;
}
