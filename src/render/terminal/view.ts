import { phrase } from '../../model/messages/phrase.ts';
import { sayIn } from '../../model/messages/translate.ts';
import { type ListedSection, listedSections } from '../view/limits.ts';
import { measureText } from '../view/measures.ts';
import type { BarsSection, MeasuresSection, View } from '../view/view.ts';
import { type Words, wordsFor } from '../words/index.ts';
import { findingsToText } from './findings.ts';
import {
  aligned,
  harmless,
  type Paint,
  type Palette,
  palette,
  type TerminalOptions,
  wrap,
} from './layout.ts';
import { paintOf, paintOutcome, TERMINAL_SIGNS } from './outcome.ts';
import { tableToText } from './table.ts';

const BAR = 12;

export function viewToText(view: View, options: TerminalOptions = {}): string {
  const parts = listedSections(view).map((section) => sectionToText(section, view, options));
  return underHeadline(view, parts, options);
}

/** A long result scrolls, so its outcome stands both above and below. */
export function underHeadline(
  { language, title, outcome, counts, notices = [] }: Omit<View, 'sections'>,
  parts: string[],
  { color, columns = 100 }: TerminalOptions,
): string {
  const colors = palette(color);
  const verdict = outcome ? paintOutcome(outcome, colors, language) : '';
  const beside = (text: string): string => [verdict, text].filter(Boolean).join('  ');
  const head = [
    beside(title ? colors.bold(oneLine(title)) : oneLine(counts.join(' · '))),
    ...notices.map((notice) => colors.yellow(wrap(harmless(notice), '', columns))),
  ];
  const foot = title || parts.some(Boolean) ? beside(oneLine(counts.join(' · '))) : '';
  const all = [head.filter(Boolean).join('\n'), ...parts, foot];
  return `${all.filter(Boolean).join('\n\n')}\n`;
}

const oneLine = (text: string): string => harmless(text).replaceAll('\n', ' ');

function sectionToText(section: ListedSection, { language }: View, options: TerminalOptions): string {
  const { columns = 100 } = options;
  const colors = palette(options.color);
  const aside = (text?: string): string | undefined => text && colors.dim(wrap(harmless(text), '', columns));
  const tone = section.type === 'findings' && section.tone;
  const sign = tone ? `${paintOf(tone, colors)(TERMINAL_SIGNS[tone])} ` : '';
  const title =
    section.title ?? (section.type === 'measures' && sayIn(language)(phrase('render.heading.measures')));
  const body = (): string => {
    if (section.type === 'measures') return measuresToText(section, colors, wordsFor(language));
    if (section.type === 'bars') return barsToText(section, colors);
    if (section.type === 'table') return tableToText(section, colors, columns, wordsFor(language));
    return findingsToText(section.findings, { ...options, language });
  };
  return [title && sign + colors.bold(oneLine(title)), aside(section.note), body(), aside(section.omitted)]
    .filter(Boolean)
    .join('\n');
}

function bar(share: number, paint: Paint, { dim }: Palette): string {
  const filled = Math.floor(share * BAR);
  return paint('█'.repeat(filled)) + dim('░'.repeat(BAR - filled));
}

function measuresToText({ measures }: MeasuresSection, colors: Palette, words: Words): string {
  const rows = measures.map((measure) => {
    const { share = 0, figure, count, verdict } = measureText(measure, words);
    const paint = paintOf(verdict?.tone ?? 'good', colors);
    const remark = verdict ? paint(verdict.text) : colors.dim(oneLine(measure.note ?? ''));
    return [`  ${oneLine(measure.label)}`, bar(share, paint, colors), figure, count, remark];
  });
  return aligned(rows);
}

function barsToText({ rows }: BarsSection, colors: Palette): string {
  const most = rows.reduce((max, row) => Math.max(max, row.count), 1);
  return aligned(
    rows.map(({ label, count, tone = 'unchecked', note }) => [
      `  ${oneLine(label)}`,
      bar(count / most, paintOf(tone, colors), colors),
      oneLine(note ?? `${count}`),
    ]),
  );
}
