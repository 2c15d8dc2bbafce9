import { partitionPoint } from '../text/sorted.ts';

/** Reads a quote as whole blocks in any order, with or without whitespace between them, and gives their indexes. */
export function blockSplitter(blocks: readonly string[]): (quote: string) => number[] | undefined {
  const indexes = new Map(blocks.map((block, index) => [block.trim(), index]));
  const sorted = [...indexes.keys()].sort();

  /**
   * The longest block that `text` starts with. In sorted order it is the block just before `text`, or a prefix of that
   * one.
   */
  const longestAt = (text: string): string => {
    for (let head = text; head; ) {
      const block = sorted[partitionPoint(sorted, (each) => each <= head) - 1] ?? '';
      if (head.startsWith(block)) return block;
      let shared = 0;
      while (block[shared] === head[shared]) shared++;
      head = head.slice(0, shared);
    }
    return '';
  };

  return (quote) => {
    const found: number[] = [];
    for (let rest = quote.trim(); rest; ) {
      const block = longestAt(rest);
      if (!block) return undefined;
      found.push(indexes.get(block) as number);
      rest = rest.slice(block.length).trimStart();
    }
    return found;
  };
}
