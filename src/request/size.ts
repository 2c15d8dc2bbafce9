import { isRecord, isTextBlock } from '../model/api.ts';
import { type JsonMembers, sourceOf } from './blocks.ts';

/** A page costs its text and a picture of it. The API's docs give 1,500 to 3,000. */
export const TOKENS_A_PAGE = 1500;
const TOKENS_AN_IMAGE = 1500;
/** The markup around a document or search result. */
const TOKENS_A_SOURCE = 20;

/** A rough count, on the low side: four Latin characters, or one Chinese character, to a token. */
export function tokensIn(text: string): number {
  const wide = /[^\0-\u2e7f]/.test(text) ? text.replace(/[\0-\u2e7f]+/g, '').length : 0;
  return Math.ceil((text.length - wide) / 4) + wide;
}

/** The same for content: a string, a block, or a list of blocks. PDF pages and remote sources are not counted. */
export function tokensInContent(content: unknown, depth = 0): number {
  if (typeof content === 'string') return tokensIn(content);
  if (Array.isArray(content))
    return depth > 3 ? 0 : content.reduce((sum, block) => sum + tokensInBlock(block, depth + 1), 0);
  return tokensInBlock(content, depth);
}

function tokensInBlock(block: unknown, depth: number): number {
  if (isTextBlock(block)) return tokensIn(block.text);
  if (!isRecord(block)) return 0;
  if (block.type === 'image') return TOKENS_AN_IMAGE;
  const { type, data, content }: JsonMembers = block.type === 'document' ? sourceOf(block) : block;
  const inner = type === 'text' ? data : content;
  const isSource = block.type === 'document' || block.type === 'search_result';
  return (isSource ? TOKENS_A_SOURCE : 0) + (isRecord(inner) ? 0 : tokensInContent(inner, depth));
}
