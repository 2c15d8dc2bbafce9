import { pagesOfKind, surveyPages, uncitableText } from '../../documents/pdf/page-survey.ts';
import { caveatsIn } from '../../model/caveats.ts';
import { CitetrailError, wordingOf } from '../../model/error.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { type Phrase, phrase, type Wording } from '../../model/messages/phrase.ts';
import { citationsEnabled, sourceName } from '../../sources/numbering.ts';
import { type Source, titleOf } from '../../sources/open.ts';
import { pagesNamed } from '../../text/excerpt.ts';

/** Finding what cannot be cited means reading all of a PDF, which is worth it only when the answer says "not stated". */
async function uncitableIn(
  { info, pdf }: Source,
  abstains: boolean,
): Promise<{ uncitablePages?: number[]; warnings: Wording[] }> {
  if (info.uncitablePages || !pdf || !abstains) return { ...info, warnings: caveatsIn(info).warnings };
  try {
    return { uncitablePages: pagesOfKind(await surveyPages(pdf), 'uncitable'), warnings: uncitableText(pdf) };
  } catch (error) {
    if (error instanceof CitetrailError) return { warnings: [wordingOf(error)] };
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
    for (const note of caveatsIn(info).notes)
      findings.push(finding('source-note', { message: named(note), path }));
    const { uncitablePages = [], warnings } = await uncitableIn(source, abstains);
    if (uncitablePages.length) {
      const message = phrase('verify.pages-uncitable', { name, pages: pagesNamed(uncitablePages) });
      findings.push(finding('pages-uncitable', { message, path, fix: phrase('documents.use-ocr') }));
    }
    for (const warning of warnings)
      findings.push(
        finding('text-uncitable', {
          message: named(warning),
          path,
          fix: phrase('documents.annotations.fix'),
        }),
      );
    // Citations may be off for a page of the web-fetch tool, as long as the answer cites other sources.
    if (!citationsEnabled(source) && (source.fetchedFrom === undefined || !cites)) {
      const message = phrase('verify.citations-off', { source: sourceName(source) });
      const fix = phrase(source.fetchedFrom ? 'verify.citations-off.tool' : 'verify.citations-off.block');
      findings.push(finding('citations-off', { message, path, fix }));
    }
  }
  return findings;
}
