import { type Child, h } from '../render/markup.ts';
import type { Review } from '../render/review.ts';
import { patch } from './dom.ts';
import { type Frame, isNarrow } from './frame.ts';
import { noteCard, panel, problemCard } from './panel.ts';
import { fitOf, revealHighlight } from './passage.ts';
import { type OpenTarget, openTargetOf, type Selection, select } from './selection.ts';

/** Which source is open beside the answer. */
export interface SourceReader {
  /** Takes the latest state of the answer. An open source stays open. */
  show(review: Review | undefined): void;
  open(target: OpenTarget, opener?: HTMLElement): Selection | undefined;
  step(by: 1 | -1): Selection | undefined;
  close(): void;
  /** What the tooltip of a marker or a flag says. */
  describe(control: HTMLElement): Child;
}

export function createReader(frame: Frame): SourceReader {
  let review: Review | undefined;
  let current: OpenTarget | undefined;
  let problem: number | undefined;
  let returnTo: HTMLElement | undefined;

  /** Lights up the selection in the answer, and returns its first part. */
  const highlight = (selection?: Selection): HTMLElement | undefined => {
    for (const each of frame.answer.querySelectorAll('.current')) each.classList.remove('current');
    if (!selection) return undefined;
    const selectors = [
      `.marker[data-citation="${selection.citation}"]`,
      ...selection.claims.map((claim) => `.claim[data-claim="${claim}"]`),
    ];
    const parts = [...frame.answer.querySelectorAll<HTMLElement>(selectors.join())];
    for (const each of parts) each.classList.add('current');
    return parts[0];
  };
  /** The sentence's flag, or else its marker, or else its entry among the problems. */
  const controlOf = ({ claims, citation, problem }: Selection): HTMLElement | undefined =>
    [
      `.flag[data-claim="${claims[0]}"]`,
      `.marker[data-citation="${citation}"]`,
      `[data-problem="${problem}"]`,
    ]
      .map((selector) => frame.root.querySelector<HTMLElement>(`.main ${selector}`))
      .find((each) => each !== null);
  const draw = (target: OpenTarget): Selection | undefined => {
    const selection = review && select(review, target);
    if (!review || !selection) return undefined;
    current = target;
    frame.root.classList.add('open');
    frame.panel.hidden = false;
    frame.panel.ariaLabel = selection.note
      ? review.words.source(selection.note.number)
      : review.words.secondLook;
    frame.panel.style.setProperty('--fit', `${fitOf(selection.passage)}`);
    patch(frame.panel, panel(review, selection));
    return selection;
  };
  const reveal = (): void => {
    for (const paper of frame.panel.querySelectorAll('.paper')) revealHighlight(paper);
  };

  const reader: SourceReader = {
    show(next) {
      review = next;
      problem = undefined;
      if (next) frame.root.lang = next.words.tag;
      if (!current) return;
      const hadPage = frame.panel.querySelector('figure');
      const selection = draw(current);
      if (selection) highlight(selection);
      else reader.close();
      // Pictures of pages come only with the finished report.
      if (!hadPage && frame.panel.querySelector('figure')) reveal();
    },
    open(target, opener) {
      const selection = draw(target);
      // A source that stayed open would seem to belong to the new target.
      if (!selection) return void reader.close();
      problem = selection.problem ?? problem;
      returnTo = opener ?? controlOf(selection);
      const narrow = isNarrow(frame);
      frame.panel.classList.remove('zoomed');
      const sentence = highlight(selection) ?? returnTo;
      // The sentence is scrolled to last, so that it wins when the screen has no room for both.
      if (!narrow) frame.panel.scrollIntoView({ block: 'nearest' });
      sentence?.scrollIntoView({ block: 'nearest' });
      // On a phone the source covers the lower part of the screen.
      if (narrow && (sentence?.getBoundingClientRect().bottom ?? 0) > frame.panel.getBoundingClientRect().top)
        sentence?.scrollIntoView();
      reveal();
      return selection;
    },
    step(by) {
      const count = review?.problems.length ?? 0;
      const next = ((problem ?? (by > 0 ? -1 : 0)) + by + count) % count;
      const found = review?.problems[next];
      if (!review || !found) return undefined;
      frame.spoken.textContent = `${review.words.problemNumber(next + 1, count)}. ${found.label}. ${found.reason}`;
      return reader.open({ problem: next });
    },
    close() {
      const hadFocus = frame.panel.matches(':focus-within');
      current = undefined;
      frame.panel.hidden = true;
      frame.root.classList.remove('open');
      highlight();
      if (hadFocus)
        (returnTo?.getClientRects().length ? returnTo : frame.root).focus({ preventScroll: true });
    },
    describe(control) {
      const selection = review && select(review, openTargetOf(control));
      if (!review || !selection) return undefined;
      if (control.matches('.marker'))
        return selection.note && h('span.card', {}, noteCard(selection.note, 360));
      const { words } = review;
      return selection.findings.length && selection.findings.map((each) => problemCard(each, words));
    },
  };
  return reader;
}
