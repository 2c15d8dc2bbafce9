import type { Finding } from '../model/finding.ts';
import type { Language, Phrase } from '../model/messages/template.ts';
import type { Report } from '../model/report.ts';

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

/** The report with its messages in the reader's language, and without their phrases. */
export function reportIn(language: Language, report: Report, translate: Translate): Report {
  return {
    ...report,
    findings: report.findings.map((each) => findingIn(language, each, translate)),
    claims: report.claims.map(({ reason, reasonPhrase, ...claim }) => ({
      ...claim,
      reason: reason && translate(reason, reasonPhrase, language),
    })),
  };
}
