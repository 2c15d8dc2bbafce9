import { translated } from '../model/messages/translate.ts';
import type { Report } from '../model/report.ts';
import { excerpt } from '../text/excerpt.ts';
import { sha256 } from '../text/sha256.ts';
import { decorationsOf } from './answer/marks.ts';
import { answerMarkup } from './answer/markup.ts';
import { parseAnswer } from './answer/parse.ts';
import { type Child, h, link, serialize, type Tag } from './markup.ts';
import type { Note } from './notes.ts';
import { badge, banners, basisList, headline, noteBadge, QUOTE_LENGTH, remarks } from './parts.ts';
import { problemItem, subjectOf } from './problem-parts.ts';
import { type Review, reviewOf } from './review.ts';
import { SIGNS } from './tone.ts';

export async function html(
  report: Report,
  options: { language?: string; idPrefix?: string },
): Promise<string> {
  const digest = (): Promise<string> =>
    sha256(JSON.stringify([report.answer, report.citations.map((each) => each.raw)]));
  const idPrefix = options.idPrefix ?? `cite-${(await digest()).slice(0, 8)}`;
  return serialize(fragment(reviewOf(report, options.language, translated), idPrefix));
}

/** The answer, its problems and its sources. It reads well with no script and no style sheet. */
export function fragment(review: Review, idPrefix: string): Tag {
  const { report, words, notes, problems } = review;
  const idOf = (note: Note): string => `${idPrefix}-${note.number}`;
  const decorations = decorationsOf(review, {
    marker: (note) =>
      h(
        'sup',
        {},
        h(
          'a.marker',
          {
            href: `#${idOf(note)}`,
            'data-tone': note.tone,
            title: note.verdict + words.colon + excerpt(note.quote),
          },
          `[${note.number}${note.tone === 'good' ? '' : SIGNS[note.tone]}]`,
        ),
      ),
    flag: ({ tone, text }, claim) => [
      ' ',
      h('small.flag', { title: report.claims[claim]?.reason }, badge(tone, text)),
    ],
  });
  const entry = (note: Note): Child =>
    h(
      'li',
      { id: idOf(note), 'data-tone': note.tone },
      h('cite', {}, link(note.citation.passage?.url, note.title)),
      note.place && words.comma + note.place,
      ' ',
      noteBadge(note, review),
      note.quote && h('blockquote', {}, excerpt(note.quote, QUOTE_LENGTH)),
    );
  const items = problems.map((each) => problemItem(each, subjectOf(each, review), words));
  return h(
    'div.citetrail',
    { lang: words.tag },
    headline(review),
    banners(review.notices),
    h('div.answer', {}, answerMarkup(parseAnswer(report.answer), report.answer, decorations)),
    items.length && h('ul.problems', { 'aria-label': words.secondLook }, items),
    notes.length && h('ol.sources', { 'aria-label': words.sources }, notes.map(entry)),
    basisList(review),
    remarks(review),
  );
}
