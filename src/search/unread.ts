import { caveatsIn, storedPhrase } from '../model/caveats.ts';
import { type Finding, finding } from '../model/finding.ts';
import { inEnglish, type Phrase, phrase, together } from '../model/messages/phrase.ts';
import { excerpt, pagesNamed } from '../text/excerpt.ts';
import type { IndexedFile, Unread } from './store.ts';

export const unreadFile = (name: string, why: Phrase): Unread => ({
  name,
  reason: inEnglish(why),
  phrase: why,
});

export function unreadOf({ name, problem, info }: IndexedFile): Unread[] {
  if (problem) return [unreadFile(name, storedPhrase(problem.reason, problem.phrase))];
  const { uncitablePages: pages = [] } = info;
  const scans = pages.length ? [phrase('search.scanned-pages', { pages: pagesNamed(pages) })] : [];
  const [first, ...more] = [...scans, ...caveatsIn(info).warnings];
  return first ? [unreadFile(name, together(first, ...more))] : [];
}

export function unreadFindings(unread: readonly Unread[]): Finding[] {
  if (!unread.length) return [];
  const names = excerpt(unread.map(({ name }) => name).join(', '), 400);
  const message = phrase('search.files-unread', { count: unread.length, names });
  const fix = phrase('search.files-unread.fix');
  return [finding('files-unread', { message, path: 'request.tools', fix })];
}
