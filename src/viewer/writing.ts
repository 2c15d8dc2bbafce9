import type { Report } from '../model/report.ts';
import { marksOf } from '../render/answer/marks.ts';
import type { LiveEvent } from '../render/live.ts';
import { h } from '../render/markup.ts';
import { reviewOf } from '../render/review.ts';
import { languageOf, type Words } from '../render/words/index.ts';
import { excerpt } from '../text/excerpt.ts';
import { markStyle } from './answer.ts';
import { patch } from './dom.ts';
import { createGrowingText } from './draft.ts';
import type { Frame } from './frame.ts';
import { loadMessages, translate } from './messages.ts';
import { sourceList } from './panel.ts';
import type { SourceReader } from './reader.ts';

export type Arrival = LiveEvent | { type: 'dropped' | 'resumed' };

/** The reason for an abort when the element has left the page. After any other, it already shows something else. */
export const REMOVED = 'removed';

/** Drawing waits this many times as long as it last took, so that a long table cannot hog the page. */
const REST = 4;

const blank = (): Report => ({
  formatVersion: 1,
  ok: false,
  outcome: 'review',
  complete: false,
  answer: '',
  sources: [],
  citations: [],
  claims: [],
  findings: [],
});

function activity(latest: Arrival | undefined, words: Words): string {
  if (latest?.type === 'search') return words.searching(excerpt(latest.query, 80));
  return latest?.type === 'dropped' ? words.reconnecting : words.writing;
}

/** Ends at once on an abort, even if the source is waiting for an event that never comes. */
async function* untilAborted<T>(events: AsyncIterable<T>, signal: AbortSignal): AsyncGenerator<T> {
  const iterator = events[Symbol.asyncIterator]();
  let wake: (value: undefined) => void = () => {};
  signal.addEventListener('abort', () => wake(undefined));
  try {
    while (!signal.aborted) {
      const next = await new Promise<IteratorResult<T> | undefined>((resolve, reject) => {
        wake = resolve;
        iterator.next().then(resolve, reject);
      });
      if (!next || next.done || signal.aborted) return;
      yield next.value;
    }
  } finally {
    iterator.return?.().catch(() => {});
  }
}

/** Draws an answer as it arrives. Resolves with its report, or with nothing when it failed or `signal` ended it. */
export async function showWriting(
  frame: Frame,
  reader: SourceReader,
  events: AsyncIterable<Arrival>,
  { language, signal }: { language: string; signal: AbortSignal },
): Promise<Report | undefined> {
  let [report, draft] = [blank(), createGrowingText()];
  let review = reviewOf(report, language, translate);
  let pins: Parameters<typeof draft>[1] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let cost = 0;
  let latest: Arrival | undefined;

  const draw = (): void => {
    const start = performance.now();
    if (review.noteOf.length < report.citations.length || !pins.length) {
      review = reviewOf(report, language, translate);
      pins = marksOf(review, markStyle(review)).map(({ at, mark }) => ({ at, markup: mark }));
      patch(frame.list, sourceList(review));
      reader.show(review);
    }
    const { from, blocks } = draft(report.answer, pins);
    patch(frame.head, h('div.verdict', {}, h('p.summary.working', {}, activity(latest, review.words))));
    patch(frame.answer, blocks, from);
    [cost, timer] = [performance.now() - start, undefined];
  };
  const fail = (message?: string): undefined => {
    if (signal.aborted && signal.reason !== REMOVED) return;
    clearTimeout(timer);
    draw();
    const { incomplete, lost, stopped } = review.words;
    patch(
      frame.head,
      h(
        'p.banner',
        { role: 'alert', 'data-tone': 'error' },
        report.answer && [h('strong', {}, incomplete), ' '],
        message ?? (signal.aborted ? stopped : lost),
      ),
    );
    frame.answer.ariaBusy = null;
  };

  frame.foot.replaceChildren();
  frame.answer.ariaBusy = 'true';
  draw();
  try {
    for await (const event of untilAborted(events, signal)) {
      if (event.type !== 'text') await loadMessages(languageOf(language, report.answer));
      if (event.type === 'done') return event.report;
      if (event.type === 'error')
        return fail(translate(event.message, event.phrase, languageOf(language, report.answer)));
      if (event.type === 'restart') {
        [report, draft, pins] = [blank(), createGrowingText(), []];
        reader.close();
      } else if (event.type === 'text') report.answer += event.text;
      else if (event.type === 'citation') report.citations.push(event.citation);
      latest = event;
      timer ??= setTimeout(() => signal.aborted || draw(), Math.max(16, cost * REST));
    }
    return fail();
  } catch (error) {
    return fail(error instanceof Error ? error.message : String(error));
  } finally {
    clearTimeout(timer);
  }
}
