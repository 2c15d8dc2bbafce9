import type { ApiCitation } from '../../model/api.ts';
import { CitetrailError, wordingOf } from '../../model/error.ts';
import { finding } from '../../model/finding.ts';
import { phrase, together } from '../../model/messages/phrase.ts';
import { rangePlace } from '../../model/place.ts';
import { sourceName } from '../../sources/numbering.ts';
import type { Source, Sources } from '../../sources/open.ts';
import { targetOf } from '../../sources/target.ts';
import { likelyCause, misplaced } from './misplaced.ts';
import { hasOtherTitle, placed } from './placed.ts';
import { relocate } from './relocate.ts';
import { type CitedQuote, unchecked, type Verdict } from './verdict.ts';
import { checkWebCitation } from './web-citation.ts';

/** Is the quote at the place that the citation names? `context` is how much surrounding text to attach. */
export async function checkPosition(
  raw: ApiCitation,
  path: string,
  sources: Sources,
  context = 0,
): Promise<Verdict> {
  if (raw.type === 'web_search_result_location') return checkWebCitation(raw, path, sources.webResults);
  // Bedrock's Converse calls a web citation "web", and returns no search results to match it with.
  if (raw.type === 'web') {
    const message = phrase('verify.web.bedrock');
    return { position: 'unchecked', findings: [finding('web-quote-unchecked', { message, path })] };
  }
  const target = targetOf(raw);
  if (!target) {
    const message = phrase('verify.unknown-type', { type: raw.type });
    return { position: 'unchecked', findings: [finding('unknown-citation-type', { message, path })] };
  }
  const quote = raw.cited_text;
  if (typeof quote !== 'string' || !quote)
    return unchecked(path, phrase('verify.no-quote'), phrase('verify.no-quote.fix'));
  try {
    const subject = { raw, quote, target, path, context };
    return sources.isPartial ? checkInThread(subject, sources.all) : checkQuote(subject, sources.all);
  } catch (error) {
    // A page of a PDF can be damaged although the file opened.
    if (!(error instanceof CitetrailError)) throw error;
    return unchecked(path, together(phrase('verify.unchecked'), wordingOf(error)), error.nextPhrase);
  }
}

/**
 * Checks a citation in a continued thread. Its index also counts the sources of earlier turns, which the request
 * lacks, so any source here with an index up to it may be meant.
 */
function checkInThread(subject: CitedQuote, sources: Source[]): Verdict {
  const { quote, target, path } = subject;
  for (const source of sources) {
    const fits =
      source.kind === target.kind && source.index <= target.index && source.body?.unit === target.unit;
    const inPlace = fits && source.body?.check(quote, target.range);
    if (inPlace) return placed(subject, inPlace, source);
  }
  return unchecked(path, phrase('verify.thread'), phrase('verify.thread.fix'));
}

function checkQuote(subject: CitedQuote, sources: Source[]): Verdict {
  const { quote, target, path } = subject;
  const cited = sources.find((source) => source.index === target.index && source.kind === target.kind);
  if (cited?.problem) return withoutText(subject, cited, cited.problem, sources);
  const body = cited?.body?.unit === target.unit ? cited.body : undefined;
  const inPlace = body?.check(quote, target.range);
  if (cited && inPlace) {
    // Two sources can hold the same words. The title then tells which one was meant.
    const namesakes = hasOtherTitle(target, cited)
      ? sources.filter((each) => each.title === target.title)
      : [];
    const meant = namesakes.length ? relocate(quote, target, namesakes) : undefined;
    return meant?.position === 'moved' ? misplaced(subject, meant, cited) : placed(subject, inPlace, cited);
  }
  const relocation = relocate(quote, target, sources);
  if (relocation.position !== 'moved' && body?.unit === 'page' && body.read(target.range)?.trim() === '') {
    const at = { place: rangePlace('page', target.range), source: sourceName(target) };
    return unchecked(path, phrase('verify.no-text-layer', at), phrase('verify.no-text-layer.fix'));
  }
  const unread = relocation.position === 'missing' ? sources.find((source) => source.problem) : undefined;
  return misplaced(subject, relocation, cited, unread);
}

/** The cited source cannot be read. If the citation fits another one, the sources may have been renumbered. */
function withoutText(
  subject: CitedQuote,
  cited: Source,
  problem: CitetrailError,
  sources: Source[],
): Verdict {
  const { quote, target, path } = subject;
  const found = relocate(quote, target, sources);
  const fits =
    found.position === 'moved' &&
    found.source.body?.unit === target.unit &&
    found.source.body.check(quote, target.range);
  // Only the title can settle it: the file that we cannot read may hold the same words.
  if (fits && target.title && found.source.title === target.title && cited.title !== target.title)
    return misplaced(subject, found, cited);
  const message = together(
    phrase('verify.no-text', { source: sourceName(cited) }),
    wordingOf(problem),
    fits && phrase('verify.fits-another', { source: sourceName(found.source) }),
    fits && likelyCause('sources-renumbered'),
  );
  const needsCopy = problem.nextPhrase?.key === 'sources.give-copy';
  const fix = needsCopy ? phrase('sources.give-copy', { index: cited.index }) : problem.nextPhrase;
  const verdict = unchecked(path, message, fix);
  return fits ? { ...verdict, cause: 'sources-renumbered' } : verdict;
}
