import { type Finding, finding } from '../model/finding.ts';
import { excerpt, pageList, plural } from '../text/excerpt.ts';
import type { Entry } from './store.ts';

/** A file that is missing from the index, in whole or in part. */
export interface Unread {
  name: string;
  reason: string;
}

export function unreadOf({ name, problem, info: { uncitablePages: pages, warnings = [] } }: Entry): Unread[] {
  const scans = pages?.length ? [`There is no usable text on ${pageList(pages)}. Use --ocr.`] : [];
  const reason = problem ?? [...scans, ...warnings].join(' ');
  return reason ? [{ name, reason }] : [];
}

export function unreadFindings(unread: readonly Unread[]): Finding[] {
  if (!unread.length) return [];
  const names = excerpt(unread.map(({ name }) => name).join(', '), 400);
  const message = `${plural(unread.length, 'file')} could not be searched, in whole or in part: ${names}`;
  const fix = 'The command prints why, and the index lists it in `unread`.';
  return [finding('files-unread', { message, path: 'request.tools', fix })];
}
