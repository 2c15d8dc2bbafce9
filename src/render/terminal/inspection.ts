import type { Inspection } from '../../model/inspection.ts';
import { pageList, plural } from '../../text/excerpt.ts';
import { findingsToText } from './findings.ts';
import { harmless, pad, palette, type TerminalOptions, widthOf, wrap } from './layout.ts';

const KINDS: Record<string, string> = {
  text: 'text',
  csv: 'CSV',
  html: 'HTML',
  docx: 'Word',
  xlsx: 'Excel',
  pptx: 'PowerPoint',
  eml: 'mail',
  pdf: 'PDF',
};
const SENT_AS = {
  char: 'text, cited by sentence',
  block: 'blocks, cited by row',
  page: 'a PDF, cited by page',
};

export function inspectionToText(inspection: Inspection, options: TerminalOptions = {}): string {
  const { bold, dim, cyan } = palette(options.color);
  const { columns = 100 } = options;
  const { name, kind, bytes, pages, blocks, characters, tokens, content, places, findings } = inspection;
  const row = (label: string, text: string | false | undefined): string[] =>
    text ? [wrap(text, `  ${dim(pad(label, 13))}`, columns)] : [];
  const pageRow = (label: string, list: number[] = []): string[] =>
    row(label, list.length > 0 && pageList(list));
  const count = (number: number | undefined, noun: string): string[] =>
    number === undefined ? [] : [plural(number, noun).replace(/\B(?=(?:\d{3})+ )/g, ',')];

  const head = [
    bold(harmless(name)),
    ...row('file', [KINDS[kind] ?? kind, size(bytes), ...count(pages, 'page')].join(', ')),
    ...row('sent as', characters ? SENT_AS[inspection.unit] : 'nothing'),
    ...row(
      'size',
      characters > 0 &&
        [size(inspection.sentBytes), ...count(blocks, 'block'), ...count(characters, 'character')].join(', '),
    ),
    ...row(
      'tokens',
      tokens !== undefined && `${tokens.toLocaleString('en')} for ${harmless(inspection.tokensFor ?? '')}`,
    ),
    ...pageRow('cannot cite', inspection.uncitablePages),
    ...pageRow('blank', inspection.blankPages),
    ...pageRow('OCR compared', inspection.comparedPages),
  ];
  const width = content.reduce((most, { place }) => Math.min(40, Math.max(most, widthOf(place))), 0);
  const text = content.map(({ place, text }) =>
    wrap(harmless(text.trimEnd()), `  ${cyan(pad(harmless(place), width))}  `, columns),
  );
  if (places > content.length) text.push(dim('  … --text shows all of it.'));
  return `${[head.join('\n'), text.join('\n'), findingsToText(findings, options)].filter(Boolean).join('\n\n')}\n`;
}

function size(bytes: number): string {
  if (bytes < 1024) return plural(bytes, 'byte');
  return bytes < 2 ** 20 ? `${Math.round(bytes / 1024)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}
