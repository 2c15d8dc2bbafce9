import { isTextBlock } from '../../model/api.ts';
import type { Exchange } from '../../model/exchange.ts';
import type { Finding } from '../../model/finding.ts';
import { inEnglish, phrase } from '../../model/messages/phrase.ts';
import type { Passage, Report } from '../../model/report.ts';
import type { RuleId } from '../../model/rules/index.ts';
import { isSearchTool } from '../../request/search-tool.ts';
import { numberSources } from '../../sources/numbering.ts';
import { excerpt } from '../../text/excerpt.ts';
import { listed } from '../suite/listed.ts';
import { checkCite, citedPassages } from './citations.ts';
import type { Expected } from './expectation.ts';
import { givesValue } from './values.ts';

const UNMET: RuleId[] = ['expected-citation', 'expected-answer', 'needless-refusal'];

/**
 * Adds to the first unmet expectation whether the search missed the passage, or the answer did not use it. This covers
 * a target's own searches too.
 */
export function explainRetrieval(
  findings: Finding[],
  exchange: Exchange,
  report: Report,
  expected: Expected,
): Finding[] {
  const unmet = findings.find(({ rule }) => UNMET.includes(rule));
  const retrieved = unmet ? retrievedIn(exchange) : [];
  if (!unmet || !(retrieved.length || exchange.request.tools?.some(isSearchTool))) return findings;
  const cited = citedPassages(report);
  const cites = listed(expected.expect?.cites).filter(
    (cite) => checkCite(cite, cited, report, expected).length,
  );
  const values = cites.length ? [] : listed(expected.expect?.answer).map(String);
  const wanted = [
    ...cites.map((cite) => ({
      what:
        excerpt(cite.quote ?? cite.document ?? '', 60) || phrase('common.page', { pages: String(cite.page) }),
      wasRetrieved: !checkCite(cite, retrieved, report, expected).length,
    })),
    ...values
      .filter((value) => unmet.rule === 'needless-refusal' || !givesValue(report.answer, value))
      .map((what) => ({
        what: excerpt(what, 60),
        wasRetrieved: retrieved.some(({ text }) => givesValue(text, what)),
      })),
  ];
  const notes = wanted.map(({ what, wasRetrieved }) =>
    phrase(wasRetrieved ? 'gate.retrieved' : 'gate.never-retrieved', { what }),
  );
  const message = phrase('common.sentences', { all: [unmet.phrase ?? unmet.message, ...notes] });
  return findings.with(findings.indexOf(unmet), { ...unmet, message: inEnglish(message), phrase: message });
}

/** Each search result, whole, as if it had been cited. */
function retrievedIn({ request, sources = [] }: Exchange): Passage[] {
  return numberSources(request).sources.flatMap(({ kind, index, block }, source) => {
    if (kind !== 'search_result') return [];
    const {
      id,
      blockIds = [],
      map = [],
    } = sources.find((each) => each.kind === kind && each.index === index) ?? {};
    const blocks = [block.content].flat().filter(isTextBlock);
    const pages = map.flatMap(({ page }) => (page ? [{ page, rects: [] }] : []));
    return {
      text: blocks.map(({ text }) => text).join('\n'),
      title: String(block.title),
      place: '',
      source,
      url: String(block.source),
      range: { unit: 'block', start: 0, end: blocks.length },
      ids: [id, ...blockIds].filter((each) => typeof each === 'string'),
      ...(pages.length > 0 && { pages }),
    } satisfies Passage;
  });
}
