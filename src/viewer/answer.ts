// The answer's side of the viewer: the verdict, the text with its markers, and the problems.
import { decorationsOf, type MarkStyle } from '../render/answer/marks.ts';
import { answerMarkup } from '../render/answer/markup.ts';
import { parseAnswer } from '../render/answer/parse.ts';
import { type Child, h } from '../render/markup.ts';
import type { Note } from '../render/notes.ts';
import { badge, banners, basisList, headline, remarks } from '../render/parts.ts';
import { problemItem, subjectOf } from '../render/problem-parts.ts';
import type { Review } from '../render/review.ts';
import { SIGNS } from '../render/tone.ts';
import { excerpt } from '../text/excerpt.ts';

export const noteLabel = ({ number, tone }: Note): string => `${number}${tone === 'good' ? '' : SIGNS[tone]}`;

export function marker(note: Note, citation: number, { words }: Review, claim?: number): Child {
  const label = [words.source(note.number), note.title, note.verdict].join(words.comma);
  return h(
    'button.marker',
    {
      type: 'button',
      'data-citation': citation,
      'data-claim': claim,
      'data-tone': note.tone,
      'aria-label': label,
    },
    noteLabel(note),
  );
}

export function iconButton(action: string, label: string, path: string, key?: string): Child {
  return h(
    'button.icon',
    {
      type: 'button',
      'data-action': action,
      'aria-label': label,
      title: key ? `${label} (${key})` : label,
      'aria-keyshortcuts': key,
    },
    h('svg', { viewBox: '0 0 16 16', 'aria-hidden': 'true' }, h('path', { d: path })),
  );
}

export function stepper({ words, problems }: Review): Child {
  return (
    problems.length &&
    h(
      'div.stepper',
      {},
      iconButton('previous', words.previous, 'M3.5 10 8 5.5l4.5 4.5', 'P'),
      iconButton('next', words.next, 'M3.5 6 8 10.5 12.5 6', 'N'),
    )
  );
}

export function head(review: Review): Child {
  return [h('div.verdict', {}, headline(review), stepper(review)), banners(review.notices)];
}

/** At the start of a line, a mark would seem to belong to the next sentence. The word joiner prevents it. */
const tied = (mark: Child): Child => h('span.tie', {}, '\u2060', mark);

export function markStyle(review: Review): MarkStyle<Child> {
  const { words } = review;
  const conflicts = new Map(
    review.problems.filter((each) => each.conflict).map((each) => [each.claim, each.found]),
  );
  return {
    marker: (note, citation) => tied(marker(note, citation, review)),
    flag({ tone, text: label }, index) {
      const found = conflicts.get(index);
      const text = found && found.length <= 32 ? words.instead(excerpt(found)) : label;
      return tied(
        h('button.flag', { type: 'button', 'data-claim': index, 'data-tone': tone }, badge(tone, text)),
      );
    },
  };
}

export function answer(review: Review): Child {
  const { answer } = review.report;
  return answerMarkup(parseAnswer(answer), answer, decorationsOf(review, markStyle(review)));
}

export function problemList(review: Review): Child {
  const { problems, words } = review;
  const items = problems.map((problem, index) =>
    problemItem(problem, subjectOf(problem, review), words, (heading) =>
      h('button.opens', { type: 'button', 'data-problem': index }, heading),
    ),
  );
  return [
    items.length && [
      h('p.label', {}, words.secondLook),
      h('ul.problems', { 'aria-label': words.secondLook }, items),
    ],
    basisList(review),
    remarks(review),
  ];
}
