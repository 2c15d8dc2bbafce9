import type { Report } from '../model/report.ts';
import type { LiveEvent } from '../render/live.ts';
import { type Child, h } from '../render/markup.ts';
import { badge } from '../render/parts.ts';
import { type Words, wordsFor } from '../render/words/index.ts';
import { excerpt } from '../text/excerpt.ts';
import { dataNumber, patch } from './dom.ts';
import { createDraft } from './draft.ts';
import type { Frame } from './frame.ts';

/** An answer that is still arriving. */
export interface Writing {
  /** Resolves with the report, or with nothing when the answer failed or `signal` ended it. */
  follow(events: AsyncIterable<LiveEvent>, signal: AbortSignal): Promise<Report | undefined>;
  reconnecting(): void;
  describe(control: HTMLElement): Child;
}

/** Drawing waits this many times as long as it last took, so that a long table cannot hog the page. */
const REST = 4;

export function showWriting(frame: Frame, language: string | undefined): Writing {
  let draft = createDraft();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let cost = 0;
  const words = (): Words => wordsFor(language, draft.text);
  const status = (text: string): void =>
    patch(frame.head, h('div.verdict', {}, h('p.summary.working', {}, text)));
  const draw = (): void => {
    const start = performance.now();
    const { from, blocks } = draft.changes(words());
    frame.root.lang = words().tag;
    status(words().writing);
    patch(frame.answer, blocks, from);
    cost = performance.now() - start;
    timer = undefined;
  };
  const fail = (message: string): undefined => {
    draw();
    patch(
      frame.head,
      h(
        'p.banner',
        { role: 'alert', 'data-tone': 'error' },
        draft.text && [h('strong', {}, words().incomplete), ' '],
        message,
      ),
    );
    frame.answer.ariaBusy = null;
  };
  for (const part of [frame.foot, frame.list]) part.replaceChildren();
  frame.answer.ariaBusy = 'true';
  draw();

  return {
    async follow(events, signal) {
      try {
        for await (const event of events) {
          if (signal.aborted) return undefined;
          if (event.type === 'done') return event.report;
          if (event.type === 'error') return fail(event.message);
          if (event.type === 'restart') draft = createDraft();
          else if (event.type === 'text') draft.write(event.text);
          else if (event.type === 'citation') draft.cite(event.citation);
          timer ??= setTimeout(() => signal.aborted || draw(), Math.max(16, cost * REST));
        }
        return signal.aborted ? undefined : fail(words().lost);
      } catch (error) {
        return signal.aborted ? undefined : fail(error instanceof Error ? error.message : String(error));
      } finally {
        clearTimeout(timer);
      }
    },
    reconnecting() {
      draw();
      status(words().reconnecting);
    },
    describe(control) {
      const quote = draft.quotes[(dataNumber(control, 'draft') ?? 0) - 1];
      return (
        quote &&
        h(
          'span.card',
          {},
          h('span.quote', {}, excerpt(String(quote.cited_text ?? ''), 360)),
          badge('unchecked', words().pending),
        )
      );
    },
  };
}
