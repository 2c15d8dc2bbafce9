import { says } from '../../../language/figure-cues.ts';
import { type Expression, joined, WHOLE } from '../expression.ts';
import type { Factor } from './factors.ts';
import { type Goal, hasCue } from './wording.ts';

const textOf = ({ figures: [figure] }: Factor): string => figure?.sentence?.text ?? figure?.phrase ?? '';

/** The percentages that a whole leaves: "the other 70%" after 30%, or 25% for each of four equal parts. */
export function complements(factors: Factor[], { stated, claimSays }: Goal): Factor[] {
  const ofWhole = (parts: Factor[], expression: Expression, every?: string): Factor => ({
    expression,
    dimension: 'percent',
    every,
    figures: parts.flatMap(({ figures }) => figures),
    isGiven: false,
    isNamed: true,
    isCalledFor: true,
  });
  const restOf = (parts: Factor[]): Factor =>
    ofWhole(
      parts,
      parts.reduce((rest, part) => joined(rest, '−', part.expression), WHOLE),
    );
  const rates = factors.filter(({ dimension }) => dimension === 'percent');
  // "30% on signing, and the rest on delivery", but not "the rest at 60%".
  const sums = [...new Set(rates.map(textOf))]
    .filter((text) => says('theRest', text))
    .map((text) => rates.filter((each) => textOf(each) === text))
    .filter((parts) => !parts.some((each) => hasCue(each, 'theRest')))
    .map(restOf);
  if (stated.quantity.kind === 'percent') {
    if (claimSays('remainder', 'reduced')) sums.push(...rates.map((each) => restOf([each])));
    for (const parts of factors)
      if (['count', 'duration'].includes(parts.dimension) && says('equalParts', textOf(parts)))
        sums.push(ofWhole([parts], joined(WHOLE, '÷', parts.expression), parts.period));
  }
  return sums.filter(({ expression }) => expression.value > 0);
}
