// Tells documents from saved calls by their content, and puts each request with its response.
import { decodeText } from '../../text/bytes.ts';
import { parseResponse } from '../../traffic/calls/body.ts';
import { dig, fieldsOf, recordsOf } from '../../traffic/calls/loose.ts';
import { COPY_NAME } from '../../traffic/files/copies.ts';
import { type GivenFile, type SavedFile, savedExchanges } from './saved.ts';

export interface SortedFile extends SavedFile {
  kind: 'document' | 'calls' | 'request' | 'response';
}

/** `waiting` are requests and responses that were given earlier, without their other halves. */
export async function sortUploads(
  uploads: readonly GivenFile[],
  waiting: readonly SortedFile[],
  savedOnly: boolean,
): Promise<SortedFile[]> {
  const files: SortedFile[] = [];
  for (const file of uploads) files.push({ ...file, kind: await kindOf(file, savedOnly) });
  const hasCalls = files.some(({ kind, name }) => kind !== 'document' && !COPY_NAME.test(name));
  const copies = files.filter(({ name }) => hasCalls && COPY_NAME.test(name));
  const earlier = waiting.filter(({ name }) => !files.some((file) => file.name === name));
  const rest = paired(files.filter((file) => !copies.includes(file)));
  return paired([...earlier, ...rest])
    .filter((file) => !earlier.includes(file))
    .map((file) => ({ ...file, copies: copies.length ? copies : file.copies }));
}

async function kindOf(file: GivenFile, savedOnly: boolean): Promise<SortedFile['kind']> {
  try {
    const start = decodeText(file.bytes).trimStart();
    if (!savedOnly && !/^(?:[[{:]|---|\w+:)/.test(start)) return 'document';
    const half = halfIn(start);
    if (half) return half;
    await savedExchanges(file);
    return 'calls';
  } catch (error) {
    // A log that is too long is still a log. Anything else that is not traffic may be a document.
    return savedOnly || Object(error).code === 'too-large' ? 'calls' : 'document';
  }
}

function halfIn(text: string): 'request' | 'response' | undefined {
  let value: unknown;
  try {
    value = parseResponse(text);
  } catch {
    return undefined;
  }
  if (typeof value === 'string')
    return /"(?:message_start|messageStart|choices)"/.test(value) ? 'response' : undefined;
  const first = fieldsOf([value].flat()[0]);
  if (first.response) return undefined;
  const asks = recordsOf(first.messages).some(({ role }) => role);
  const batched = fieldsOf(recordsOf(first.requests)[0] ?? first);
  if (batched.custom_id && !batched.params !== !batched.result)
    return batched.params ? 'request' : 'response';
  if (asks) return Object.keys(first).length > 1 ? 'request' : undefined;
  const answers = first.role === 'assistant' || dig(first.output, 'message') || recordsOf(first.choices)[0];
  const opens = first.type === 'message_start' || first.messageStart;
  return answers || opens || (first.type === 'error' && first.error) ? 'response' : undefined;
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
