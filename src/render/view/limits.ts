import { type Language, phrase } from '../../model/messages/phrase.ts';
import { sayIn } from '../../model/messages/translate.ts';
import type { Section, View } from './view.ts';

/** Few enough for a terminal's scrollback, a pull-request comment or a job summary. */
const FINDINGS = 100;

/** Characters of page pictures. Past this a passage is shown as text, so that the file can still be sent by mail. */
export const PICTURES = 16e6;

/** A section as the terminal and Markdown list it. `omitted` says what was left off its end. */
export type ListedSection = Section & { omitted?: string };

export const notListed = (count: number, language: Language): string | undefined =>
  count > 0 ? sayIn(language)(phrase('render.not-listed', { count })) : undefined;

/** The sections that have something to show, with no more than `rows` to a table and 100 findings in all. */
export function listedSections({ sections, language }: View, rows = Infinity): ListedSection[] {
  const total = sections.reduce(
    (sum, each) => sum + (each.type === 'findings' ? each.findings.length : 0),
    0,
  );
  let room = FINDINGS;
  return sections.flatMap((section): ListedSection[] => {
    if (section.type === 'table') {
      const most = Math.min(rows, section.listed ?? Infinity);
      return [
        {
          ...section,
          rows: section.rows.slice(0, most),
          omitted: notListed(section.rows.length - most, language),
        },
      ];
    }
    if (section.type !== 'findings') return [section];
    const findings = section.findings.slice(0, room);
    room -= findings.length;
    return findings.length
      ? [{ ...section, findings, omitted: room ? undefined : notListed(total - FINDINGS, language) }]
      : [];
  });
}
