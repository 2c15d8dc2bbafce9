import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import type { Language } from '../../model/messages/template.ts';
import { type Say, sayIn, translated } from '../../model/messages/translate.ts';
import { OFFLINE_MODEL } from '../../model/offline.ts';
import type { Report } from '../../model/report.ts';
import { type Agreement, type Problems, type Summary, shownOutcome } from '../../model/summary.ts';
import { excerpt } from '../../text/excerpt.ts';
import { wordsFor } from '../words/index.ts';
import { agreementTable } from './agreement.ts';
import { measureOf } from './measures.ts';
import { ruleTitle } from './rule-title.ts';
import type { BarsSection, Section, TableSection, View } from './view.ts';

const MODELS = 20;

/** What many reports come to. `reports` are those to show with it, if any: a sample, failures first. */
export function summaryView(summary: Summary, reports: readonly Report[], language: Language = 'en'): View {
  const say = sayIn(language);
  const { exchanges, passed, failed, review, steps, unreadable, errors, warnings, agreement } = summary;
  const all = exchanges + unreadable;
  const offline = summary.byModel.find(({ model }) => model === OFFLINE_MODEL)?.exchanges ?? 0;
  const total = exchanges - steps;
  const counts = [
    // The summary does not say how many of those that passed were only found by search.
    offline
      ? phrase('render.summary.answers', { total })
      : phrase('render.summary.passed', { passed, total }),
    failed && phrase('render.summary.failed', { count: failed }),
    review && !offline && phrase('render.summary.review', { count: review }),
    steps && phrase('render.summary.steps', { count: steps }),
    unreadable && phrase('render.summary.unreadable', { count: unreadable }),
    phrase('render.summary.findings', { errors, warnings }),
  ];
  const isSample = reports.length > 0 && reports.length < all;
  const measures = Object.entries(summary.measures).map(([name, count]) =>
    measureOf(name as keyof Summary['measures'], count, language),
  );
  const sections: Section[] = [
    ...charts(summary, language).filter(({ rows }) => rows.length),
    ...(summary.worst.length ? [worstTable(summary, reports, say)] : []),
    { type: 'measures', measures },
    ...(agreement ? [agreementTable(agreement, say)] : []),
  ];
  return {
    language,
    outcome: shownOutcome({ outcome: summary.outcome, offline: offline > 0 }),
    counts: counts.flatMap((each) => (each ? say(each) : [])),
    notices: [
      ...(offline ? [wordsFor(language).someOffline(offline)] : []),
      ...(isSample ? [say(phrase('render.summary.sample', { all, shown: reports.length }))] : []),
    ],
    sections,
    reports,
  };
}

/** For decisions that came with no reports. */
export function agreementView(agreement: readonly Agreement[], language: Language = 'en'): View {
  return { language, counts: [], sections: [agreementTable(agreement, sayIn(language))] };
}

function charts({ byRule, byModel, byDocument }: Summary, language: Language): BarsSection[] {
  const say = sayIn(language);
  const bar = (
    label: string,
    { errors, warnings, notes = 0 }: Problems & { notes?: number },
    more?: string,
  ) => {
    const parts = [
      errors && phrase('render.errors', { count: errors }),
      warnings && phrase('render.warnings', { count: warnings }),
      notes && phrase('render.notes', { count: notes }),
      more,
    ];
    return {
      label: excerpt(label, 60),
      count: errors + warnings + notes,
      tone: errors ? ('error' as const) : warnings ? ('warning' as const) : ('unchecked' as const),
      note: parts.flatMap((each) => (each ? say(each) : [])).join(' · '),
    };
  };
  const chart = (title: Phrase, rows: BarsSection['rows']): BarsSection => ({
    type: 'bars',
    title: say(title),
    rows,
  });
  return [
    chart(
      phrase('render.summary.by-rule'),
      byRule.map((row) => bar(row.rule, row, ruleTitle(row.rule, language))),
    ),
    chart(
      phrase('render.summary.by-model'),
      byModel.slice(0, MODELS).map((row) => {
        const failed = phrase('render.summary.model-failed', { failed: row.failed, total: row.exchanges });
        return bar(
          row.model === 'unknown' ? say(phrase('render.summary.unknown')) : row.model,
          row,
          say(failed),
        );
      }),
    ),
    chart(
      phrase('render.summary.by-document'),
      byDocument.map((row) =>
        bar(
          translated(row.document, row.phrase, language),
          row,
          row.sha256 ? `sha256 ${row.sha256.slice(0, 8)}` : '',
        ),
      ),
    ),
  ];
}

function worstTable({ worst }: Summary, reports: readonly Report[], say: Say): TableSection {
  return {
    type: 'table',
    title: say(phrase('render.summary.worst')),
    columns: (['exchange', 'errors', 'warnings', 'rules'] as const).map((name) =>
      say(phrase(`render.column.${name}`)),
    ),
    rows: worst.map(({ name, errors, warnings, rules }) => {
      const report = reports.findIndex(({ origin }) => origin?.name === name);
      return [
        { text: name, link: report < 0 ? undefined : { report } },
        `${errors}`,
        `${warnings}`,
        rules.join(', '),
      ];
    }),
  };
}
