import { withGrammar } from '../language/grammar.ts';
import { oncePer } from '../language/recent.ts';
import { sentences } from '../text/sentences.ts';
import type { Evidence } from './claim.ts';

/** The text around a quote that a person needs to understand it. */
export interface QuoteContext {
  /** The lead-in of the quote's list, and the start of its first sentence if the quote begins in mid-sentence. */
  opening: string;
  /** The rest of its last sentence, if the quote stops early. */
  ending: string;
  /** The text before it, which can tell what "it" is. */
  before: string;
  /** The text before its first sentence, in which a heading may stand. */
  above: string;
}

/** In characters: how far back a heading or lead-in is looked for, and how far the rest of a sentence. */
const REACH = 1500;
const SENTENCE = 300;
const HEADING_LENGTH = 60;

/** A clause number or a bullet. */
export const MARKER =
  /^(?:[\s#]|> )*(?:[-*+•·▪]\s+|[(（](?:[a-z]|[ivx]{2,4}|\d{1,3}|[一二三四五六七八九十]{1,3})[)）]\s*|(?:[a-z]\)|\d{1,3}[.)]|\d{1,3}(?:\.\d{1,3}){1,4}\.?(?=\s+[\p{Lu}\p{Lo}]))\s+|(?:\d{1,3}|[一二三四五六七八九十]{1,3})、|第[\d一二三四五六七八九十百零]{1,7}[条條]\s+)?/u;
const ENDS_SENTENCE = /[.!?;。！？；|]["”’)）*]*\s*$/;

export const surroundingsOf = oncePer(({ text, around }: Evidence): QuoteContext => {
  const { before, after } = around(REACH);
  const near = before.slice(-SENTENCE);
  const start = sentences(near + text.slice(0, 80)).findLast((span) => span.start <= near.length)?.start ?? 0;
  const cutOff = near.slice(start);
  const tail = text.slice(-SENTENCE);
  const end = ENDS_SENTENCE.test(tail.slice(-12))
    ? 0
    : sentences(tail + after.slice(0, SENTENCE)).find((span) => span.end >= tail.length)?.end;
  const above = before.slice(0, before.length - cutOff.length);
  return {
    opening: `${leadInOf(above, cutOff + text)} ${cutOff.replace(MARKER, '')}`.trimStart(),
    ending: after.slice(0, Math.max(0, (end ?? 0) - tail.length)).trimEnd(),
    before: near,
    above,
  };
});

/** The line that introduces an item's list, such as "The tenant must not:". Empty if there is none. */
function leadInOf(above: string, item: string): string {
  if (!above.includes(':') && !above.includes('：')) return '';
  const lines = above.split(/\r?\n/);
  const isItem = (line: string): boolean =>
    /^\s{2}|^\s*(?:[-*+•·▪]\s|[(（]\S{1,4}[)）]|[a-z\d]{1,2}[.)、]\s?\D|\p{Ll})/u.test(line);
  const isListed = isItem((lines.at(-1) ?? '') + item);
  const line = lines.findLast(
    (each) => each.trim() && (/[:：]\s*$/.test(each) || !isListed || !isItem(each)),
  );
  if (!line || !/[:：]\s*$/.test(line)) return '';
  const text = line.slice(sentences(line).at(-1)?.start).replace(MARKER, '').trim();
  return text.slice(-SENTENCE);
}

/** The heading that a quote stands under. Empty if there is none. */
export const headingOf = oncePer((evidence: Evidence): string => {
  const lines = surroundingsOf(evidence).above.split(/\r?\n/);
  const isHeading = (line: string, index: number): boolean => {
    const text = line.trim();
    if (text.startsWith('#')) return true;
    if (
      !text ||
      text.length > HEADING_LENGTH ||
      /[.,;:!?。，；：！？]$|[|\t]|^[-*+•·▪(（\p{Ll}]|[:：】].|\d{3}|\s{2}/u.test(text)
    )
      return false;
    // Neither end can be a heading: the first line is the title or the tail of a longer line, and the last starts the
    // quote.
    const grammar = withGrammar(text);
    return (
      (index > 0 || (!evidence.title && lines.join().length < REACH - SENTENCE)) &&
      index < lines.length - 1 &&
      (text.length < 12 || !grammar.statement.test(grammar.text))
    );
  };
  return (lines.findLast(isHeading) ?? '')
    .replace(MARKER, '')
    .replaceAll('*', '')
    .trim()
    .slice(0, 2 * HEADING_LENGTH);
});
