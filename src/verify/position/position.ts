import { type ApiCitation, shown } from '../../model/api.ts';
import { CitetrailError } from '../../model/error.ts';
import { type Finding, finding } from '../../model/finding.ts';
import type { InPlace } from '../../sources/body.ts';
import { nameOf } from '../../sources/numbering.ts';
import { type Source, type Sources, urlOf } from '../../sources/open.ts';
import { passageAt, rangeName } from '../../sources/passage.ts';
import { type Target, targetOf } from '../../sources/target.ts';
import { excerpt, plural } from '../../text/excerpt.ts';
import { causes } from './causes.ts';
import { type Relocation, relocate } from './relocate.ts';
import type { Verdict } from './verdict.ts';
import { checkWebCitation } from './web-citation.ts';

interface Subject {
  raw: ApiCitation;
  quote: string;
  target: Target;
  path: string;
  context: number;
}

/** Is the quote at the place that the citation names? `context` is how much surrounding text to attach. */
export async function checkPosition(
  raw: ApiCitation,
  path: string,
  sources: Sources,
  context = 0,
): Promise<Verdict> {
  if (raw.type === 'web_search_result_location') return checkWebCitation(raw, path, sources.webResults);
  // Bedrock's Converse names a web citation so, and returns no search results to match it with.
  if (raw.type === 'web') {
    const message = 'Bedrock does not return the search results, so the quote was not checked.';
    return { position: 'unchecked', findings: [finding('web-quote-unchecked', { message, path })] };
  }
  const target = targetOf(raw);
  if (!target) {
    const message = `The citation type "${raw.type}" is unknown, so it was not checked.`;
    return { position: 'unchecked', findings: [finding('unknown-citation-type', { message, path })] };
  }
  if (typeof raw.cited_text !== 'string' || !raw.cited_text) {
    return unchecked(path, 'The citation has no cited_text.', 'Keep the citation as the API gave it.');
  }
  try {
    const subject = { raw, quote: raw.cited_text, target, path, context };
    return sources.isPartial ? checkInThread(subject, sources.all) : checkQuote(subject, sources.all);
  } catch (error) {
    // A page of a PDF can be damaged although the file opened.
    if (!(error instanceof CitetrailError)) throw error;
    return unchecked(path, `The quote could not be checked. ${error.message}`, error.next);
  }
}

/** The earlier turns of a thread count too, so an index says nothing about the sources of this request. */
function checkInThread(subject: Subject, sources: Source[]): Verdict {
  const { quote, target, path } = subject;
  for (const source of sources) {
    const fits =
      source.kind === target.kind && source.index <= target.index && source.body?.unit === target.unit;
    const inPlace = fits && source.body?.check(quote, target.range);
    if (inPlace) return placed(subject, inPlace, source);
  }
  const message =
    'The request continues a thread, and its earlier turns are not there, so the quote could not be checked.';
  return unchecked(path, message, 'Give verify all the turns of the thread as "messages", without "thread".');
}

function checkQuote(subject: Subject, sources: Source[]): Verdict {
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
    const message = `There is no text layer on ${rangeName('page', target.range)} of ${nameOf(target)}.`;
    return unchecked(path, message, 'Scanned pages cannot be cited: ask again with --ocr.');
  }
  const verdict = misplaced(subject, relocation, cited);
  const unread = relocation.position === 'missing' && sources.find((source) => source.problem);
  if (!unread) return verdict;
  const caveat = ` There is no text for ${nameOf(unread)}, so it was not searched.`;
  return {
    ...verdict,
    findings: verdict.findings.map((each) => ({ ...each, message: each.message + caveat })),
  };
}

/** The cited source cannot be read. If the citation fits another one, the sources may have been renumbered. */
function withoutText(subject: Subject, cited: Source, problem: CitetrailError, sources: Source[]): Verdict {
  const { quote, target, path } = subject;
  const found = relocate(quote, target, sources);
  const fits =
    found.position === 'moved' &&
    found.source.body?.unit === target.unit &&
    found.source.body.check(quote, target.range);
  // Only the title can settle it: the file that we cannot read may hold the same words.
  if (fits && target.title && found.source.title === target.title && cited.title !== target.title)
    return misplaced(subject, found, cited);
  const hint = fits
    ? ` The quote is at that very place in ${nameOf(found.source)}. Likely cause: ${causes['sources-renumbered'].says}.`
    : '';
  const message = `There is no text for ${nameOf(cited)}. ${problem.message}${hint}`;
  const verdict = unchecked(path, message, problem.next.replace('N=', `${cited.index}=`));
  return fits ? { ...verdict, cause: 'sources-renumbered' } : verdict;
}

