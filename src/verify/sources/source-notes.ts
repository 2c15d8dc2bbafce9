import { annotationWarnings, pagesOfKind, surveyPages } from '../../documents/inspection/page-survey.ts';
import type { SourceInfo } from '../../model/document.ts';
import { CitetrailError } from '../../model/error.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { citationsEnabled, nameOf } from '../../sources/numbering.ts';
import type { Source } from '../../sources/open.ts';
import { pageList } from '../../text/excerpt.ts';

/** Finding what cannot be cited means reading all of a PDF, which is worth it only when the answer says "not stated". */
async function uncitableIn(
  { info, pdf }: Source,
  abstains: boolean,
): Promise<Pick<SourceInfo, 'uncitablePages' | 'warnings'>> {
  if (info.uncitablePages || !pdf || !abstains) return info;
  try {
    return { uncitablePages: pagesOfKind(await surveyPages(pdf), 'uncitable'), ...annotationWarnings(pdf) };
  } catch (error) {
    if (error instanceof CitetrailError) return { warnings: [error.message] };
    throw error;
  }
}

/** What a reader of the answer should know about its sources. */
export async function checkSources(
  sources: Source[],
  { abstains, cites }: { abstains: boolean; cites: boolean },
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const source of sources) {
    const { path, info } = source;
    const name = source.title ?? info.name ?? nameOf(source);
    for (const note of info.notes ?? [])
      findings.push(finding('source-note', { message: `${name}: ${note}`, path }));
    const { uncitablePages = [], warnings = [] } = await uncitableIn(source, abstains);
    if (uncitablePages.length) {
      const message = `${name}: ${pageList(uncitablePages)} cannot be cited. What the answer calls "not stated" may be there.`;
      findings.push(
        finding('pages-uncitable', { message, path, fix: 'Use --ocr to make scanned pages citable.' }),
      );
    }
    for (const warning of warnings)
      findings.push(
        finding('text-uncitable', { message: `${name}: ${warning}`, path, fix: 'Print it to a new PDF.' }),
      );
    // A fetched page that cannot be cited does no harm while the answer rests on other sources.
    if (!citationsEnabled(source) && (source.fetchedFrom === undefined || !cites)) {
      const message = `Citations are off for ${nameOf(source)}, so nothing can be traced to it.`;
      const fix = `Set "citations": {"enabled": true} on ${source.fetchedFrom ? 'the web_fetch tool' : 'its block'}.`;
      findings.push(finding('citations-off', { message, path, fix }));
    }
  }
  return findings;
}
