// Tells documents from saved calls by their content, and puts each request with its response.
import { decodeText } from '../../text/bytes.ts';
import { parseResponse } from '../../traffic/calls/body.ts';
import { dig, fieldsOf, recordsOf } from '../../traffic/calls/loose.ts';
import { COPY_NAME } from '../../traffic/files/copies.ts';
import { framingOf } from '../../traffic/files/framing.ts';
import type { GivenFile, SavedFile } from './saved.ts';

export interface SortedFile extends SavedFile {
  kind: 'document' | 'calls' | 'request' | 'response';
}

/** `waiting` are requests and responses that were given earlier, without their other halves. */
export function sortUploads(
  uploads: readonly GivenFile[],
  waiting: readonly SortedFile[],
  savedOnly: boolean,
): SortedFile[] {
  const files = uploads.map((file): SortedFile => ({ ...file, kind: kindOf(file, savedOnly) }));
  const hasCalls = files.some(({ kind, name }) => kind !== 'document' && !COPY_NAME.test(name));
  const copies = files.filter(({ name }) => hasCalls && COPY_NAME.test(name));
  const earlier = waiting.filter(({ name }) => !files.some((file) => file.name === name));
  // Files that came together are paired with each other first.
  const rest = paired(files.filter((file) => !copies.includes(file)));
  return paired([...earlier, ...rest])
    .filter((file) => !earlier.includes(file))
    .map((file) => (copies.length ? { ...file, copies } : file));
}

/** A call that is worth checking has one of these keys, and few documents do. In a HAR file their quotes are escaped. */
const CALL_KEY =
  /"(?:cited_text|citationsContent|custom_id|stop_reason|stopReason|finish_reason|messageStart)\\?"\s*:|"citations\\?"\s*:\s*\{/;

function kindOf({ bytes }: GivenFile, savedOnly: boolean): SortedFile['kind'] {
  const text = orNothing(() => decodeText(bytes)) ?? '';
  const isCall = /^\s*(?:[[{:]|event:|data:)/.test(text) && CALL_KEY.test(text);
  if (!savedOnly && !isCall) return framingOf(text.slice(0, 4096)) === 'yaml' ? 'calls' : 'document';
  return halfIn(orNothing(() => parseResponse(text))) ?? 'calls';
}

/** Whoever reads the file afterwards meets the same error, and reports it. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function halfIn(value: unknown): 'request' | 'response' | undefined {
  // A stream is kept as text.
  if (typeof value === 'string') return 'response';
  const first = fieldsOf([value].flat()[0]);
  const { custom_id, params, result } = fieldsOf(recordsOf(first.requests)[0] ?? first);
  if (custom_id && !params !== !result) return params ? 'request' : 'response';
  if (first.response) return undefined;
  if (first.messages) return 'request';
  const isMessage = first.role === 'assistant' || dig(first.output, 'message') || first.choices;
  const isEvent = first.type === 'message_start' || first.type === 'error' || first.messageStart;
  return isMessage || isEvent ? 'response' : undefined;
}

/** What is left of "call-7.request.json" is "call-7.". */
const stemOf = ({ name }: GivenFile): string =>
  name.toLowerCase().replace(/re(?:quest|sponse)s?|\.\w+$/g, '');

/** Halves are paired by their names. When one request and one response are left, they are a pair too. */
function paired(files: readonly SortedFile[]): SortedFile[] {
  const requests = files.filter(({ kind, response }) => kind === 'request' && !response);
  const responses = new Set(files.filter(({ kind }) => kind === 'response'));
  const pairs = new Map<SortedFile, SortedFile>();
  for (const request of requests) {
    const response = [...responses].find((each) => stemOf(each) === stemOf(request));
    if (response && responses.delete(response)) pairs.set(request, response);
  }
  const [[request, ...moreRequests], [response, ...moreResponses]] = [
    requests.filter((each) => !pairs.has(each)),
    [...responses],
  ];
  if (request && response && !moreRequests.length && !moreResponses.length) pairs.set(request, response);
  const taken = new Set(pairs.values());
  return files
    .filter((file) => !taken.has(file))
    .map((file) => (pairs.has(file) ? { ...file, response: pairs.get(file) } : file));
}