function unchecked(path: string, message: string, fix: string): Verdict {
  return { position: 'unchecked', findings: [finding('quote-unchecked', { message, path, fix })] };
}

/** A title that was replayed in history may have been cut to the API's limit. */
function hasOtherTitle({ title }: Target, source: Source): boolean {
  if (typeof title !== 'string' || !title || !source.title) return false;
  return source.title !== title && !(title.length >= 250 && source.title.startsWith(title.slice(0, 240)));
}

function placed(
  { raw, target, path, context }: Subject,
  { position, location, cause }: InPlace,
  source: Source,
): Verdict {
  const findings: Finding[] = [];
  if (cause) {
    const message = `The quote is in place, but ${causes[cause].says}.`;
    findings.push(finding('offset-unit', { message, path, fix: causes[cause].fix }));
  }
  if (hasOtherTitle(target, source)) {
    const message = `The citation gives another title for ${nameOf(source)}.`;
    findings.push(
      finding('title-mismatch', { message, path, found: `${source.title}`, expected: `${target.title}` }),
    );
  }
  if (source.kind === 'search_result' && raw.source && raw.source !== urlOf(source)) {
    const message = `The citation gives another source address for ${nameOf(source)}.`;
    findings.push(
      finding('address-mismatch', { message, path, found: urlOf(source), expected: shown(raw.source) }),
    );
  }
  return {
    position,
    cause,
    passage: passageAt(source, location, context),
    findings,
    at: { source, location },
  };
}

function misplaced(
  { quote, target, path, context }: Subject,
  relocation: Relocation,
  cited?: Source,
): Verdict {
  const { position } = relocation;
  const isGarbled =
    position !== 'moved' && quote.includes('\ufffd') && !cited?.body?.read(target.range)?.includes('\ufffd');
  const cause = isGarbled ? 'damaged-in-transport' : relocation.cause;
  const likely = cause ? ` Likely cause: ${causes[cause].says}.` : '';
  const details = { path, expected: quote, fix: cause && causes[cause].fix };
  const { said, there } = citedPlace(target, cited);
  if (position === 'missing') {
    const message = `The quote is nowhere in the sources. ${said}${likely}`;
    return { position, cause, findings: [finding('quote-missing', { ...details, message, found: there })] };
  }
  const { source, location } = relocation;
  const passage = passageAt(source, location, context);
  const unit = passage.range?.unit ?? target.unit;
  const where = `${unit === 'page' ? 'on' : 'at'} ${rangeName(unit, location.range)} of ${nameOf(source)}`;
  const problem =
    position === 'moved'
      ? finding('quote-moved', {
          ...details,
          message: `The quote was found ${where}. ${said}${likely}`,
          found: there,
        })
      : finding('quote-altered', {
          ...details,
          message: `The quote differs from the text ${where}.${likely}`,
          found: passage.text,
        });
  return { position, cause, passage, findings: [problem], at: { source, location } };
}

/** What the citation named, and the text that is really there. */
function citedPlace(target: Target, cited?: Source): { said: string; there?: string } {
  const noun = target.unit === 'char' ? 'character' : target.unit;
  const { start, end } = target.range;
  const named = Number.isNaN(start + end) ? `no ${noun}s` : `${noun}s ${start}..${end}`;
  if (Number.isNaN(target.index)) return { said: 'The citation does not give the index of its source.' };
  const said = `The citation names ${named} of ${nameOf(target)}`;
  if (cited?.problem) return { said: `${said}, which has another title.` };
  if (!cited?.body) return { said: `${said}, which is not in the request.` };
  if (cited.body.unit !== target.unit) return { said: `${said}, which is not divided into ${noun}s.` };
  const there = cited.body.read(target.range);
  if (there === undefined) return { said: `${said}, which has ${plural(cited.body.size, noun)}.` };
  return { said: `${said}.`, there: excerpt(there, 300) };
}
