import { annotationWarnings, pagesOfKind, surveyPages } from '../../documents/inspection/page-survey.ts';
import { CitetrailError, wordingOf } from '../../model/error.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { type Phrase, phrase, type Wording } from '../../model/messages/phrase.ts';
import { citationsEnabled, sourceName } from '../../sources/numbering.ts';
import type { Source } from '../../sources/open.ts';
import { pagesNamed } from '../../text/excerpt.ts';

/** The API accepts a scan, and can cite nothing in it. This reads every page, so it is not among the quick checks. */
export async function checkScans(sources: readonly Source[]): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const source of sources.filter(citationsEnabled)) {
    const { pdf, path, title } = source;
    if (!pdf) continue;
    const name = title ?? sourceName(source);
    const about = (problem: Wording): Phrase => phrase('common.located', { name, problem });
    try {
      for (const warning of annotationWarnings(pdf).warnings ?? [])
        findings.push(
          finding('text-uncitable', {
            message: about(warning),
            path,
            fix: phrase('request.annotations.fix'),
          }),
        );
      const pages = pagesOfKind(await surveyPages(pdf), 'uncitable');
      if (!pages.length) continue;

      const message = about(phrase('request.scanned', { pages: pagesNamed(pages), total: pdf.pageCount }));
      findings.push(finding('pages-uncitable', { message, path, fix: phrase('request.scanned.fix') }));
    } catch (error) {
      if (!(error instanceof CitetrailError)) throw error;
      findings.push(
        finding('pdf-refused', {
          message: about(wordingOf(error)),
          path,
          fix: error.nextPhrase ?? error.next,
        }),
      );
    }
  }
  return findings;
}
