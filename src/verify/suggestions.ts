import { probesOf } from '../claims/search.ts';
import { checkClaim } from '../claims/support.ts';
import { read } from '../figures/read.ts';
import { passageAt } from '../sources/passage.ts';
import type { Assessed } from './claims.ts';
import type { Candidate, SourceSearch } from './source-search.ts';
import type { Verdict } from './verdict.ts';

/** Candidates judged for one claim. */
const CANDIDATES = 30;

/** Gives each uncited or weak claim the sentence of the sources that backs it best, if any does. */
export function suggestPassages(
  assessed: Assessed[],
  verdicts: Verdict[],
  search: SourceSearch,
  context: number,
): void {
  for (const { claim, words, passages } of assessed) {
    if (claim.status !== 'uncited' && claim.status !== 'weak') continue;
    let best: { candidate: Candidate; score: number } | undefined;
    // A quote that was out of place has been searched for already, and where it was found is the place to look.
    const relocated = (passages.length ? [] : claim.citations)
      .flatMap((index) => verdicts[index]?.at ?? [])
      .map(({ source, location }) => ({ source, text: location.text, locate: () => location }));
    const candidates = relocated.length ? relocated : search(probesOf(read(words.slice(0, 600))));
    if (!candidates) return;
    for (const candidate of candidates.slice(0, CANDIDATES)) {
      if (passages.some((passage) => passage.includes(candidate.text.trim()))) continue;
      const { status, score = 0 } = checkClaim(words, [candidate.text]);
      if (status === 'consistent' && score > (best?.score ?? 0)) best = { candidate, score };
    }
    const location = best?.candidate.locate();
    if (best && location) claim.suggestion = passageAt(best.candidate.source, location, context);
  }
}
