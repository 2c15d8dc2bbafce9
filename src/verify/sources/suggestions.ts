import { checkFigures } from '../../figures/check.ts';
import { passageAt } from '../../sources/passage.ts';
import { plainEvidence } from '../../support/claim.ts';
import { doubtAbout } from '../../support/doubts.ts';
import { shareOf, termsOf } from '../../support/overlap.ts';
import type { Verdict } from '../position/verdict.ts';
import type { Assessed } from '../support/claims.ts';
import type { SourceSearch } from './source-search.ts';

/** The share of a claim's words that a sentence needs, to be worth a look. */
const CLOSE = 0.7;
const LENGTH = 600;

/** Gives each uncited or weak claim the sentence of the sources that is most like it, if its figures agree. */
export function suggestPassages(
  assessed: Assessed[],
  verdicts: Verdict[],
  search: SourceSearch,
  context: number,
): void {
  for (const { claim, words } of assessed) {
    if (claim.status !== 'uncited' && claim.status !== 'weak') continue;
    const text = words.slice(0, LENGTH);
    const own = claim.citations.map((index) => verdicts[index] as Verdict);
    // The report already has the passage that an altered quote is like, and that is the place to look.
    if (own.some(({ position }) => position === 'altered')) continue;
    const terms = termsOf(text);
    const best = search(text)
      .filter((each) => !own.some((verdict) => verdict.passage?.text.includes(each.text.trim())))
      .map((candidate) => ({
        candidate,
        share: shareOf(terms, termsOf(candidate.text.slice(0, 4 * LENGTH))),
      }))
      .sort((a, b) => b.share - a.share)
      .find(({ candidate, share }) => share >= CLOSE && fits(text, candidate.text))?.candidate;
    const location = best?.locate();
    if (best && location) claim.suggestion = passageAt(best.source, location, context);
  }
}

function fits(text: string, sentence: string): boolean {
  const { verdict } = checkFigures({ text, quotes: [plainEvidence(sentence)] });
  return verdict !== 'conflict' && verdict !== 'unshown' && !doubtAbout(text, sentence);
}
