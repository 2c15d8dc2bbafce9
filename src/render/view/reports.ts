import { countUnchecked, coverage, support, traceability } from '../../model/measures.ts';
import type { Language } from '../../model/messages/template.ts';
import type { Outcome, Report } from '../../model/report.ts';
import { shownOutcomeIn, worstOutcome } from '../../model/summary.ts';
import { problemsOf } from '../problems.ts';
import { languageOf, wordsFor } from '../words/index.ts';
import { isMet, measureOf } from './measures.ts';
import type { MeasuresSection, Section, View } from './view.ts';

export interface ReportPageOptions {
  title?: string;
  /** Verified with `context: true`. Each is headed by its `question`, and named by `origin.name`. May be empty. */
  reports: readonly Report[];
  /** Shown between the problems and the answers. A section of measures replaces those worked out from `reports`. */
  sections?: readonly Section[];
  /** The outcome at the top. By default it is the worst of the reports, the measures and the sections' findings. */
  outcome?: Outcome;
  /** Decides only whether the page has failed. */
  ok?: boolean;
  /** The default is the language of the answers. */
  language?: Language;
}

/** The language that most of the first answers are in. */
export function languageOfReports(reports: readonly Report[]): Language {
  return languageOf(
    undefined,
    reports
      .slice(0, 20)
      .map((report) => report.answer.slice(0, 100))
      .join(' '),
  );
}

/** Some reports, with a headline and measures that are worked out from them. */
export function reportsView(options: ReportPageOptions): View {
  const { title, reports, sections = [], ok, language = languageOfReports(reports) } = options;
  const words = wordsFor(language);
  const own = reports.map(shownOutcomeIn);
  const worst = worstOutcome([...own, ...sections.flatMap(outcomesOf)]);
  const outcome = options.outcome ?? (ok === false ? 'failed' : ok && worst === 'failed' ? 'review' : worst);
  const count = (wanted: Outcome): number => own.filter((each) => each === wanted).length;
  const problems = reports.reduce((sum, report) => sum + problemsOf(report, words).length, 0);
  const counts = [
    own.length > 1 && words.failedAnswers({ passed: own.length - count('failed'), total: own.length }),
    own.length > 1 && count('review') && words.answersToReview(count('review')),
    problems && words.problems(problems),
  ];
  const offline = reports.filter((report) => report.origin?.offline).length;
  const isMeasured = !reports.length || sections.some(({ type }) => type === 'measures');
  return {
    language,
    title,
    outcome,
    counts: counts.filter((each) => typeof each === 'string'),
    notices: offline && reports.length > 1 ? [words.someOffline(offline)] : [],
    sections: isMeasured ? sections : [measuresOf(reports, language), ...sections],
    reports,
  };
}

function outcomesOf(section: Section): Outcome[] {
  if (section.type === 'findings')
    return section.findings.flatMap(({ severity }) =>
      severity === 'note' ? [] : [severity === 'error' ? 'failed' : 'review'],
    );
  if (section.type !== 'measures') return [];
  return section.measures.flatMap((each) =>
    each.total && each.threshold !== undefined ? [isMet(each) ? 'passed' : 'failed'] : [],
  );
}

function measuresOf(reports: readonly Report[], language: Language): MeasuresSection {
  const citations = reports.flatMap((each) => each.citations);
  const claims = reports.flatMap((each) => each.claims);
  const unchecked = countUnchecked({ citations, claims });
  return {
    type: 'measures',
    measures: [
      measureOf('traceability', { ...traceability({ citations }), unchecked: unchecked.citations }, language),
      measureOf('support', { ...support({ claims }), unchecked: unchecked.claims }, language),
      measureOf('coverage', coverage({ claims }), language),
    ],
  };
}
