import { checkFigures } from '../../figures/check.ts';
import { type ApiRequest, isTextBlock } from '../../model/api.ts';
import { plainEvidence } from '../../support/claim.ts';
import { doubtAbout } from '../../support/doubts.ts';
import { shareOf, termsOf } from '../../support/overlap.ts';

/** The share of a claim's words that an earlier answer needs, for the claim to be a repeat. */
const REPEATED = 0.6;

/** Tells whether a claim says again what an earlier answer said with a citation. It is no proof of support. */
export function repeatFinder(turns: ApiRequest['messages']): (claim: string) => boolean {
  const cited = turns.flatMap((turn) => {
    const blocks: unknown[] = turn?.role === 'assistant' && Array.isArray(turn.content) ? turn.content : [];
    return blocks
      .filter(isTextBlock)
      .flatMap(({ text, citations }) =>
        Array.isArray(citations) && citations.length
          ? [[text, ...citations.map((each) => Object(each).cited_text)].join('\n\n')]
          : [],
      );
  });
  let said: { text: string; terms: ReturnType<typeof termsOf> }[] | undefined;
  return (claim) => {
    said ??= cited.map((text) => ({ text, terms: termsOf(text.slice(0, 5000)) }));
    const terms = termsOf(claim);
    const near = said.filter((each) => shareOf(terms, each.terms) > 0);
    if (shareOf(terms, new Set(near.flatMap((each) => [...each.terms]))) < REPEATED) return false;
    const { verdict } = checkFigures({ text: claim, quotes: near.map(({ text }) => plainEvidence(text)) });
    return (
      verdict !== 'conflict' && verdict !== 'unshown' && near.some(({ text }) => !doubtAbout(claim, text))
    );
  };
}
