import type { ApiCitation } from '../model/api.ts';
import type { SourceRef } from '../model/exchange.ts';
import type { Span } from '../model/geometry.ts';
import type { Unit } from '../model/report.ts';

/** What a citation points at. A member that is not a number becomes NaN, which matches nothing. */
export interface CitationTarget extends SourceRef {
  unit: Unit;
  range: Span;
  title?: string | null;
}

/** Undefined for web citations and for types that we do not know. */
export function targetOf(citation: ApiCitation): CitationTarget | undefined {
  const number = (value: unknown): number => (typeof value === 'number' ? value : Number.NaN);
  const inDocument = (unit: Unit, start: unknown, end: unknown): CitationTarget => ({
    kind: 'document',
    index: number(citation.document_index),
    title: citation.document_title,
    unit,
    range: { start: number(start), end: number(end) },
  });
  switch (citation.type) {
    case 'char_location':
      return inDocument('char', citation.start_char_index, citation.end_char_index);
    case 'page_location':
      return inDocument('page', citation.start_page_number, citation.end_page_number);
    case 'content_block_location':
      return inDocument('block', citation.start_block_index, citation.end_block_index);
    case 'search_result_location':
      return {
        ...inDocument('block', citation.start_block_index, citation.end_block_index),
        kind: 'search_result',
        index: number(citation.search_result_index),
        title: citation.title,
      };
    default:
      return undefined;
  }
}
