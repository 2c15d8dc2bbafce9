import type { RootContent } from 'mdast';
import { answerMarkup, type Decorations } from '../render/answer/markup.ts';
import { parseAnswer, startOf } from '../render/answer/parse.ts';
import type { Markup } from '../render/markup.ts';

/** The blocks from index `from` on. Those before it are as they were. */
export interface Changes {
  from: number;
  blocks: Markup[];
}

/** Draws a text that only grows. Each call parses what follows the last settled block, and no more. */
export function createGrowingText(): (text: string, pins: Decorations['pins']) => Changes {
  let settled = { length: 0, blocks: 0, pins: 0 };
  return (text, allPins) => {
    // A citation that came late, for text that had settled.
    if (allPins.slice(settled.pins).some((pin) => pin.at <= settled.length))
      settled = { length: 0, blocks: 0, pins: 0 };
    const tail = closeBold(text.slice(settled.length));
    const pins = allPins.slice(settled.pins).map((pin) => ({ ...pin, at: pin.at - settled.length }));
    const tree = parseAnswer(tail);
    const draw = (children: RootContent[], own: typeof pins): Markup[] =>
      answerMarkup({ ...tree, children }, tail, { pins: own, layers: [] });

    // A block is settled once the next has a whole first line: "2" may yet become "2. " and join the list above.
    const lastLineEnd = tail.lastIndexOf('\n');
    const open = Math.max(
      0,
      tree.children.findLastIndex((block) => startOf(block) < lastLineEnd),
    );
    const cut = open && tail.lastIndexOf('\n', startOf(tree.children[open] as RootContent)) + 1;
    const passed = open ? pins.filter((pin) => pin.at <= cut) : [];
    const finished = draw(tree.children.slice(0, open), passed);
    const from = settled.blocks;
    settled = {
      length: settled.length + cut,
      blocks: from + finished.length,
      pins: settled.pins + passed.length,
    };
    return { from, blocks: [...finished, ...draw(tree.children.slice(open), pins.slice(passed.length))] };
  };
}

/** Bold that has opened is shown as bold at once, instead of as asterisks that then vanish. */
function closeBold(text: string): string {
  const start = text.lastIndexOf('\n') + 1;
  const line = text.slice(start).replace(/(?<!\*)\*$/, '');
  if (line.split('**').length % 2 || text.includes('```')) return text.slice(0, start) + line;
  return text.slice(0, start) + (line.endsWith('**') ? line.slice(0, -2) : `${line.trimEnd()}**`);
}
