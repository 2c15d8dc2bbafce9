import { isRecord } from '../../model/api.ts';
import { tryJson } from '../../text/json.ts';

/** JSON Lines, a JSON array, pretty-printed JSON, or a YAML cassette. */
export type Framing = 'lines' | 'list' | 'values' | 'yaml';

const LINES = 8;

/** Enough of a file to tell its framing, although its first lines may be broken. */
export function isEnoughToTell(head: Buffer): boolean {
  let at = -1;
  for (let line = 0; line < LINES; line++) {
    at = head.indexOf(0x0a, at + 1);
    if (at < 0) return head.length > 2 ** 22;
  }
  return head.length > 2 ** 12;
}

/** The first line has ended, and is not the opening of a list, of pretty-printed JSON or of YAML. */
export function startsWithWholeLine(head: Buffer): boolean {
  const line = /^\s*(\S.*)\r?\n/.exec(head.toString('latin1'))?.[1];
  return line !== undefined && !/^(?:[[#%]|---|\w+:)|[{[,:]\s*$/.test(line);
}

/** `head` is the start of a file. Only its ASCII matters. */
export function framingOf(head: string): Framing | undefined {
  if (head.slice(0, 2).includes('\0') && !/^\{ *"/m.test(head)) return undefined;
  if (/^\s*\[\s*(?:[{[\]"]|$|(?:[\d.-]+|null)\s*,)/.test(head)) return 'list';
  const lines = head.trim().split('\n', LINES);
  const opens = lines[0]?.startsWith('{');
  if (opens && lines.length === 1) return 'lines';
  if (!opens && /^(?:http_interactions|interactions|when|requests):/m.test(head)) return 'yaml';
  if (lines.some((line) => /^\{ *"/.test(line) && isRecord(tryJson(line)))) return 'lines';
  if (opens) return 'values';
  return /^\{ *"/m.test(head) ? 'lines' : undefined;
}

/** JSON with the keys of a call in it, however broken. Such a file is never passed over. */
export function looksLikeTraffic(json: string): boolean {
  return /"(?:request|response|messages|choices)"\s*:\s*[{[]|"(?:cited_text|citationsContent|contentBlockDelta|custom_id|stop_reason|run_type|call_type|inputBodyS3Path|inputBodyJson|resourceSpans|gen_ai\.[a-z_.]+)\\?"/.test(
    json,
  );
}

/** Reports and summaries are often saved beside the traffic that they are about. */
export function looksLikeResults(json: string): boolean {
  return /^[\s[]*\{\s*"formatVersion":\s*\d+,\s*"ok":/.test(json);
}

const BATCH_KEY = Buffer.from('"custom_id"');
const GLANCE = 200;

/**
 * Looks only at both ends of a line, so that the lines of other logs need not be parsed before they reach their
 * thread.
 */
export function mayBeBatchPart({ buffer, byteOffset, length }: Uint8Array): boolean {
  const size = Math.min(GLANCE, length);
  return [0, length - size].some((at) => Buffer.from(buffer, byteOffset + at, size).includes(BATCH_KEY));
}
