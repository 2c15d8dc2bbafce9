import { readNumberWords } from '../../figures/numerals.ts';
import { quantities } from '../../figures/quantities.ts';
import { type Block, isTextBlock } from '../../model/api.ts';

/** Each digit is followed by the one that replaces it, in the same style. */
const HAN_CYCLES = '一二三四五六七八九一壹贰叁肆伍陆柒捌玖壹两三';
const HAN_DIGIT = new RegExp(`[${HAN_CYCLES}]`);

/** Changes the first value in cited text. Its citation stays true, so only the check of support can catch it. */
export function withWrongNumber(content: readonly Block[]): readonly Block[] {
  for (const [index, block] of content.entries()) {
    if (!isTextBlock(block) || !block.citations?.length) continue;
    const { text } = block;
    for (const { start, end, loose } of quantities(text)) {
      const other = loose ? undefined : altered(text.slice(start, end));
      if (other)
        return content.with(index, { ...block, text: text.slice(0, start) + other + text.slice(end) });
    }
  }
  return content;
}

function altered(written: string): string | undefined {
  // "thirty (30) days" becomes "40 days": changing only one of the two would leave the true value standing.
  const figures = written.replace(/^[a-z -]+\(([^)]*\d[^)]*)\)/i, '$1');
  if (/\d/.test(figures)) return figures.replace(/\d/, (digit) => `${(Number(digit) % 9) + 1}`);
  const words = readNumberWords(written, 0);
  if (words) return `${words.value + 1}${written.slice(words.end)}`;
  const at = written.search(HAN_DIGIT);
  if (at >= 0)
    return written.replace(HAN_DIGIT, HAN_CYCLES.charAt(HAN_CYCLES.indexOf(written.charAt(at)) + 1));
  return written.includes('十') ? written.replace('十', '二十') : undefined;
}
