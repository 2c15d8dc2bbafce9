// Checks the figures of one claim. The folders, in the order in which they work:
//
//   reading/   finds the values in a text: "$4.8 billion", 三成, "30 days"
//   places/    gives each value in prose its words and its period, which makes it a Figure
//   tables/    does the same for a cell, from its row label, headers and caption
//   matching/  looks each figure of the claim up among those of the quotes
//   sums/      works out the figures that the quotes do not have
//   meanings/  has the reader, if there is one, say which value or sum a figure in doubt stands for
//
// Throughout, `stated` is a figure of the claim and `source` one of a quote. A `rival` is the source's figure for the
// same thing, with another value. "Plain form" is text with narrow digits and simplified characters.
import { phrase } from '../model/messages/phrase.ts';
import { hasHan } from '../text/han.ts';
import type { FigureCheck, FigureClaim } from './claim.ts';
import { type CheckContext, contextOf } from './matching/context.ts';
import { isConvicted } from './matching/conviction.ts';
import { wrongTrend } from './matching/objections.ts';
import { isProven } from './matching/proof.ts';
import { type FigureDoubt, isDoubt, type Resolution, type Resolutions } from './matching/resolution.ts';
import { excuseTerms, resolve } from './matching/resolve.ts';
import { type Believe, isFoundValue, isGuess, reconsidered } from './meanings/choose.ts';
import { asWorkedOut } from './meanings/spell-out.ts';
import { type Figure, isAmount } from './places/figure.ts';
import { quantities } from './quantities.ts';
import { comparison } from './sums/thresholds.ts';
import { withUnitName } from './units.ts';

export type { FigureCheck, FigureClaim, SpelledOut } from './claim.ts';
export { explainQuote } from './explain.ts';
export type { Quote } from './places/quote.ts';
export { voidedParts } from './places/voided.ts';

/** A sentence with more is a dump of data, and every figure of it would be compared with every other. */
const MOST_FIGURES = 100;
/** Citations longer than this, some forty pages, point at nothing in particular. */
const LONGEST_EVIDENCE = 100_000;

export type Reconsider = (believe: Believe) => Promise<FigureCheck>;

/** What the rules make of a claim's figures, and two ways to have a reader look again. */
interface FigureFindings {
  check: FigureCheck;
  /** Settles the figures that the rules only guessed at. Absent when there are none. */
  reconsider?: Reconsider;
  /** For a claim that the reader doubts: is one of the values that were found meant to be another? */
  reconsiderFound?: Reconsider;
}

/** A claim with more figures in doubt is left as the rules found it, since each costs runs of the model. */
const MOST_RECONSIDERED = 4;

/** Compares each figure of a claim with the value that its words name in the quotes. */
export const checkFigures = (claim: FigureClaim): FigureCheck => examineFigures(claim).check;

export function examineFigures(claim: FigureClaim): FigureFindings {
  const values = quantities(claim.text).filter(({ reference }) => !reference);
  if (values.every(({ loose, unit, kind }) => loose && !unit && kind !== 'ordinal'))
    return { check: { verdict: 'none' } };
  if (values.length > MOST_FIGURES)
    return { check: { verdict: 'unshown', reason: phrase('figures.too-many', { most: MOST_FIGURES }) } };
  if (claim.quotes.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_EVIDENCE)
    return { check: { verdict: 'unshown', reason: phrase('figures.too-long') } };
  const context = contextOf(claim);
  const ruled = withoutUnprovenCharges(resolve(context), context);
  const check = verdictOn(ruled, context);
  if (check.verdict === 'proven') return { check };
  const reconsidering = (
    isOpen: (figure: Figure, resolution: Resolution) => boolean,
  ): Reconsider | undefined => {
    const open = [...ruled].filter(([figure, resolution]) => isOpen(figure, resolution));
    if (!open.length || open.length > MOST_RECONSIDERED) return undefined;
    return async (believe) => {
      const resolutions = new Map(ruled);
      await Promise.all(
        open.map(async ([figure, guess]) =>
          resolutions.set(figure, await reconsidered(figure, guess, context, believe)),
        ),
      );
      excuseTerms(resolutions, context);
      return verdictOn(resolutions, context);
    };
  };
  return {
    check,
    reconsider: reconsidering((figure, resolution) => isGuess(figure, resolution, context)),
    reconsiderFound: check.verdict === 'agree' ? reconsidering(isFoundValue) : undefined,
  };
}

const withoutUnprovenCharges = (resolutions: Resolutions, context: CheckContext): Resolutions =>
  new Map(
    [...resolutions].map(([figure, each]): [Figure, Resolution] => [
      figure,
      each.is === 'conflict' && each.charge && !isConvicted(each.charge, resolutions, context)
        ? { is: 'unshown', reason: each.reason, working: each.working }
        : each,
    ]),
  );

function verdictOn(resolutions: Resolutions, context: CheckContext): FigureCheck {
  const { claim } = context;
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
  if (doubt)
    return { verdict: 'unshown', reason: doubt.reason, ...(doubt.working && { working: [doubt.working] }) };
  if (!claim.quotes.length && !working.length)
    return { verdict: 'unshown', reason: phrase('figures.no-sum') };

  const workedOut = asWorkedOut(resolutions, context);
  const respelled: NonNullable<FigureCheck['respelled']> = [];
  for (const figure of context.stated) {
    const found = resolutions.get(figure);
    if (found?.is !== 'found' || found.source.written === figure.written) continue;
    if (isRespelling(figure, found.source))
      respelled.push({
        claim: { start: figure.quantity.start, end: figure.quantity.end },
        source: found.source.written,
      });
    const conversion = conversionOf(figure, found.source, found.isExact, claim.text);
    if (conversion) working.push(conversion);
  }
  return {
    verdict: isProven(resolutions, context) ? 'proven' : 'agree',
    ...(working.length && { working }),
    ...(workedOut && { workedOut }),
    ...(respelled.length && { respelled }),
  };
}

/** Can one spelling stand in for the other? "March 2026" cannot for "3 March 2026". */
function isRespelling({ quantity: stated }: Figure, { quantity: source }: Figure): boolean {
  return !source.loose && !stated.loose && (isAmount(source) || source.date?.day === stated.date?.day);
}

/** "10 miles ≈ 16 km". */
function conversionOf(
  stated: Figure,
  { quantity, written }: Figure,
  isExact: boolean,
  claim: string,
): string | undefined {
  const [from, to] = [quantity.unit, stated.quantity.unit];
  if (!from || !to || from === to || quantity.kind === 'money') return undefined;
  // A cell may leave its unit to the header.
  const source = /[^\d\s.,]/.test(written) ? written : withUnitName(written, from, hasHan(claim));
  return `${source} ${isExact ? '=' : '≈'} ${stated.written}`;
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
