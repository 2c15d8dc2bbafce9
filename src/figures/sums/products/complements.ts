import { says } from '../../../language/figure-cues.ts';
import { type Expression, joined, WHOLE } from '../expression.ts';
import { pairsOf } from '../terms.ts';
import type { Factor } from './factors.ts';
import type { ClaimSays } from './joining.ts';

const textOf = ({ figures: [figure] }: Factor): string => figure?.sentence?.text ?? figure?.phrase ?? '';

/** The percentages that a whole leaves: "the other 70%" after 30%, or 25% for each of four equal parts. */
export function complements(factors: Factor[], claimSays: ClaimSays): Factor[] {
  const ofWhole = (parts: Factor[], expression: Expression): Factor => ({
    expression,
    dimension: 'percent',
    figures: parts.flatMap(({ figures }) => figures),
    isGiven: false,
    isNamed: true,
    isCalledFor: true,
  });
  const rates = factors.filter(
    (each) =>
      each.dimension === 'percent' && (claimSays('remainder', 'reduced') || says('theRest', textOf(each))),
  );
  return [
    ...rates.map((rate) => ofWhole([rate], joined(WHOLE, '−', rate.expression))),
    ...pairsOf(rates)
      .filter(([a, b]) => textOf(a) === textOf(b))
      .map(([a, b]) => ofWhole([a, b], joined(joined(WHOLE, '−', a.expression), '−', b.expression))),
    ...factors
      .filter((each) => ['count', 'duration'].includes(each.dimension) && says('equalParts', textOf(each)))
      .map((parts) => ofWhole([parts], joined(WHOLE, '÷', parts.expression))),
  ].filter(({ expression }) => expression.value > 0);
}
