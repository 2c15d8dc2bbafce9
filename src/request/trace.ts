import type { ApiCitation } from '../model/api.ts';
import { CitetrailError } from '../model/error.ts';
import type { SourceRef } from '../model/exchange.ts';
import type { Source, Sources } from '../sources/open.ts';
import { type CitationTarget, targetOf } from '../sources/target.ts';

/** Whether a citation in an earlier answer still leads to its quote. */
export interface Trace {
  state: 'holds' | 'gone' | 'moved';
  /** Absent for a web citation. */
  named?: SourceRef;
  /** Another source that has the quote at the cited range. */
  found?: Source;
}

/** An answer can only have cited what came before it, so each citation is traced up to its own turn. */
export function tracer({ all, webResults }: Sources): (citation: ApiCitation, turn: number) => Trace {
  const byName = new Map(all.map((source) => [`${source.kind}${source.index}`, source]));
  const firstSeen = new Map(webResults.toReversed().map(({ url, turn }) => [url, turn]));
  // Trimming shifts every later index by the same amount, so the last shift is tried before every source is searched.
  let shift = 0;
  return (citation, turn) => {
    if (citation.type === 'web_search_result_location')
      return { state: (firstSeen.get(String(citation.url)) ?? Infinity) <= turn ? 'holds' : 'gone' };
    const named = targetOf(citation);
    if (!named) return { state: 'holds' };
    const fits = (source: Source): boolean => source.turn <= turn && hasQuote(source, citation, named);
    const cited = byName.get(`${named.kind}${named.index}`);
    if (cited && fits(cited)) return { state: 'holds', named };
    // Without text to compare, only the title can tell that another source is the one that was meant.
    const isCandidate = (each: Source): boolean =>
      each.kind === named.kind &&
      Boolean(each.body || named.title) &&
      mayHold(each, citation, named) &&
      fits(each);
    const guess = byName.get(`${named.kind}${named.index + shift}`);
    const isGood = guess && guess.title === (named.title ?? guess.title) && isCandidate(guess);
    const others = isGood ? [guess] : all.filter(isCandidate);
    const found = others.find((each) => each.title === named.title) ?? others[0];
    if (found && !Number.isNaN(named.index)) shift = found.index - named.index;
    return { state: cited && cited.turn <= turn ? 'moved' : 'gone', named, found };
  };
}

/** The API quotes text and blocks exactly, so most sources can be ruled out without folding them. */
function mayHold({ body }: Source, { cited_text: quote }: ApiCitation, { range }: CitationTarget): boolean {
  if (!body || body.unit === 'page') return true;
  return typeof quote === 'string' && body.read(range)?.trim() === quote.trim();
}

function hasQuote(
  { body, title }: Source,
  { cited_text: quote }: ApiCitation,
  target: CitationTarget,
): boolean {
  if (!body || typeof quote !== 'string' || !quote) return !target.title || !title || title === target.title;
  try {
    return body.unit === target.unit && body.check(quote, target.range) !== undefined;
  } catch (error) {
    if (error instanceof CitetrailError) return false;
    throw error;
  }
}
