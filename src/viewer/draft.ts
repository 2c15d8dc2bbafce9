import type { ApiCitation } from '../model/api.ts';
import { answerMarkup } from '../render/answer/markup.ts';
import { parseAnswer, startOf } from '../render/answer/parse.ts';
import { h, type Markup } from '../render/markup.ts';
import type { Words } from '../render/words/index.ts';

/** An answer that is still being written. */
export interface Draft {
  readonly text: string;
  /** The citation behind each number, from 1. */
  readonly quotes: ApiCitation[];
  write(text: string): void;
  cite(citation: ApiCitation): void;
  /** The blocks from index `from` on. Those before it have not changed since the last call. */
  changes(words: Words): { from: number; blocks: Markup[] };
}

export function createDraft(): Draft {
  let text = '';
  /** The text after the last settled block. Only this is parsed. */
  let tail = '';
  let settled = 0;
  let pins: { at: number; number: number }[] = [];
  const numbers = new Map<string, number>();
  const quotes: ApiCitation[] = [];
  return {
    get text() {
      return text;
    },
    quotes,
    write(more) {
      text += more;
      tail += more;
    },
    cite(citation) {
      const key = JSON.stringify({ ...citation, encrypted_index: undefined });
      const number = numbers.get(key) ?? quotes.push(citation);
      numbers.set(key, number);
      if (!pins.some((pin) => pin.at === tail.length && pin.number === number))
        pins.push({ at: tail.length, number });
    },
    changes(words) {
      const source = closeBold(tail);
      const tree = parseAnswer(source);
      const marks = pins.map(({ at, number }) => {
        const label = words.source(number) + words.comma + words.pending;
        const marker = h(
          'button.marker',
          { type: 'button', 'data-draft': number, 'data-tone': 'pending', 'aria-label': label },
          `${number}`,
        );
        return { at, markup: h('span.tie', {}, '\u2060', marker) };
      });
      const result = { from: settled, blocks: answerMarkup(tree, source, { pins: marks, layers: [] }) };

      // A block is settled once the next has a whole first line: "2" may yet become "2. " and join the list above.
      const lastLineEnd = tail.lastIndexOf('\n');
      const open = tree.children.findLastIndex((block) => startOf(block) < lastLineEnd);
      const next = tree.children[open];
      if (next && open > 0) {
        const cut = tail.lastIndexOf('\n', startOf(next)) + 1;
        const passed = pins.filter((pin) => pin.at <= cut);
        // A marker after a code block adds a paragraph, so the blocks are counted as drawn.
        const drawn = { pins: marks.slice(0, passed.length), layers: [] };
        settled += answerMarkup({ ...tree, children: tree.children.slice(0, open) }, source, drawn).length;
        pins = pins.slice(passed.length).map((pin) => ({ ...pin, at: pin.at - cut }));
        tail = tail.slice(cut);
      }
      return result;
    },
  };
}

/** Bold that has opened is shown as bold at once, instead of as asterisks that then vanish. */
function closeBold(text: string): string {
  const start = text.lastIndexOf('\n') + 1;
  const line = text.slice(start).replace(/(?<!\*)\*$/, '');
  if (line.split('**').length % 2 || text.includes('```')) return text.slice(0, start) + line;
  return text.slice(0, start) + (line.endsWith('**') ? line.slice(0, -2) : `${line.trimEnd()}**`);
}
