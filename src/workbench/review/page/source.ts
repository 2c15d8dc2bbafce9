// The source beside the item.
import type { Span } from '../../../model/geometry.ts';
import type { PageImage } from '../../../model/report.ts';
import { type Child, h } from '../../../render/markup.ts';
import type { Tone } from '../../../render/tone.ts';
import { excerpt } from '../../../text/excerpt.ts';
import { pageView } from '../../../viewer/passage.ts';
import type { PickedQuote, SourceView } from '../protocol.ts';
import { button } from './list.ts';
import { part, shared, state, words } from './state.ts';

export function sourceBar(): Child {
  const { titles = [], source, pages } = state.source ?? {};
  const options = titles.map((title, index) =>
    h('option', { value: index, selected: index === source }, excerpt(title, 80)),
  );
  return [
    options.length > 1
      ? h('select', { name: 'source', 'aria-label': words().source }, options)
      : h('cite', {}, titles[0] ?? words().source),
    pages && button('text', words().showText, { class: 'plain' }),
  ];
}

/** Only a cited passage that is at its place is highlighted in yellow. */
export function paperTone(): Tone {
  const item = state.place?.item;
  if (state.draft?.quote) return 'good';
  return item?.bar === 'position' ? 'error' : item?.quotes.length ? 'good' : 'unchecked';
}

export function paper(): Child {
  if (!state.source) return [];
  const { pages, text } = state.source;
  if (pages) {
    const { passage, images } = pages;
    return passage.pages?.map((page, index) =>
      pageView(page, images[index] as PageImage, passage.text, shared()),
    );
  }
  if (!text) return h('p.hint', {}, words().noText);
  const end = text.from + text.shown.length;
  const more = (label: string, at: number, hidden: boolean): Child =>
    button('offset', label, { class: 'plain', 'data-value': at, hidden });
  return [
    more(words().earlier, text.from, text.from === 0),
    h('div.text', {}, marked(text)),
    more(words().later, end, end === text.length),
  ];
}

/** The quote that was picked stands in place of the model's. */
function marked({ from, shown, marks }: NonNullable<SourceView['text']>): Child {
  const picked = state.draft?.quote;
  const spans: Span[] = picked && picked.source === state.source?.source ? [picked] : marks;
  const parts: Child[] = [];
  let done = 0;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const [start, end] = [Math.max(done, span.start - from), Math.min(shown.length, span.end - from)];
    if (start >= end) continue;
    parts.push(shown.slice(done, start), h('mark.cited', {}, shown.slice(start, end)));
    done = end;
  }
  return [parts, shown.slice(done)];
}

export function quoteAt({ start, end }: Span): (PickedQuote & { text: string }) | undefined {
  const { source = 0, text } = state.source ?? {};
  const quoted = text?.shown.slice(start - text.from, end - text.from);
  return quoted?.trim() ? { source, start, end, text: quoted } : undefined;
}

/** What is selected in the source's text, if anything. */
export function selectedQuote(): ReturnType<typeof quoteAt> {
  const [selection, element] = [getSelection(), part('.paper .text')];
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!range || !element?.contains(range.startContainer) || !state.source?.text) return undefined;
  const { from, shown } = state.source.text;
  const lengthTo = (node: Node, offset: number): number => {
    const before = new Range();
    before.setStart(element, 0);
    before.setEnd(node, offset);
    return Math.min(shown.length, before.toString().length);
  };
  const start = from + lengthTo(range.startContainer, range.startOffset);
  return quoteAt({ start, end: from + lengthTo(range.endContainer, range.endOffset) });
}
