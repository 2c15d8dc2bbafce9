import type { Span } from '../model/geometry.ts';
import { sentences } from '../text/sentences.ts';

/** A sentence, list item, table row, heading or code block of an answer, without its marker and outer space. */
export interface Statement extends Span {
  form: 'prose' | 'row' | 'heading' | 'code';
}

const LINE = /[^\n\r]+/g;
const FENCE = /^\s*(`{3,}|~{3,})/;
const MARKER = /^(?:\s*(?:>|[-*+•]\s|\d{1,3}[.)]\s|\d{1,3}、|[(（]\d{1,3}[)）])){1,6}(?:\s*\[[ x]\]\s)?/;
const HEADING = /^\s*(?:#{1,6}\s|(?:\*\*[^*]{1,200}(?<![a-z]\.|[。!])\*\*|__[^_]{1,200}__)[:：]?\s*$)/;
/** A table's dividing row, a rule, or a heading's underline. */
const RULE = /^[\s|:*_=-]+$/;
const DIVIDER_NEXT = /\r?\n[ \t]*\|?[ \t]*:?-+:?[ \t]*\|/y;
const SEAM = /^(?:[.!?]\p{Lu}|:\p{Lu}\p{Ll})/u;
const WORDS = /[\p{L}\p{N}]/u;

/** Cuts an answer as a reader sees it. `joins` are the offsets where its blocks meet, in order. */
export function statements(answer: string, joins: readonly number[] = []): Statement[] {
  const found: Statement[] = [];
  const add = (form: Statement['form'], start: number, end: number): void => {
    const text = answer.slice(start, end);
    if (!WORDS.test(text)) return;
    found.push({ form, start: end - text.trimStart().length, end: start + text.trimEnd().length });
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
  for (const { 0: line, index: start } of answer.matchAll(LINE)) {
    const end = start + line.length;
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
    DIVIDER_NEXT.lastIndex = end;
    if (HEADING.test(line) || DIVIDER_NEXT.test(answer)) add('heading', start, end);
    else if (line.trimStart().startsWith('|')) add('row', start, end);
    else {
      for (let from = start + (MARKER.exec(line)?.[0].length ?? 0); from < end; ) {
        while ((seams[seam] ?? end) <= from) seam++;
        const to = Math.min(seams[seam] ?? end, end);
        for (const span of sentences(answer.slice(from, to)))
          add('prose', from + span.start, from + span.end);
        from = to;
      }
    }
  }
  if (fence) add('code', fence.start, answer.length);
  return found;
}
