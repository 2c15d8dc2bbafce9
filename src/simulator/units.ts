import { terms } from '../figures/read.ts';
import type { Span } from '../model/geometry.ts';
import { sentences } from '../text/sentences.ts';
import type { Readable } from './cite.ts';

/** The smallest thing that the API cites: a sentence of text or of a PDF page, or a whole block. */
export interface Unit {
  source: Readable;
  text: string;
  /** Its own terms, with those of a heading just before it. */
  terms: ReadonlySet<string>;
  heading: ReadonlySet<string>;
  paragraph: ReadonlySet<string>;
  title: ReadonlySet<string>;

  quote(): { text: string; range: Span };
}

interface Piece {
  raw: string;
  quote: Unit['quote'];
}

const CLAUSE_NUMBER =
  /^(?:#+ |[-*•] |\d{1,3}(?:\.\d{1,3})*[.)] |\d{1,3}(?:\.\d{1,3})+ (?=[A-Z\p{sc=Han}])|第.{1,5}条 ?|[一二三四五六七八九十\d]{1,3}、)/u;
/** A label such as "Notice." or "付款方式", or a title in capitals: it says what follows, and answers nothing. */
const HEADING = /^(?:[\p{L}-]+(?: (?:and |of |& )?[\p{L}-]+)?[.:]?|[A-Z][A-Z ]{5,}(?:\(.*\))?)$/u;
const SHORT_HAN_LABEL = /^(?:[^\p{sc=Han}]*|\p{sc=Han}{1,6}:?)$/u;

export function unitsOf(source: Readable): Unit[] {
  const title = new Set(terms(source.title ?? ''));
  const pieces = piecesOf(source).filter(({ raw }) => /[\p{L}\d]/u.test(raw));
  const units: Unit[] = [];
  let heading = new Set<string>();
  let paragraph = new Set<string>();
  for (const [index, { raw, quote }] of pieces.entries()) {
    const text = oneLine(raw).replace(CLAUSE_NUMBER, '');
    const own = terms(text);
    for (const term of own) paragraph.add(term);
    const isHeading = /^\s*#+ /.test(raw) || (HEADING.test(text) && SHORT_HAN_LABEL.test(text));
    if (isHeading && index < pieces.length - 1 && source.body.unit !== 'block') {
      heading = new Set(own);
      continue;
    }

    units.push({
      source,
      text,
      terms: new Set([...own, ...heading]),
      heading,
      paragraph,
      title,

      quote,
    });
    heading = new Set();
    if (source.body.unit === 'block' || /\n\s*$/.test(raw)) paragraph = new Set();
  }
  return units;
}

function piecesOf({ body, pdf }: Readable): Piece[] {
  const cut = (text: string, place: (span: Span) => Span): Piece[] =>
    sentences(text).map((span) => {
      const raw = text.slice(span.start, span.end);
      return { raw, quote: () => ({ text: raw, range: place(span) }) };
    });
  if (body.unit === 'char') return cut(body.text(), (span) => body.locate(span).range);
  return Array.from({ length: body.size }, (_, index): Piece[] => {
    if (pdf) return cut(pdf.text(index + 1), () => ({ start: index + 1, end: index + 2 }));
    const range = { start: index, end: index + 1 };
    const raw = body.read(range) ?? '';
    return [{ raw, quote: () => ({ text: raw, range }) }];
  }).flat();
}

/** Undoes a PDF's line breaks, which fall inside Chinese sentences and hyphenated words. */
function oneLine(text: string): string {
  return text
    .replace(/\u0002\s*/g, '')
    .replace(/(?<=[\u3000-\u9fff\uff00-\uffef])\r?\n(?=[\u3000-\u9fff\uff00-\uffef])/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}
