import sniffEncoding from 'html-encoding-sniffer';
import type { Document } from '../../model/document.ts';
import { type Conversion, startConversion } from '../conversion/conversion.ts';
import { joinStruck } from '../conversion/emphasis.ts';
import { type Element, within } from '../conversion/markup.ts';
import { numeral } from '../conversion/numerals.ts';
import type { ConvertOptions } from '../options.ts';
import { type ProsePart, proseDocument } from '../prose/prose.ts';
import { decodeDocument } from '../text.ts';
import { controlText, isShown, styleOf } from './looks.ts';
import { outsideRows, tableOf } from './tables.ts';
import { parseHtml } from './tree.ts';

const BLOCKS = new Set(
  (
    'address article aside blockquote caption center dd details div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table td th tr ul'
  ).split(' '),
);
const LIST_FORMATS = new Map(
  Object.entries({ a: 'lowerLetter', A: 'upperLetter', i: 'lowerRoman', I: 'upperRoman' }),
);

/** The text that a reader of the page sees. Nothing is fetched or run, and style sheets are not applied. */
export function convert(bytes: Uint8Array, options: ConvertOptions): Document {
  const conversion = startConversion(options.limits);
  const declared = sniffEncoding(bytes, { defaultEncoding: 'UTF-8' });
  // Templates declare UTF-8 whatever the page is saved in, so that leaves the caller's choice open.
  const encoding = declared === 'UTF-8' ? options.encoding : declared;
  const parts = partsOf(parseHtml(decodeDocument(bytes, { encoding }), options.limits), conversion);
  return proseDocument(parts, conversion.notes.all(), options);
}

export function partsOf(root: Element, conversion: Conversion): ProsePart[] {
  const parts: ProsePart[] = [];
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
    parts.push({ text: marker + joinStruck(text), heading: heading > 0, item: marker !== '' });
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
    if (!isShown(node, conversion)) return;
    if (name === 'input' || name === 'select') {
      line += controlText(node);
      return;
    }
    if (name === 'br') line += '\n';
    if (BLOCKS.has(name)) endLine();
    if (name === 'li') marker = nextMarker(node);
    if (name === 'table') {
      // A caption, and whatever else strays outside the rows, is shown above the table.
      visit({ ...node, name: 'div', children: outsideRows(node) }, style, nextMarker);
      parts.push(tableOf(node, conversion, (cell) => partsOf(cell, conversion)));
      return;
    }
    const [isHeading, isPre] = [Number(/^h[1-6]$/.test(name)), Number(name === 'pre')];
    const own = styleOf(node, conversion);
    const inner = own ? (text: string) => style(own(text)) : style;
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
  return text.replace(/[\t\r\n\f\xa0][ \t\r\n\f\xa0]*| [ \t\r\n\f\xa0]+/g, (gap, at: number) =>
    gap.includes('\n') &&
    /^[\u3000-\u9fff\uff00-\uffef]{2}$/.test(text.charAt(at - 1) + text.charAt(at + gap.length))
      ? ''
      : ' ',
  );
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
