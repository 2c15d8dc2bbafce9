import { annotationWarnings, pagesOfKind, surveyPages } from '../../documents/inspection/page-survey.ts';
import type { SourceInfo } from '../../model/document.ts';
import { CitetrailError } from '../../model/error.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { type Phrase, phrase, type Wording } from '../../model/messages/phrase.ts';
import { citationsEnabled, sourceName } from '../../sources/numbering.ts';
import { type Source, titleOf } from '../../sources/open.ts';
import { pagesNamed } from '../../text/excerpt.ts';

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
    const name = titleOf(source);
    const named = (problem: Wording): Phrase => phrase('common.located', { name, problem });
    for (const note of info.notes ?? [])
      findings.push(finding('source-note', { message: named(note), path }));
    const { uncitablePages = [], warnings = [] } = await uncitableIn(source, abstains);
    if (uncitablePages.length) {
      const message = phrase('verify.pages-uncitable', { name, pages: pagesNamed(uncitablePages) });
      findings.push(finding('pages-uncitable', { message, path, fix: phrase('verify.pages-uncitable.fix') }));
    }
    for (const warning of warnings)
      findings.push(
        finding('text-uncitable', {
          message: named(warning),
          path,
          fix: phrase('verify.text-uncitable.fix'),
        }),
      );
    // A fetched page that cannot be cited does no harm while the answer rests on other sources.
    if (!citationsEnabled(source) && (source.fetchedFrom === undefined || !cites)) {
      const message = phrase('verify.citations-off', { source: sourceName(source) });
      const fix = phrase(source.fetchedFrom ? 'verify.citations-off.tool' : 'verify.citations-off.block');
      findings.push(finding('citations-off', { message, path, fix }));
    }
  }
  return findings;
}
