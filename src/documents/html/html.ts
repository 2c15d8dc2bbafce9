import type { Document } from '../../model/document.ts';
import { STRUCK_NOTE, shifted, struck } from '../emphasis.ts';
import { type Element, within } from '../markup.ts';
import type { ConvertOptions } from '../options.ts';
import { numeral } from '../prose/numerals.ts';
import { type Cell, type Part, proseDocument, spanOf, type Table } from '../prose/prose.ts';
import { ROW_COST, textBudget } from '../refusals.ts';
import { textOf } from '../text.ts';
import { parseHtml } from './tree.ts';

const names = (list: string): Set<string> => new Set(list.split(' '));

const UNSEEN = names('script style title template noscript svg iframe object select datalist rt rp');
const BLOCKS = names(
  'address article aside blockquote caption center dd details div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table td th tr ul',
);
const LIST_FORMATS = new Map(
  Object.entries({ a: 'lowerLetter', A: 'upperLetter', i: 'lowerRoman', I: 'upperRoman' }),
);

interface Reading {
  notes: Set<string>;
  spend(characters: number): void;
}

/** The text that a reader of the page sees. Nothing is fetched or run, and style sheets are not applied. */
export function convert(bytes: Uint8Array, options: ConvertOptions): Document {
  const reading = { notes: new Set<string>(), spend: textBudget(options.limits) };
  const parts = partsOf(parseHtml(textOf(bytes, options), options.limits), reading);
  return proseDocument(parts, [...reading.notes], options);
}

function partsOf(root: Element, reading: Reading): Part[] {
  const parts: Part[] = [];
  let line = '';
  let marker = '';
  let [heading, preformatted] = [0, 0];
  const endLine = (): void => {
    const text = preformatted
      ? line.trim()
      : line
          .replace(/ {2,}/g, ' ')
          .replace(/ ?\n ?/g, '\n')
          .trim();
    line = '';
    if (!text) return;
    parts.push({ text: marker + text, heading: heading > 0, item: marker !== '' });
    marker = '';
  };

  const visit = (
    node: Element | string,
    style: (text: string) => string,
    nextMarker: (item: Element) => string,
  ): void => {
    if (typeof node === 'string') {
      line += style(preformatted ? node : collapse(node));
      return;
    }
    const { name } = node;
    if (!isShown(node, reading)) return;
    if (name === 'br') line += '\n';
    if (BLOCKS.has(name)) endLine();
    if (name === 'li') marker = nextMarker(node);
    if (name === 'table') {
      // A caption, and whatever else strays outside the rows, is shown above the table.
      visit({ ...node, name: 'div', children: outsideRows(node) }, style, nextMarker);
      parts.push(tableOf(node, reading));
      return;
    }
    const [isHeading, isPre] = [Number(/^h[1-6]$/.test(name)), Number(name === 'pre')];
    const inner = styleOf(node, reading) ?? style;
    const markers = name === 'ol' || name === 'ul' ? listMarkers(node) : nextMarker;
    [heading, preformatted] = [heading + isHeading, preformatted + isPre];
    for (const each of node.children) visit(each, inner, markers);
    if (BLOCKS.has(name)) endLine();
    if (name === 'li') marker = '';
    [heading, preformatted] = [heading - isHeading, preformatted - isPre];
  };
  visit(
    root,
    (text) => text,
    () => '- ',
  );
  endLine();
  return parts;
}

/** A line break in the source is a space, except between Chinese characters. */
function collapse(text: string): string {
  return text.replace(/[ \t\r\n\f\xa0]{2,}|[\t\r\n\f\xa0]/g, (gap, at: number) =>
    gap.includes('\n') &&
    /^[\u3000-\u9fff\uff00-\uffef]{2}$/.test(text.charAt(at - 1) + text.charAt(at + gap.length))
      ? ''
      : ' ',
  );
}

function isShown({ name, attributes }: Element, { notes }: Reading): boolean {
  if (UNSEEN.has(name)) return false;
  const hidden =
    'hidden' in attributes || /display\s*:\s*none|visibility\s*:\s*hidden/i.test(attributes.style ?? '');
  if (hidden) notes.add('Hidden text is not sent.');
  if (name === 'del') notes.add('Text marked as deleted is not sent.');
  return !hidden && name !== 'del';
}

function styleOf({ name, attributes }: Element, { notes }: Reading): ((text: string) => string) | undefined {
  if (name === 'sup' || name === 'sub')
    return (text) => shifted(text, name === 'sup' ? 'superscript' : 'subscript');
  if (name !== 's' && name !== 'strike' && !attributes.style?.includes('line-through')) return undefined;
  notes.add(STRUCK_NOTE);
  return struck;
}

function listMarkers(list: Element): (item: Element) => string {
  if (list.name === 'ul') return () => '- ';
  const { start, type = '', reversed } = list.attributes;
  const step = reversed === undefined ? 1 : -1;
  const whole = (text = ''): number | undefined => (/^-?\d+$/.test(text) ? Number(text) : undefined);
  let count = (whole(start) ?? (step > 0 ? 1 : within(list, 'li').length)) - step;
  return ({ attributes }) => {
    count = whole(attributes.value) ?? count + step;
    return `${numeral(count, LIST_FORMATS.get(type))}. `;
  };
}

function outsideRows({ children }: Element): Element['children'] {
  return children.flatMap((node): Element['children'] => {
    if (typeof node === 'string') return [node];
    return node.name === 'tr' ? [] : [{ ...node, children: outsideRows(node) }];
  });
}

function tableOf(table: Element, reading: Reading): Table {
  /** By column: cells that reach down from the rows above. */
  const hanging: ({ cell: Cell; lastRow: number } | undefined)[] = [];
  const shownRows = (parent: Element): Element[] =>
    within(parent, 'tr', 'thead', 'tbody', 'tfoot')
      .filter((each) => isShown(each, reading))
      .flatMap((each) => (each.name === 'tr' ? [each] : shownRows(each)));
  const head = new Set(
    within(table, 'thead', 'tr').flatMap((each) => (each.name === 'tr' ? [] : within(each, 'tr'))),
  );
  const rows = shownRows(table).map((row, index) => {
    const cells: Cell[] = [];
    let column = 0;
    const fill = (): void => {
      for (let above = hanging[column]; above && above.lastRow >= index; above = hanging[column]) {
        reading.spend(ROW_COST);
        cells.push({ ...above.cell, continued: true });
        column += above.cell.columns;
      }
    };
    const own = within(row, 'td', 'th').filter((each) => isShown(each, reading));
    for (const element of own) {
      fill();
      const cell = { parts: partsOf(element, reading), columns: spanOf(element.attributes.colspan) };
      hanging[column] = { cell, lastRow: index + spanOf(element.attributes.rowspan) - 1 };
      cells.push(cell);
      column += cell.columns;
    }
    fill();
    const titles = own.every(({ name, children }) => name === 'th' || !children.length);
    return { cells, header: head.has(row) || (titles && own.some(({ name }) => name === 'th')) };
  });
  return { rows };
}
