// Written as a syntax tree, so that the writer escapes whatever users' text would otherwise do.
import type { ListItem, PhrasingContent, RootContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import type { Finding } from '../../model/finding.ts';
import { type Language, phrase } from '../../model/messages/phrase.ts';
import { sayIn, translated } from '../../model/messages/translate.ts';
import { excerpt } from '../../text/excerpt.ts';
import { sideLabels } from '../explain.ts';
import { findingsIn } from '../problems.ts';
import { reviewOf } from '../review.ts';
import { harmless, withoutControls } from '../terminal/layout.ts';
import { outcomeLabel } from '../terminal/outcome.ts';
import { SIGNS, toneOf } from '../tone.ts';
import { type ListedSection, listedSections, notListed } from '../view/limits.ts';
import { measureText } from '../view/measures.ts';
import { type Cell, cellOf, cellText, type View } from '../view/view.ts';
import { type Words, wordsFor } from '../words/index.ts';
import { problemLine } from './problem.ts';

/** Few enough for a pull-request comment or a job summary. */
const ROWS = 100;

const text = (value: string): PhrasingContent => ({ type: 'text', value: harmless(excerpt(value, 600)) });
const ruleId = (rule: string): PhrasingContent => ({ type: 'inlineCode', value: harmless(excerpt(rule)) });
const SPACE: PhrasingContent = { type: 'text', value: ' ' };
const paragraph = (value?: string): RootContent[] =>
  value ? [{ type: 'paragraph', children: [text(value)] }] : [];
const heading = (depth: 2 | 3, value?: string): RootContent[] =>
  value ? [{ type: 'heading', depth, children: [text(value)] }] : [];

export function viewToMarkdown(view: View): string {
  const { language, title, outcome, counts, notices = [] } = view;
  const headline = [outcome && outcomeLabel(outcome, language), title].filter(Boolean);
  // The figures come first, since a long comment is folded.
  const sections = listedSections(view, ROWS).sort(
    (a, b) => Number(b.type === 'measures') - Number(a.type === 'measures'),
  );
  const children = [
    ...heading(2, headline.join(wordsFor(language).colon)),
    ...notices.flatMap((notice) => paragraph(notice)),
    ...paragraph(counts.join(' · ')),
    ...sections.flatMap((section) => [
      ...heading(3, section.title),
      ...paragraph(section.note),
      ...body(section, language),
      ...paragraph(section.omitted),
    ]),
    ...problemsIn(view),
  ];
  const extensions = [gfmToMarkdown({ tablePipeAlign: false })];
  return withoutControls(toMarkdown({ type: 'root', children }, { bullet: '-', extensions }));
}

/** The problems of each answer under its name, worded as beside the answer itself, and with their rule ids. */
function problemsIn({ reports = [], language }: View): RootContent[] {
  const nodes: RootContent[] = [];
  let count = 0;
  for (const [index, report] of reports.entries()) {
    const review = reviewOf(report, language, translated);
    const children = review.problems.slice(0, Math.max(0, ROWS - count)).map((problem): ListItem => {
      const rules = [...new Set(findingsIn(problem).map(({ rule }) => rule))];
      const ids = rules.flatMap((rule) => [SPACE, ruleId(rule)]);
      return { type: 'listItem', children: [problemLine(problem, review, ...ids)] };
    });
    count += review.problems.length;
    if (!children.length) continue;
    const name = report.origin?.name ?? review.words.answer(index + 1);
    nodes.push(...heading(3, name), { type: 'list', spread: false, children });
  }
  return [...nodes, ...paragraph(notListed(count - ROWS, language))];
}

function body(section: ListedSection, language: Language): RootContent[] {
  const column = (name: 'measure' | 'share' | 'count' | 'threshold' | 'name' | 'detail'): string =>
    sayIn(language)(phrase(`render.column.${name}`));
  const words = wordsFor(language);
  switch (section.type) {
    case 'measures': {
      const rows = section.measures.map((measure) => {
        const { figure, count, verdict } = measureText(measure, words);
        return [measure.label, figure, count, measure.note ?? '', verdict ?? ''];
      });
      const width = rows.some((row) => row[4]) ? 5 : 4;
      const heads = (['measure', 'share', 'count', 'detail', 'threshold'] as const).map(column);
      return table(
        [heads, ...rows].map((row) => row.slice(0, width)),
        words,
      );
    }
    case 'bars':
      return table(
        [
          (['name', 'count', 'detail'] as const).map(column),
          ...section.rows.map(({ label, count, note = '' }) => [label, `${count}`, note]),
        ],
        words,
      );
    case 'table':
      return table([section.columns, ...section.rows], words);
    case 'findings':
      return [
        { type: 'list', spread: false, children: section.findings.map((each) => item(each, language)) },
      ];
  }
}

/** The first row is the header. */
function table(rows: readonly (readonly (Cell | string)[])[], words: Words): RootContent[] {
  const line = (cell: Cell): string =>
    [cell.tone && SIGNS[cell.tone], cellText(cell, words), ...(cell.details ?? [])].filter(Boolean).join(' ');
  const children = rows.map((row) => ({
    type: 'tableRow' as const,
    children: row.map((cell) => ({ type: 'tableCell' as const, children: [text(line(cellOf(cell)))] })),
  }));
  return rows.length > 1 ? [{ type: 'table', children }] : [];
}

function item(finding: Finding, language: Language): ListItem {
  const { severity, rule, path, message, expected, found, fix } = finding;
  const words = wordsFor(language);
  const { colon, aside } = words;
  const [ours, theirs] = sideLabels(rule, words);
  const labelled = (label: string, value?: string): ListItem[] =>
    value
      ? [
          {
            type: 'listItem',
            children: [
              {
                type: 'paragraph',
                children: [text(label.toLowerCase() + colon + value)],
              },
            ],
          },
        ]
      : [];
  const head: PhrasingContent[] = [
    text(SIGNS[toneOf(severity)]),
    SPACE,
    ruleId(rule),
    SPACE,
    text(translated(message, finding.phrase, language) + (path && aside(path))),
  ];
  const more = [
    ...labelled(ours, expected),
    ...labelled(theirs, found),
    ...labelled(sayIn(language)(phrase('render.fix')), fix && translated(fix, finding.fixPhrase, language)),
  ];
  const list = { type: 'list' as const, spread: false, children: more };
  return {
    type: 'listItem',
    spread: false,
    children: [{ type: 'paragraph', children: head }, ...(more.length ? [list] : [])],
  };
}
