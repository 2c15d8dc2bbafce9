import type { Span } from '../../model/geometry.ts';
import { unwrapped } from '../../search/blocks.ts';
import { sentences } from '../../text/sentences.ts';
import type { Readable } from './cite.ts';

/** The smallest thing that the API cites: a sentence of text or of a PDF page, or a whole block. */
export interface QuotableUnit {
  source: Readable;
  text: string;
  /** The heading just before it. */
  heading: string;
  /** The same object for all the units of one paragraph. */
  paragraph: object;
  quote(): { text: string; range: Span };
}

interface CitableSpan {
  raw: string;
  quote: QuotableUnit['quote'];
}

const CLAUSE_NUMBER =
  /^(?:#+ |[-*•] |\d{1,3}(?:\.\d{1,3})*[.)] |\d{1,3}(?:\.\d{1,3})+ (?=[A-Z\p{sc=Han}])|第.{1,5}条 ?|[一二三四五六七八九十\d]{1,3}、)/u;
/** A label such as "Notice." or "付款方式", or a title in capitals: it says what follows, and answers nothing. */
const HEADING = /^(?:[\p{L}-]+(?: (?:and |of |& )?[\p{L}-]+)?[.:]?|[A-Z][A-Z ]{5,}(?:\(.*\))?)$/u;
const SHORT_HAN_LABEL = /^(?:[^\p{sc=Han}]*|\p{sc=Han}{1,6}:?)$/u;

export function unitsOf(source: Readable): QuotableUnit[] {
  const spans = spansOf(source).filter(({ raw }) => /[\p{L}\d]/u.test(raw));
  // The blocks of a search result are the sentences of one chunk. Those of a document stand alone.
  const isChunk = source.kind === 'search_result';
  const standsAlone = source.body.unit === 'block' && !isChunk;
  const units: QuotableUnit[] = [];
  let [heading, paragraph] = ['', {}];
  for (const [index, { raw, quote }] of spans.entries()) {
    const text = unwrapped(raw).trim().replace(CLAUSE_NUMBER, '');
    const isHeading = /^\s*#+ /.test(raw) || (HEADING.test(text) && SHORT_HAN_LABEL.test(text));
    if (isHeading && index < spans.length - 1 && !standsAlone) {
      heading += ` ${text}`;
      continue;
    }
    units.push({ source, text, heading, paragraph, quote });
    heading = '';
    if (standsAlone || (!isChunk && /\n\s*$/.test(raw))) paragraph = {};
  }
  return units;
}

function spansOf({ body, pdf }: Readable): CitableSpan[] {
  const cut = (text: string, place: (span: Span) => Span): CitableSpan[] =>
    sentences(text).map((span) => {
      const raw = text.slice(span.start, span.end);
      return { raw, quote: () => ({ text: raw, range: place(span) }) };
    });
  if (body.unit === 'char') return cut(body.text(), (span) => body.locate(span).range);
  return Array.from({ length: body.size }, (_, index): CitableSpan[] => {
    if (pdf) return cut(pdf.text(index + 1), () => ({ start: index + 1, end: index + 2 }));
    const range = { start: index, end: index + 1 };
    const raw = body.read(range) ?? '';
    return [{ raw, quote: () => ({ text: raw, range }) }];
  }).flat();
}
