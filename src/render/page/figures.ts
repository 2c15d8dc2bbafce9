import { percent } from '../../model/measures.ts';
import { explain } from '../explain.ts';
import { type Child, h } from '../markup.ts';
import { badge } from '../parts.ts';
import { problemItem } from '../problem-parts.ts';
import { SIGNS, type Tone } from '../tone.ts';
import { measureText } from '../view/measures.ts';
import {
  type BarsSection,
  type Cell,
  cellOf,
  type Measure,
  type Section,
  type TableSection,
} from '../view/view.ts';
import type { Words } from '../words/index.ts';
import { grouped } from '../words/numbers.ts';

/** The page's script opens the viewer at a citation or a problem. Without it, the link still reaches the answer. */
export function answerLink(
  report: number,
  open: { citation?: number; claim?: number; problem?: number; rule?: string },
  content: Child,
): Child {
  return h(
    'a.opens',
    {
      href: `#answer-${report + 1}`,
      'data-citation': open.citation,
      'data-claim': open.claim,
      'data-problem': open.problem,
      'data-rule': open.rule,
    },
    content,
  );
}

export function sectionMarkup(section: Section, words: Words): Child {
  const { type, title, note } = section;
  return h(
    `section.${type}`,
    {},
    title && h('h2', {}, title),
    note && h('p.note', {}, note),
    body(section, words),
  );
}

function body(section: Section, words: Words): Child {
  switch (section.type) {
    case 'measures':
      return h(
        'ul.figures',
        {},
        section.measures.map((each) => measure(each, words)),
      );
    case 'bars':
      return bars(section);
    case 'table':
      return [section.rows.length && table(section), section.csv && download(section.csv, words)];
    case 'findings': {
      const items = section.findings.map((each) => problemItem(explain(each, words), each.path, words));
      return h('ul.problems', {}, items);
    }
  }
}

/** In SVG, because the page's policy allows no style attribute. */
function bar(share: number, tone: Tone | undefined, threshold?: number): Child {
  return h(
    'svg.bar',
    { 'aria-hidden': 'true', 'data-tone': tone },
    h('rect.track', { width: '100%', height: '100%' }),
    h('rect.fill', { width: percent(share), height: '100%' }),
    threshold && h('line', { x1: percent(threshold), x2: percent(threshold), y1: '-50%', y2: '150%' }),
  );
}

function measure(each: Measure, words: Words): Child {
  const { share, figure, count, verdict } = measureText(each, words);
  return h(
    'li',
    {},
    h('p.label', {}, each.label),
    h('p.figure', {}, h(share === undefined ? 'strong.none' : 'strong', {}, figure), ' ', count),
    bar(share ?? 0, verdict?.tone, verdict && each.threshold),
    verdict && h('p.note', {}, badge(verdict.tone, verdict.text)),
    each.note && h('p.note', {}, each.note),
  );
}

/** Excel reads a file as UTF-8 only if it starts with a byte order mark. */
function download({ name, text }: NonNullable<TableSection['csv']>, words: Words): Child {
  const content = text.replace(/^\ufeff?/, '\ufeff').replace(/\p{Cs}/gu, '\ufffd');
  const href = `data:text/csv;charset=utf-8,${encodeURIComponent(content)}`;
  return h('p.download', {}, h('a', { href, download: name }, words.downloadCsv));
}

function bars({ rows }: BarsSection): Child {
  const most = rows.reduce((max, row) => Math.max(max, row.count), 1);
  const lines = rows.map(({ label, count, tone, note }) =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, label, note && [' ', h('span.note', {}, note)]),
      h('td', {}, bar(count / most, tone)),
      h('td', {}, grouped(count)),
    ),
  );
  return h('table.chart', {}, h('tbody', {}, lines));
}

function table({ columns, rows }: TableSection): Child {
  const head = h(
    'tr',
    {},
    columns.map((column) => h('th', { scope: 'col' }, column)),
  );
  const lines = rows.map((row) =>
    h(
      'tr',
      {},
      row.map((each, index) => cell(cellOf(each), index ? (columns[index] ?? '') : undefined)),
    ),
  );
  return h('div.scroll.grid', { tabindex: 0 }, h('table', {}, h('thead', {}, head), h('tbody', {}, lines)));
}

/** `column` is the header above it. The first cell of a row has none, and heads its row. */
function cell({ text, tone, status, details = [], link, opens }: Cell, column: string | undefined): Child {
  const isHeading = column === undefined;
  const content = [
    !status && tone && h('span.sign', {}, SIGNS[tone]),
    text && h('span.value', {}, text),
    status && [' ', tone ? badge(tone, status) : h('span.badge', { 'data-tone': 'unchecked' }, status)],
  ];
  return h(
    isHeading ? 'th' : 'td',
    { scope: isHeading && 'row', 'data-tone': tone, 'data-label': column },
    opens
      ? h('button.cell', { type: 'button', 'data-opens': opens, 'aria-expanded': 'false' }, content)
      : link && (text || status)
        ? answerLink(link.report, link, content)
        : content,
    details.map((line) => h('p.note', {}, line)),
  );
}
