import type { ApiCitation } from '../../model/api.ts';
import type { Span } from '../../model/geometry.ts';
import { sourceOf } from '../../request/blocks.ts';
import type { Body } from '../../sources/body.ts';
import type { Source } from '../../sources/open.ts';

export type Readable = Source & { body: Body };

/** The citation that the API would give for this text at this range. Blocks are quoted whole. */
export function citationOf(source: Readable, { text, range }: { text: string; range: Span }): ApiCitation {
  const { body, block, index, title } = source;
  const { start, end } = range;
  const cited_text = body.unit === 'block' ? (body.read(range) ?? text) : text;
  const blocks = { start_block_index: start, end_block_index: end };
  if (source.kind === 'search_result') {
    const result = { search_result_index: index, source: String(block.source), title };
    return { type: 'search_result_location', cited_text, ...result, ...blocks };
  }
  const { file_id = null } = sourceOf(block) as { file_id?: string };
  const document = { cited_text, document_index: index, document_title: title };
  switch (body.unit) {
    case 'char':
      return { type: 'char_location', ...document, start_char_index: start, end_char_index: end, file_id };
    case 'page':
      return { type: 'page_location', ...document, start_page_number: start, end_page_number: end, file_id };
    case 'block':
      return { type: 'content_block_location', ...document, ...blocks, file_id };
  }
}
