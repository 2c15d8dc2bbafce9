import type { Report } from '../model/report.ts';
import { type Child, h } from '../render/markup.ts';
import { badge, explanation } from '../render/parts.ts';
import { headline, reviewOf, toneOf } from '../render/review.ts';
import { answer, head, problemList } from './answer.ts';
import { patch } from './dom.ts';
import { type Frame, isNarrow } from './frame.ts';
import { noteCard, panel, sourceList } from './panel.ts';
import { revealHighlight } from './passage.ts';
import { type Selection, select, type Target, targetOf } from './selection.ts';

/** A finished answer on screen, and the source that is open beside it. */
export interface Reading {
  open(target: Target, opener?: HTMLElement): Selection | undefined;
  step(by: 1 | -1): Selection | undefined;
  close(): void;
  describe(control: HTMLElement): Child;
}

export function showReport(frame: Frame, report: Report, language: string | undefined): Reading {
  const review = reviewOf(report, language);
  const { words, problems } = review;
  frame.root.lang = words.tag;
  patch(frame.head, head(review));
  patch(frame.answer, answer(review));
  patch(frame.foot, problemList(review));
  patch(frame.list, sourceList(review));
  if (frame.answer.ariaBusy) frame.spoken.textContent = headline(review);
  frame.answer.ariaBusy = null;

  let problem: number | undefined;
  let returnTo: HTMLElement | undefined;

  /** Lights up the selection in the answer, and returns its first part. */
  const highlight = (selection?: Selection): HTMLElement | undefined => {
    for (const each of frame.answer.querySelectorAll('.current')) each.classList.remove('current');
    const selectors = selection && [
      `.marker[data-citation="${selection.citation}"]`,
      ...selection.claims.map((claim) => `.claim[data-claim="${claim}"]`),
    ];
    const parts = selectors ? [...frame.answer.querySelectorAll<HTMLElement>(selectors.join())] : [];
    for (const each of parts) each.classList.add('current');
    return parts[0];
  };

  const open: Reading['open'] = (target, opener) => {
    const selection = select(review, target);
    if (!selection) return undefined;
    problem = selection.problem ?? problem;
    returnTo = opener ?? returnTo;
    frame.list.hidden = !isNarrow(frame);
    frame.panel.hidden = false;
    frame.panel.ariaLabel = selection.note ? words.source(selection.note.number) : words.secondLook;
    frame.panel.classList.toggle('zoomed', isNarrow(frame));
    patch(frame.panel, panel(review, selection));
    // On a phone the sheet covers the lower part of the screen.
    highlight(selection)?.scrollIntoView({ block: isNarrow(frame) ? 'start' : 'nearest' });
    if (!isNarrow(frame)) frame.panel.scrollIntoView({ block: 'nearest' });
    const paper = frame.panel.querySelector('.paper');
    if (paper) revealHighlight(paper);
    return selection;
  };

  return {
    open,
    step(by) {
      const next = ((problem ?? (by > 0 ? -1 : 0)) + by + problems.length) % problems.length;
      const { label, message } = problems[next] ?? {};
      if (label)
        frame.spoken.textContent = `${words.problemNumber(next + 1, problems.length)}. ${label}. ${message}`;
      return open({ problem: next });
    },
    close() {
      const hadFocus = frame.panel.matches(':focus-within');
      frame.panel.hidden = true;
      frame.list.hidden = false;
      highlight();
      if (hadFocus) (returnTo?.checkVisibility() ? returnTo : frame.root).focus({ preventScroll: true });
    },
    describe(control) {
      const selection = select(review, targetOf(control));
      if (control.matches('.marker'))
        return selection?.note && h('span.card', {}, noteCard(selection.note, 360));
      const own = selection?.problems.filter((each) => each.claim !== undefined) ?? [];
      return (
        own.length &&
        own.map((each) =>
          h('div.problem', {}, badge(toneOf(each.severity), each.label), explanation(each, words)),
        )
      );
    },
  };
}
