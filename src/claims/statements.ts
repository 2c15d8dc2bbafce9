import { has } from '../language/grammar.ts';
import type { Span } from '../model/geometry.ts';
import { hasLetterOrDigit, matchesAt, sentences } from '../text/sentences.ts';

/** A sentence, list item, table row, heading or code block of an answer, without its marker and outer space. */
export interface Statement extends Span {
  form: 'prose' | 'row' | 'heading' | 'code';
  /** The heading that it stands under. For a row, the table's header. */
  heading?: Span;
  /** The sentence with a colon that introduces its list, table or paragraph. */
  leadIn?: Span;
  /** It opens a list item. */
  isItem?: boolean;
}

/** A line, after the marks of the block quotes that it stands in. */
const LINE = /((?:[ \t]{0,3}>[ \t]?){0,6})([^\n\r]+)/g;
const FENCE = /^\s*(?:(?:[-*+]|\d{1,3}[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})/;
const MARKER = /^(?:\s*(?:>|[-*+•]\s|\d{1,3}[.)]\s|\d{1,3}、|[(（]\d{1,3}[)）])){1,6}(?:\s*\[[ x]\]\s)?/;
/** Markdown makes a heading of a sentence with dashes under it, but the writer meant a horizontal line. */
const UNDERLINE_NEXT = /\r?\n={3,}|(?<![.!?。！？:：]\W{0,3})\r?\n-{3,}[ \t]*(?:\r?\n|$)/y;
const HEADING =
  /^\s*(?:#{1,6}\s|[一二三四五六七八九十]{1,3}、[^，。；]{1,16}$|(?:\*\*[^*]{1,200}(?<![a-z]\.|[。!])\*\*|__[^_]{1,200}__)[:：]?\s*$)/;
/** A table's dividing row, a rule, or a heading's underline. */
const RULE = /^[\s|:*_=-]+$/;
const DIVIDER_NEXT = /\r?\n[ \t>]*\|?[ \t]*:?-+:?[ \t]*\|/y;
const SEAM = /^(?:[.!?]\p{Lu}|:\p{Lu}\p{Ll})/u;

const endsWithColon = (text: string): boolean => /[:：][*_\s]*$/.test(text.slice(-8));

/** Cuts an answer as a reader sees it. `joins` are the offsets where its blocks meet, in order. */
export function statements(answer: string, joins: readonly number[] = []): Statement[] {
  const found: Statement[] = [];
  let heading: Span | undefined;
  let header: Span | undefined;
  /** The lead-ins that still apply, outermost first. Each applies to the items that are indented further. */
  let leadIns: (Span & { depth: number })[] = [];
  const add = (form: Statement['form'], from: number, to: number, isItem = false): Span | undefined => {
    const text = answer.slice(from, to);
    if (!hasLetterOrDigit(text)) return undefined;
    const span = { start: to - text.trimStart().length, end: from + text.trimEnd().length };
    found.push({ form, ...span, heading: form === 'row' ? header : heading, leadIn: leadIns.at(-1), isItem });
    return span;
  };
  // Text before and after a tool call is joined with no space: "I'll look.Here it is".
  const seams = joins.filter(
    (at) =>
      at > 0 &&
      '.!?:'.includes(answer.charAt(at - 1)) &&
      answer.charCodeAt(at) > 64 &&
      SEAM.test(answer.slice(at - 1, at + 2)),
  );
  let seam = 0;
  let fence: { mark: string; start: number } | undefined;
  let isInTable = false;
  for (const { 1: quoted = '', 2: line = '', index } of answer.matchAll(LINE)) {
    const start = index + quoted.length;
    const end = start + line.length;
    // A row needs no pipe at its ends, as long as the table goes on.
    isInTable &&= line.includes('|');
    const mark = FENCE.exec(line)?.[1];
    if (fence || mark) {
      if (!fence) fence = { mark: mark as string, start };
      else if (mark?.startsWith(fence.mark)) {
        add('code', fence.start, end);
        fence = undefined;
      }
      continue;
    }
    if (RULE.test(line)) continue;
    if (matchesAt(DIVIDER_NEXT, answer, end)) {
      header = add('heading', start, end);
      isInTable = true;
    } else if (isInTable || line.trimStart().startsWith('|')) add('row', start, end);
    else if (HEADING.test(line) || (matchesAt(UNDERLINE_NEXT, answer, end) && !MARKER.test(line))) {
      heading = add('heading', start, end);
      // "**Not covered:**" introduces the list under it, as a sentence would.
      const introduces = heading && (endsWithColon(line) || has('negation', line));
      leadIns = heading && introduces ? [{ ...heading, depth: -1 }] : [];
    } else {
      const marker = MARKER.exec(line)?.[0] ?? '';
      const depth = marker || quoted ? line.length - line.trimStart().length + quoted.length : -1;
      // A lead-in also applies to the paragraph that comes straight after it.
      const isNext = (each: Span): boolean => depth < 0 && each.start === found.at(-1)?.start;
      leadIns = leadIns.filter((each) => each.depth < depth || isNext(each));
      let last: Span | undefined;
      for (let from = start + marker.length; from < end; ) {
        while ((seams[seam] ?? end) <= from) seam++;
        const to = Math.min(seams[seam] ?? end, end);
        for (const span of sentences(answer.slice(from, to)))
          last = add('prose', from + span.start, from + span.end, depth >= 0 && !last);
        from = to;
      }
      if (last && endsWithColon(line)) leadIns.push({ ...last, depth });
    }
  }
  if (fence) add('code', fence.start, answer.length);
  return found;
}
