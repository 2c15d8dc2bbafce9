import { pagesOfKind, surveyPages, uncitableText } from '../../documents/pdf/page-survey.ts';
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
    const add = (rule: Finding['rule'], problem: Wording, fix: Phrase): unknown =>
      findings.push(finding(rule, { message: phrase('common.located', { name, problem }), path, fix }));
    try {
      for (const problem of uncitableText(pdf))
        add('text-uncitable', problem, phrase('documents.annotations.fix'));
      const pages = pagesOfKind(await surveyPages(pdf), 'uncitable');
      if (!pages.length) continue;
      const problem = phrase('request.scanned', { pages: pagesNamed(pages), total: pdf.pageCount });
      add('pages-uncitable', problem, phrase('documents.use-ocr'));
    } catch (error) {
      if (!(error instanceof CitetrailError)) throw error;
      add('pdf-refused', wordingOf(error), error.nextPhrase);
    }
  }
  return findings;
}
