import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { WORKBOOK_MARK } from '../render/fields/workbook-mark.ts';

/** `exchange` is what `--save` and `--exchanges` write, and `result` is every other output. */
export type FileKind = 'nothing' | 'result' | 'exchange' | 'traffic' | 'binary' | 'other';

const GLANCE = 2 ** 16;

/** How each format of result is recognised, in either language. */
const RESULT_MARKS = [
  /^[\s[\]]*$/,
  /^[\s[]*\{\s*(?:"(?:formatVersion|document)":\s*(?:\d+|"(?:[^"\\]|\\.)*"),\s*)?"(?:ok|outcome|shard)":/,
  /^<!doctype html>\n<html [^\n]*require-trusted-types-for/,
  /^<\?xml [^\n]*\n<testsuites name="citetrail/,
  /^\ufeff(?:document,[^\n]* status\b|文档,[^\n]*（状态）)/,
  /^[#*> ]*\\?[✓✗✕!] (?:OK|Passed|Failed|Needs review|通过|未通过|需复核)/im,
  /^\*\*\\?\S (?:Found by search|Search found no passage|检索所得|检索未找到相关段落)\*\*/,
  /^[✓✕] \d[^\n]* documents?[^\n]*\. Fields: /m,
  /^\S+ (?:is ready in|已就绪，位于) |^\[\s*\{\s*"model": "[^"]*",\s*"folder":/,
  /^ {2}(?:file|文件) {9}[^\n]*\n {2}(?:sent as|发送形式) /m,
];

/** Tells from its two ends what a file holds. A device, a pipe or a missing file holds nothing. */
export function contentOf(path: string): FileKind {
  const text = endsOf(path);
  if (!text) return 'nothing';
  if (text.startsWith('PK') && text.endsWith(WORKBOOK_MARK)) return 'result';
  if (/\0|^%PDF-/.test(text)) return 'binary';
  if (RESULT_MARKS.some((mark) => mark.test(text))) return 'result';
  if (!/^[\s[]*\{.*"(?:request|messages)":/s.test(text)) return 'other';
  return /^\{\s*"formatVersion":(?!.*"recording":)/s.test(text) ? 'exchange' : 'traffic';
}

function endsOf(path: string): string {
  let descriptor: number | undefined;
  try {
    const info = statSync(path);
    if (!info.isFile()) return '';
    descriptor = openSync(path, 'r');
    const bytes = Buffer.alloc(2 * GLANCE);
    const head = readSync(descriptor, bytes, 0, GLANCE, 0);
    const tail = readSync(descriptor, bytes, head, GLANCE, Math.max(head, info.size - GLANCE));
    return bytes.toString('utf8', 0, head + tail);
  } catch {
    // Opening it for writing says what is wrong with the path.
    return '';
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
