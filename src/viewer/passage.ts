// A passage where it stands: on its page, in its row, among its blocks or in its text.
import type { Span } from '../model/geometry.ts';
import type { PageImage, Passage, PassagePage } from '../model/report.ts';
import { type Child, h } from '../render/markup.ts';
import { findWords, shifted, splitAt } from '../render/stress.ts';
import type { Words } from '../render/words/index.ts';
import { excerpt } from '../text/excerpt.ts';

/** Laying out megabytes of one passage would freeze the page. */
const SHOWN = 20_000;
const CJK = /[\p{sc=Han}\p{sc=Hangul}ぁ-ヺ]/u;

/** `conflicts` are words to pick out, or their places in the passage's text. */
export function passageView(
  passage: Passage,
  { pageImages, words }: { pageImages?: readonly PageImage[]; words: Words },
  conflicts: readonly (string | Span)[] = [],
): Child {
  const { text, pages = [], rows, before = [], after = [] } = passage;
  const images = pages.map(({ page }) =>
    pageImages?.find((each) => each.source === passage.source && each.page === page),
  );
  const drawn = images.filter((image): image is PageImage => image?.url.startsWith('data:image/') === true);
  if (pages.length && drawn.length === pages.length) {
    return pages.map((page, index) => pageView(page, drawn[index] as PageImage, text, words));
  }
  if (rows?.length) {
    const values = conflicts.map((each) =>
      typeof each === 'string' ? each : text.slice(each.start, each.end),
    );
    return rows.map((row) => rowView(row, values));
  }

  const cut = /[\udc00-\udfff]/.test(text.charAt(SHOWN)) ? SHOWN + 1 : SHOWN;
  const [, lead = '', body = ''] = /^(\s*)(.*)$/s.exec(text.slice(0, cut)) ?? [];
  const cited = [
    lead,
    h('mark.cited', {}, withConflicts(body.trimEnd(), conflicts, lead.length)),
    body.slice(body.trimEnd().length),
    text.length > cut &&
      h('details', {}, h('summary', {}, words.more(text.length - cut)), h('mark.cited', {}, text.slice(cut))),
  ];
  if (passage.range?.unit === 'block') {
    const neighbours = (blocks: string[]): Child => blocks.map((block) => block && h('p.block', {}, block));
    return [neighbours(before), h('div.block.here', {}, cited), neighbours(after)];
  }
  const isCut =
    passage.range?.unit === 'char' && before.length && [...before.join('')].length < passage.range.start;
  const undrawn = CJK.test([...before, text, ...after].join('')) ? words.noFont : words.noImage;
  return [
    pages.length &&
      pageImages &&
      h('p.banner', {}, images.some((image) => image?.url === '') ? words.imageLeftOut : undrawn),
    h('div.text', {}, isCut && '…', before, cited, after),
  ];
}

/** `text` starts at `offset` in the passage. */
function withConflicts(text: string, conflicts: readonly (string | Span)[], offset = 0): Child {
  const spans = conflicts.flatMap((each) =>
    typeof each === 'string' ? (findWords(text, each) ?? []) : shifted(each, -offset),
  );
  return splitAt(text, spans).map((run) =>
    run.stressed && run.text ? h('strong.conflict', {}, run.text) : run.text,
  );
}

export function pageView(
  { page, label, rects }: PassagePage,
  image: PageImage,
  text: string,
  words: Words,
): Child {
  const name = words.page(page, label);
  const share = (fraction: number): string => `${(fraction * 100).toFixed(2)}%`;
  const boxes = rects.map(({ x, y, width, height }) =>
    h('rect.cited', { x: share(x), y: share(y), width: share(width), height: share(height), rx: 2 }),
  );
  return h(
    'figure',
    {},
    h(
      'div.sheet',
      {},
      h('img', {
        src: image.url,
        width: image.width,
        height: image.height,
        alt: name + words.colon + excerpt(text, 600),
      }),
      h('svg', { 'aria-hidden': 'true' }, boxes),
    ),
    h('figcaption', {}, name),
  );
}

function rowView(
  { label, headers, cells }: NonNullable<Passage['rows']>[number],
  conflicts: string[],
): Child {
  const lines = cells.map(
    (cell, index) =>
      cell &&
      h(
        'tr',
        {},
        h('th', { scope: 'row' }, headers[index] || `${index + 1}`),
        h('td', {}, h('mark.cited', {}, withConflicts(cell, conflicts))),
      ),
  );
  return h('table.row', {}, h('caption', {}, label), h('tbody', {}, lines));
}

/** How far to enlarge a page so that the passage's column of text fills the panel. One line does not show the column. */
export function fitOf(passage: Passage | undefined): number {
  const rects = passage?.pages?.flatMap((page) => page.rects) ?? [];
  const width =
    Math.max(...rects.map((rect) => rect.x + rect.width)) - Math.min(...rects.map((rect) => rect.x));
  return rects.length > 1 ? Math.max(1, Math.min(1.5, 0.9 / width)) : 1;
}

/** Scrolls the panel, and not the page, to the middle of the highlight, or to its start when it does not fit. */
export function revealHighlight(paper: Element): void {
  const boxes = Array.from(paper.querySelectorAll('.cited'), (each) => each.getBoundingClientRect());
  const [first, last, frame] = [boxes[0], boxes.at(-1), paper.getBoundingClientRect()];
  if (!first || !last) return;
  const [left, right] = [
    Math.min(...boxes.map((box) => box.left)),
    Math.max(...boxes.map((box) => box.right)),
  ];
  const top = Math.min(first.top, last.top);
  const margin = (room: number, size: number): number => Math.max(16, (room - size) / 2);
  paper.scrollTop += top - frame.top - margin(frame.height, Math.max(first.bottom, last.bottom) - top);
  paper.scrollLeft += left - frame.left - margin(frame.width, right - left);
}
