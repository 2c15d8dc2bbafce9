// The source's side of the viewer: the list of sources, or the one that is open.

import type { Span } from '../model/geometry.ts';
import type { Claim, Passage } from '../model/report.ts';
import { basisOf, basisText } from '../render/basis.ts';
import type { Explained } from '../render/explain.ts';
import { type Child, h, isSafeUrl, link } from '../render/markup.ts';
import type { Note } from '../render/notes.ts';
import { badge, noteBadge, workingOf } from '../render/parts.ts';
import { explanation, labelOf } from '../render/problem-parts.ts';
import type { Review } from '../render/review.ts';
import { claimTone, type Tone } from '../render/tone.ts';
import type { Words } from '../render/words/index.ts';
import { excerpt } from '../text/excerpt.ts';
import { iconButton, marker, noteLabel, stepper } from './answer.ts';
import { passageView } from './passage.ts';
import type { Selection } from './selection.ts';

const numberOf = (note: Note): Child => h('span.marker', { 'data-tone': note.tone }, noteLabel(note));

export function noteCard(note: Note, length: number): Child {
  return [
    h('span.name', {}, h('cite', {}, note.title), note.place && [' ', h('span.place', {}, note.place)]),
    note.quote && [' ', h('span.quote', {}, excerpt(note.quote, length))],
    note.tone !== 'good' && [' ', badge(note.tone, note.verdict)],
  ];
}

export function problemCard(finding: Explained, words: Words): Child {
  return h('div.problem', {}, labelOf(finding), explanation(finding, words));
}

export function sourceList({ notes, words }: Review): Child {
  const items = notes.map((note) =>
    h(
      'li',
      {},
      h(
        'button.entry',
        { type: 'button', 'data-citation': note.index },
        numberOf(note),
        ' ',
        h('span.card', {}, noteCard(note, 140)),
      ),
    ),
  );
  return (
    items.length && [
      h('p.label', {}, words.sources),
      h('ol', { 'aria-label': words.sources }, items),
      h('p.hint', {}, words.hint),
    ]
  );
}

export function panel(review: Review, selection: Selection): Child {
  const { report, words } = review;
  const { note, passage, disagreeing, findings, citation = -1 } = selection;
  const title =
    note?.title ?? (passage ? excerpt(passage.title, 120) : (findings[0]?.label ?? words.sources));
  const place = note?.place ?? passage?.place;
  const disagreement = findings.find(({ rule }) => rule === 'conflicting-sources');
  const stressed = [
    ...findings.flatMap(({ conflict, found }) => (conflict && found) || []),
    ...(report.citations[citation]?.changes ?? []).map((each) => each.passage),
    disagreement?.expected ?? '',
  ];
  const paper = (shown: Passage, tone: Tone, conflicts: (string | Span)[]): Child =>
    h(
      'div.paper',
      { tabindex: 0, 'data-tone': tone },
      passageView(shown, { pageImages: report.pageImages, words }, conflicts),
    );
  return [
    h(
      'div.title',
      {},
      note && numberOf(note),
      h('p', {}, h('cite', {}, title), place && [' ', h('span.place', {}, place)]),
      passage?.pages?.length &&
        iconButton(
          'zoom',
          words.zoom,
          'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM10.3 10.3 14 14M5 7h4M7 5v4',
        ),
      stepper(review),
      iconButton('close', words.close, 'M4 4l8 8M12 4l-8 8', 'Escape'),
    ),
    h('div.verdicts', { tabindex: 0 }, verdicts(review, selection)),
    passage && paper(passage, note?.tone ?? 'unchecked', stressed),
    disagreeing && [
      h(
        'p.other',
        {},
        badge('warning', words.otherSource),
        ' ',
        h('cite', {}, excerpt(disagreeing.title, 120)),
        ' ',
        h('span.place', {}, disagreeing.place),
      ),
      paper(disagreeing, 'warning', [disagreement?.found ?? '']),
    ],
  ];
}

/** Position and support are separate questions, so each has its own line. */
function verdicts(review: Review, selection: Selection): Child {
  const { note, passage, disagreeing, findings, claims, citation, claim } = selection;
  const { report, words, noteOf } = review;
  const sentence = claims.length === 1 ? report.claims[claims[0] as number] : undefined;
  const bases = claims
    .map((index) => basisOf(report.claims[index] as Claim, words))
    .filter(({ claim }) => claim.status !== 'no-claim');
  const statuses = new Map(bases.map((each) => [basisText(each, words), claimTone(each.claim)]));
  const others = new Map(sentence?.citations.map((index) => [noteOf[index] as Note, index]));
  const cited = report.citations[citation ?? -1];
  const listed = (about: 'claim' | 'citation'): boolean =>
    findings.some((each) => (each.claim !== undefined) === (about === 'claim'));
  return [
    // Sources that disagree are both shown below.
    findings.map((each) =>
      problemCard(disagreeing && each.rule === 'conflicting-sources' ? { ...each, sides: [] } : each, words),
    ),
    h(
      'p.checks',
      {},
      note && !listed('citation') && noteBadge(note, review),
      !listed('claim') && [...statuses].map(([text, tone]) => [' ', badge(tone, text)]),
      isSafeUrl(passage?.url) && [' ', link(passage.url, words.openLink)],
    ),
    listed('claim') &&
      bases.map((each) => (each.by || each.claim.decision) && h('p.help', {}, basisText(each, words))),
    bases.map(workingOf),
    sentence &&
      !listed('claim') &&
      claimTone(sentence) !== 'good' &&
      sentence.reason &&
      h('p.help', {}, sentence.reason),
    passage &&
      (cited?.position === 'moved' || cited?.position === 'altered') &&
      h('p.help', {}, words.shownInstead[cited.position]),
    // A page is small on a phone.
    passage?.pages && h('blockquote.legible', {}, excerpt(passage.text, 600)),
    note &&
      !passage &&
      !findings.some((each) => each.sides.length) &&
      h('blockquote', {}, excerpt(note.quote, 600)),
    !note && sentence && h('p.help', {}, passage ? words.suggestion : words.noPassage),
    others.size > 1 &&
      h(
        'p.others',
        {},
        words.sources,
        [...others].map(([each, index]) =>
          each === note
            ? h('span.marker.current', { 'data-tone': each.tone }, noteLabel(each))
            : marker(each, index, review, claim),
        ),
      ),
  ];
}
