import { annotationWarnings, pagesOfKind, surveyPages } from '../../documents/inspection/page-survey.ts';
import { CitetrailError } from '../../model/error.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { citationsEnabled, nameOf } from '../../sources/numbering.ts';
import type { Source } from '../../sources/open.ts';
import { pageList } from '../../text/excerpt.ts';

/** The API accepts a scan, and can cite nothing in it. This reads every page, so it is not among the quick checks. */
export async function checkScans(sources: readonly Source[]): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const source of sources.filter(citationsEnabled)) {
    const { pdf, path, title } = source;
    if (!pdf) continue;
    const name = title ?? nameOf(source);
    try {
      for (const warning of annotationWarnings(pdf).warnings ?? [])
        findings.push(
          finding('text-uncitable', { message: `${name}: ${warning}`, path, fix: 'Print it to a new PDF.' }),
        );
      const pages = pagesOfKind(await surveyPages(pdf), 'uncitable');
      if (!pages.length) continue;
      const message = `${name}: ${pageList(pages)} of ${pdf.pageCount} cannot be cited, for lack of a text layer.`;
      findings.push(
        finding('pages-uncitable', { message, path, fix: 'Use --ocr to make scanned pages citable.' }),
      );
    } catch (error) {
      if (!(error instanceof CitetrailError)) throw error;
      findings.push(finding('pdf-refused', { message: `${name}: ${error.message}`, path, fix: error.next }));
    }
  }
  return findings;
}
