// LangChain's standard content blocks. JavaScript and Python name their members differently.
import { isRecord } from '../../model/api.ts';
import { dig, fieldsOf, type LooseObject, listOf, textOf } from '../calls/loose.ts';
import { apiCitation, fileSource, isRangeKind, textSource } from './client.ts';

/** The API's block, or undefined if the part is not a standard block. */
export function blockOf(part: LooseObject): LooseObject | undefined {
  const { type, value, annotations, output } = part;
  if (type === 'non_standard' && isRecord(value)) return value;
  if (type === 'text' && annotations) return { ...part, citations: listOf(annotations).map(fromAnnotation) };
  if (type === 'server_tool_result')
    return { type: dig(part, 'extras', 'block_type') ?? type, content: output };
  if (type === 'server_tool_call_result') {
    const content = listOf(dig(output, 'urls')).map((url) => ({ type: 'web_search_result', url }));
    return { type: 'web_search_tool_result', content };
  }
  return type === 'file' || type === 'text-plain' ? documentOf(part) : undefined;
}

function documentOf(part: LooseObject): LooseObject {
  const { title, context, citations }: LooseObject = {
    ...fieldsOf(part.metadata),
    ...fieldsOf(part.extras),
    ...part,
  };
  const mediaType = textOf(part.mimeType ?? part.mime_type);
  // LangChain.js sends the `data` of a text file as it is, without decoding it.
  const plain = part.text ?? (mediaType.startsWith('text/') ? part.data : undefined);
  const source =
    typeof plain === 'string'
      ? textSource(plain)
      : fileSource(part.base64 ?? part.data ?? part.url, mediaType);
  return { type: 'document', source, title, context, citations };
}

function fromAnnotation(annotation: unknown): unknown {
  const fields = fieldsOf(annotation);
  if (fields.type === 'non_standard_annotation') return fields.value;
  if (fields.type !== 'citation') return annotation;
  return 'cited_text' in fields ? fromPython(fields) : fromJavaScript(fields);
}

/** `extras` holds the API's own members, but not the type, which their names give away. */
function fromPython({ cited_text: quote, title, url, extras }: LooseObject): LooseObject {
  const own = fieldsOf(extras);
  if (url) return { ...own, type: 'web_search_result_location', url, title, cited_text: quote };
  const ranged = 'start_page_number' in own ? 'page' : 'start_block_index' in own ? 'block' : 'char';
  return { ...apiCitation('search_result_index' in own ? 'search' : ranged, { quote, title }), ...own };
}

function fromJavaScript(annotation: LooseObject): LooseObject {
  const { source, citedText: quote, title, url, startIndex: start, endIndex: end } = annotation;
  if (source === 'url') return { type: 'web_search_result_location', url, title, cited_text: quote };
  const index = annotation.document_index ?? annotation.search_result_index;
  // With no kind of range it cannot be in place, and the check will say where its quote is.
  return apiCitation(isRangeKind(source) ? source : 'char', { quote, index, title, source: url, start, end });
}
