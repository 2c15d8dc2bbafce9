import type { Span } from '../model/geometry.ts';
import { phrase } from '../model/messages/phrase.ts';
import { hasHan } from '../text/han.ts';
import type { FigureCheck, FigureClaim } from './claim.ts';
import { type CheckContext, contextOf } from './matching/context.ts';
import { wrongTrend } from './matching/objections.ts';
import { isProven } from './matching/proof.ts';
import { type FigureDoubt, isDoubt, type Resolution, type Resolutions } from './matching/resolution.ts';
import { resolve } from './matching/resolve.ts';
import { type Figure, isAmount } from './places/figure.ts';
import { quantities } from './quantities.ts';
import { comparison } from './sums/thresholds.ts';
import { withUnitName } from './units.ts';

export type { FigureCheck, FigureClaim } from './claim.ts';
export { explainQuote } from './explain.ts';
export type { Quote } from './places/quote.ts';
export { voidedParts } from './places/voided.ts';

/** A sentence with more is a dump of data, and every figure of it would be compared with every other. */
const MOST_FIGURES = 100;
/** Citations longer than this, some forty pages, point at nothing in particular. */
const LONGEST_EVIDENCE = 100_000;

const spanOf = ({ quantity: { start, end } }: Figure): Span => ({ start, end });

/** Compares each figure of a claim with the value that its words name in the quotes. */
export function checkFigures(claim: FigureClaim): FigureCheck {
  const values = quantities(claim.text).filter(({ reference }) => !reference);
  if (values.every(({ loose, unit, kind }) => loose && !unit && kind !== 'ordinal'))
    return { verdict: 'none' };
  if (values.length > MOST_FIGURES)
    return {
      verdict: 'unshown',
      reason: phrase('figures.too-many', { most: MOST_FIGURES }),
    };
  if (claim.quotes.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_EVIDENCE)
    return { verdict: 'unshown', reason: phrase('figures.too-long') };
  const context = contextOf(claim);
  const resolutions = resolve(context);
  const all = [
    ...context.stated.map((figure) => resolutions.get(figure) as Resolution),
    ...betweenFigures(resolutions, context),
  ];

  const working = [
    ...new Set(all.flatMap((resolution) => ('working' in resolution && resolution.working) || [])),
  ];
  const doubts = all.filter(isDoubt);
  const doubt: FigureDoubt | undefined = doubts.find(({ is }) => is === 'conflict') ?? doubts[0];
  if (doubt?.is === 'conflict')
    return {
      verdict: 'conflict',
      reason: doubt.reason,
      conflict: { expected: doubt.expected, found: doubt.found },
      ...(doubt.working && { working: [doubt.working] }),
    };
  if (doubt) return { verdict: 'unshown', reason: doubt.reason };
  if (!claim.quotes.length && !working.length)
    return { verdict: 'unshown', reason: phrase('figures.no-sum') };

  const derived: Span[] = [];
  const respelled: NonNullable<FigureCheck['respelled']> = [];
  for (const figure of context.stated) {
    const resolution = resolutions.get(figure);
    if (resolution?.is === 'derived') derived.push(spanOf(figure));
    if (resolution?.is !== 'found' || resolution.source.written === figure.written) continue;
    const { quantity, written } = resolution.source;
    if (
      !quantity.loose &&
      !figure.quantity.loose &&
      (isAmount(quantity) || quantity.date?.day === figure.quantity.date?.day)
    )
      respelled.push({ claim: spanOf(figure), source: written });
    if (
      quantity.unit &&
      figure.quantity.unit &&
      quantity.unit !== figure.quantity.unit &&
      quantity.kind !== 'money'
    )
      working.push(
        `${/[^\d\s.,]/.test(written) ? written : withUnitName(written, quantity.unit, hasHan(claim.text))} ${resolution.isExact ? '=' : '≈'} ${figure.written}`,
      );
  }
  return {
    verdict: isProven(resolutions, context) ? 'proven' : 'agree',
    ...(working.length && { working }),
    ...(derived.length && { derived }),
    ...(respelled.length && { respelled }),
  };
}

/** What the claim says of two neighbouring figures: that one rose to the other, or exceeds it. */
function betweenFigures(resolutions: Resolutions, context: CheckContext): Resolution[] {
  const amounts = context.stated.filter(
    ({ quantity, role }) => isAmount(quantity) && !quantity.loose && role !== 'change',
  );
  return amounts.slice(1).flatMap((second, at) => {
    const first = amounts[at] as Figure;
    const [a, b] = [resolutions.get(first), resolutions.get(second)];
    if (a?.is !== 'found' || b?.is !== 'found') return comparison(first, second, context) ?? [];
    if (first.series === second.series && (first.role === 'base') !== (second.role === 'base'))
      return (
        (first.role === 'base'
          ? wrongTrend(second, first, b.source, a.source)
          : wrongTrend(first, second, a.source, b.source)) ?? []
      );
    return a.source.sentence && a.source.sentence === b.source.sentence
      ? []
      : (comparison(first, second, context) ?? []);
  });
}
