import type { Inspection } from '../../model/inspection.ts';
import { type Phrase, phrase, type Wording } from '../../model/messages/phrase.ts';
import { sayIn } from '../../model/messages/translate.ts';
import { placeOf } from '../../model/place.ts';
import { pagesNamed } from '../../text/excerpt.ts';
import { sizeText } from '../../text/sizes.ts';
import { wordsFor } from '../words/index.ts';
import { findingsToText } from './findings.ts';
import { harmless, pad, palette, type TerminalOptions, widthOf, wrap } from './layout.ts';

const KINDS: Record<string, Wording> = {
  text: phrase('render.inspect.text'),
  csv: 'CSV',
  html: 'HTML',
  docx: 'Word',
  xlsx: 'Excel',
  pptx: 'PowerPoint',
  eml: phrase('render.inspect.mail'),
  pdf: 'PDF',
};

type Label = 'file' | 'sent-as' | 'size' | 'tokens' | 'uncitable' | 'blank' | 'compared';

export function inspectionToText(inspection: Inspection, options: TerminalOptions = {}): string {
  const { bold, dim, cyan } = palette(options.color);
  const { columns = 100, language } = options;
  const {
    name,
    kind,
    bytes,
    pages,
    blocks,
    characters,
    tokens,
    tokensFor = '',
    places,
    findings,
  } = inspection;
  const say = sayIn(language);
  const row = (label: Label, ...parts: (Wording | false | undefined)[]): string[] => {
    const text = parts.flatMap((part) => (part ? harmless(say(part)) : [])).join(wordsFor(language).comma);
    return text ? [wrap(text, `  ${dim(pad(say(phrase(`render.inspect.${label}`)), 13))}`, columns)] : [];
  };
  const pageRow = (label: Label, list: number[] = []): string[] =>
    row(label, list.length > 0 && pagesNamed(list));
  const counted = (unit: 'pages' | 'blocks' | 'characters', count?: number): Phrase | false =>
    count !== undefined && phrase(`render.inspect.${unit}`, { count });

  const head = [
    bold(harmless(name)),
    ...row('file', KINDS[kind] ?? kind, size(bytes), counted('pages', pages)),
    ...row('sent-as', phrase(`render.inspect.as-${characters ? inspection.unit : 'nothing'}`)),
    ...(characters
      ? row('size', size(inspection.sentBytes), counted('blocks', blocks), counted('characters', characters))
      : []),
    ...row(
      'tokens',
      tokens !== undefined && phrase('render.inspect.tokens-for', { count: tokens, model: tokensFor }),
    ),
    ...pageRow('uncitable', inspection.uncitablePages),
    ...pageRow('blank', inspection.blankPages),
    ...pageRow('compared', inspection.comparedPages),
  ];
  const content = inspection.content.map(({ place, text }) => ({
    place: harmless(say(placeOf(place))),
    text,
  }));
  const width = content.reduce((most, { place }) => Math.min(40, Math.max(most, widthOf(place))), 0);
  const text = content.map(({ place, text }) =>
    wrap(harmless(text.trimEnd()), `  ${cyan(pad(place, width))}  `, columns),
  );
  if (places > content.length) text.push(dim(`  … ${say(phrase('render.inspect.more'))}`));
  return `${[head.join('\n'), text.join('\n'), findingsToText(findings, options)].filter(Boolean).join('\n\n')}\n`;
}

function size(bytes: number): Wording {
  return bytes < 1024 ? phrase('render.inspect.bytes', { count: bytes }) : sizeText(bytes);
}
