import type { Finding } from '../model/finding.ts';
import type { Language, Phrase } from '../model/messages/template.ts';
import type { Passage, Report } from '../model/report.ts';
import { wordsFor } from './words/index.ts';

/** `translated`, or the viewer's version of it, which knows fewer messages. */
export type Translate = (english: string, phrase: Phrase | undefined, language: Language) => string;

export function findingIn(language: Language, finding: Finding, translate: Translate): Finding {
  const { message, phrase, fix, fixPhrase, ...rest } = finding;
  return {
    ...rest,
    message: translate(message, phrase, language),
    fix: fix && translate(fix, fixPhrase, language),
  };
}

export function passageIn(language: Language, passage: Passage, translate: Translate): Passage {
  const { title, titlePhrase, place, placePhrase, rows, ...rest } = passage;
  const placeIn = (label: string, phrase?: Phrase): string =>
    phrase ? translate(label, phrase, language) : wordsFor(language).storedPlace(label);
  return {
    ...rest,
    title: translate(title, titlePhrase, language),
    place: placeIn(place, placePhrase),
    rows: rows?.map(({ label, phrase, ...row }) => ({ ...row, label: placeIn(label, phrase) })),
  };
}

/** The report with our words in the reader's language, and without their phrases. */
export function reportIn(language: Language, report: Report, translate: Translate): Report {
  const passageOf = (passage?: Passage): Passage | undefined =>
    passage && passageIn(language, passage, translate);
  return {
    ...report,
    findings: report.findings.map((each) => findingIn(language, each, translate)),
    citations: report.citations.map((each) => ({ ...each, passage: passageOf(each.passage) })),
    claims: report.claims.map(({ reason, reasonPhrase, ...claim }) => ({
      ...claim,
      reason: reason && translate(reason, reasonPhrase, language),
      suggestion: passageOf(claim.suggestion),
      disagreeing: passageOf(claim.disagreeing),
    })),
  };
}
