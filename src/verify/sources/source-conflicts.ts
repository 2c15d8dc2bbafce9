import { otherValue } from '../../figures/other-value.ts';
import { quantities } from '../../figures/quantities.ts';
import { holdsValue } from '../../figures/values.ts';
import { saysSourcesConflict } from '../../language/caveats.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { isBacked } from '../../model/measures.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { footnoteOf, passageAt } from '../../sources/passage.ts';
import type { Answer } from '../answer.ts';
import type { Verdict } from '../position/verdict.ts';
import { findingPlace } from '../support/claim-findings.ts';
import type { Assessed } from '../support/claims.ts';
import type { SourceSearch } from './source-search.ts';

/** Finds claims for which another source has another value, unless the answer says so. Each gets that passage. */
export function sourceConflicts(
  answer: Answer,
  assessed: Assessed[],
  verdicts: Verdict[],
  search: SourceSearch,
  context: number,
): Finding[] {
  const findings: Finding[] = [];
  let isDisclosed: boolean | undefined;
  for (const [index, each] of assessed.entries()) {
    if (!(isBacked(each.claim) || each.claim.status === 'unchecked') || !quantities(each.words).length)
      continue;
    const cited = verdicts[each.claim.citations[0] ?? -1]?.at?.source;
    for (const { source, text, locate } of cited
      ? search(each.words, { skip: cited, inLongPdfs: true })
      : []) {
      const conflict = otherValue(each.words, text);
      if (!conflict) continue;
      isDisclosed ??= saysSourcesConflict(answer.text);
      if (isDisclosed) return [];
      // An answer that gives both values side by side has already shown the conflict.
      const nearby = assessed
        .slice(Math.max(0, index - 3), index + 4)
        .filter(
          ({ claim }) =>
            claim.citations.some((at) => verdicts[at]?.at?.source === source) ||
            claim === each.claim ||
            !claim.citations.length,
        );
      const location = nearby.some(({ words }) => holdsValue(words, conflict.found)) ? undefined : locate();
      if (!location) continue;
      const other = passageAt(source, location, context);
      each.claim.disagreeing = other;
      const { expected, found } = conflict;
      const message = phrase('verify.sources-disagree', { value: expected, ...footnoteOf(other) });
      findings.push(
        finding('conflicting-sources', { message, ...findingPlace(answer, each, index), expected, found }),
      );
      break;
    }
  }
  return findings;
}
