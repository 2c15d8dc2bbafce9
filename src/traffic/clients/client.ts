import { type Finding, finding } from '../../model/finding.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import { fromBase64, toBase64 } from '../../text/base64.ts';
import { refusal } from '../calls/item.ts';
import { fieldsOf, type LooseObject, textOf } from '../calls/loose.ts';

/** One API call, with its response in the API's shape. */
export interface ClientCall {
  /** Still in any client's form. */
  request: unknown;
  response: unknown;
  findings?: Finding[];
}

export interface ClientReader {
  format: string;
  /** One of this client's content parts as the API's block, or undefined if it is not one. */
  block(part: LooseObject): LooseObject | undefined;
  /** Undefined if the response is not this client's. `documents` lists the document blocks of a request. */
  read(
    response: unknown,
    request: unknown,
    documents: (request: unknown) => LooseObject[],
  ): ClientCall[] | undefined;
}

export const lostCitations = (message: Phrase, fix: Phrase): Finding =>
  finding('client-lost-citations', { message, path: 'response', fix });

export const lostSpans = (message: Phrase, fix: Phrase): Finding =>
  finding('client-lost-spans', { message, path: 'response', fix });

/** Turns a message that never finished into a stream with no end, so that it is reported like any cut-off stream. */
export function unfinished(message: LooseObject, error?: unknown): LooseObject[] {
  const { type, name, message: said } = fieldsOf(error);
  const failure = { type: 'error', error: { type: type ?? name, message: said ?? error } };
  return [{ type: 'message_start', message }, ...(error ? [failure] : [])];
}

/** Stands for an event or a part that could not be read. The check reports a block with no type. */
export const UNREADABLE_BLOCK: LooseObject = {};

const RANGES = {
  char: ['char_location', 'start_char_index', 'end_char_index'],
  page: ['page_location', 'start_page_number', 'end_page_number'],
  block: ['content_block_location', 'start_block_index', 'end_block_index'],
  search: ['search_result_location', 'start_block_index', 'end_block_index'],
} as const;

export type RangeKind = keyof typeof RANGES;

export const isRangeKind = (kind: unknown): kind is RangeKind => Object.hasOwn(RANGES, textOf(kind));

/** A citation in the API's shape, from the parts that every client keeps under its own names. */
export function apiCitation(
  kind: RangeKind,
  { quote, index, title, source, start, end }: LooseObject,
): LooseObject {
  const [type, from, to] = RANGES[kind];
  const named =
    kind === 'search'
      ? { search_result_index: index, source, title: title ?? null }
      : { document_index: index, document_title: title ?? null };
  return { type, cited_text: quote, ...named, [from]: start, [to]: end };
}

/** A document's source from a file's data: base64, a data URL, an address, or bytes as JSON.stringify leaves them. */
export function fileSource(data: unknown, mediaType: unknown): LooseObject {
  if (typeof data === 'string' && /^[a-z\d]+:\/\//i.test(data)) return { type: 'url', url: data };
  if (!data) return { type: 'file' };
  const bytes = (): Uint8Array => Uint8Array.from(Object.values(Object(fieldsOf(data).data ?? data)));
  const base64 = typeof data === 'string' ? data.replace(/^data:[^,]*,/, '') : toBase64(bytes());
  return textOf(mediaType).startsWith('text/')
    ? textSource(decodedText(base64))
    : { type: 'base64', media_type: 'application/pdf', data: base64 };
}

/** A BOM is kept, since the client sent it and the offsets count it. */
function decodedText(base64: string): string {
  try {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(fromBase64(base64.replace(/\s/g, '')));
  } catch {
    throw refusal(phrase('traffic.not-base64'), phrase('traffic.not-base64.next'));
  }
}

export const textSource = (data: unknown): LooseObject => ({ type: 'text', media_type: 'text/plain', data });
