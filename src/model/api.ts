// The Messages API's shapes, as far as we read them. They are looser than the SDK's, because saved traffic has
// been through gateways and adapters. The SDK's own types are assignable to them.

/** Accepts an interface with more members, and an object literal with more members. */
type Open<T> = T | (T & Record<string, unknown>);

export type Block = Open<{ type: string }>;

export type Turn = Open<{ role: string; content: string | readonly Block[] }>;

export type ApiRequest = Open<{ model?: string; messages: readonly Turn[]; tools?: readonly object[] }>;

export interface Usage {
  input_tokens?: number | null;
  output_tokens?: number | null;
  cache_creation_input_tokens?: number | null;
  cache_read_input_tokens?: number | null;
}

export type Message = Open<{
  id?: string;
  model?: string;
  role?: string;
  content: readonly Block[];
  stop_reason?: string | null;
  usage?: Open<Usage>;
}>;

export type StreamEvent = Open<{ type: string }>;

/** The members of all five citation types. Which are present depends on `type`. */
export interface ApiCitation {
  type: string;
  cited_text?: string;
  document_index?: number;
  document_title?: string | null;
  file_id?: string | null;
  start_char_index?: number;
  end_char_index?: number;
  start_page_number?: number;
  end_page_number?: number;
  start_block_index?: number;
  end_block_index?: number;
  search_result_index?: number;
  source?: string;
  title?: string | null;
  url?: string;
  encrypted_index?: string;
}

export interface TextBlock {
  type: 'text';
  text: string;
  citations?: ApiCitation[] | null;
}

export type DocumentSource =
  | { type: 'text'; media_type: 'text/plain'; data: string }
  | { type: 'base64'; media_type: 'application/pdf'; data: string }
  | { type: 'url'; url: string }
  | { type: 'file'; file_id: string }
  | { type: 'content'; content: string | Block[] };

export interface DocumentBlock {
  type: 'document';
  source: DocumentSource;
  title?: string | null;
  context?: string | null;
  citations?: { enabled?: boolean } | null;
}

export interface SearchResultBlock {
  type: 'search_result';
  source: string;
  title: string;
  content: TextBlock[];
  citations?: { enabled?: boolean } | null;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The objects in what should be a list of them. */
export function recordsOf(list: unknown): Record<string, unknown>[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

/** Such a request holds only the new turns. The server has the earlier ones. */
export function continuesThread(request: object): boolean {
  return Object(request).thread?.type === 'continue';
}

export function isTextBlock(block: unknown): block is TextBlock {
  return isRecord(block) && block.type === 'text' && typeof block.text === 'string';
}

/** A member that should be text, as text, whatever a gateway put there. */
export function shown(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}
