import { says } from '../../language/figure-cues.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { covers, isPeriod, periodOf } from '../places/periods.ts';
import { plainForm } from '../quantities.ts';
import { mayBeWorkedOut } from '../sums/search/by-digits.ts';
import { againstLimits } from '../sums/thresholds.ts';
import { workOut } from '../sums/work-out.ts';
import { ratesDiffer } from '../values.ts';
import { agreesButForScale } from './agreement.ts';
import type { CheckContext } from './context.ts';
import { isCaseOf } from './limits.ts';
import { isPlainCopy } from './misplaced.ts';
import { isOtherPeriod, sharedWording } from './naming.ts';
import {
  isAmong,
  isFigureOfSpeech,
  isInQuestion,
  isNearby,
  isPeriodAround,
  isPeriodShown,
  needsNoSource,
} from './needs-no-quote.ts';
import {
  absent,
  conflictWith,
  type Resolution,
  type Resolutions,
  shown,
  UNREAD,
  unshown,
} from './resolution.ts';
import { originOf, rivalOf } from './rivals.ts';
import { slipSource } from './slips.ts';

/** A value that stands near the quote was probably miscited, unless the quote has this much of the claim's wording. */
const SAME_SENTENCE = 0.9;

const isMiscited = (stated: Figure, rival: Figure, context: CheckContext): boolean =>
  !rival.cell && sharedWording(stated, rival) < SAME_SENTENCE && isNearby(stated, context);

/** The quotes do not have the digits: the figure is supplied from elsewhere, worked out, wrong, or not shown. */
export function explainMissing(
  stated: Figure,
  own: Figure[],
  resolutions: Resolutions,
  context: CheckContext,
): Resolution {
  const { quantity, nameAfter, written } = stated;
  if (stated.isInBand) return againstLimits(stated, context) ?? UNREAD;
  const rival = rivalOf(stated, context);
  const isLabel = isPeriod(quantity)
    ? isPeriodShown(stated, context) && (!rival || context.cited.some(({ cell }) => cell))
    : isAmong(stated, context.labels);
  if (isLabel) return { is: 'given' };
  // The source's digits with another rate are a slip, whatever sum may also give them.
  if (rival?.quantity.value === quantity.value && ratesDiffer(quantity, rival.quantity))
    return conflictWith(stated, rival);

  const worked =
    isFigureOfSpeech(stated) || nameAfter !== undefined ? undefined : workOut(stated, own, context);
  if (rival && worked?.is === 'derived' && isPlainCopy(stated, rival, worked, context))
    return conflictWith(stated, rival);
  // Where the source states the change itself, a sum that may not be meant does not overrule it.
  if (worked?.is === 'derived')
    return rival?.role === 'change' && !worked.sum.isCertain
      ? unshown(conflictWith(stated, rival).reason)
      : worked;
  const isFromUser = isInQuestion(stated, context);
  const isCase = isFromUser || (!worked && !rival && isExample(stated, context));
  const limited = isCase ? againstLimits(stated, context) : undefined;
  if (limited) return limited;
  // A figure from the question is the user's own. But a claim that has no other figure presents it as the source's.
  if (isFromUser) return rival && context.stated.length === 1 ? conflictWith(stated, rival) : UNREAD;

  // A figure that was copied wrongly, or from the wrong row, is no near miss at a sum.
  const origin = rival && originOf(stated, rival, context);
  const isSlip = rival && slipSource(stated, context) === rival;
  if (
    rival &&
    (origin || isSlip) &&
    !agreesButForScale(stated, rival) &&
    !isOtherFact(stated, resolutions, context)
  )
    return isMiscited(stated, rival, context) ? absent(stated) : conflictWith(stated, rival, origin);

  const unscaled = context.cited.find(
    (each) => !isOtherPeriod(stated, each) && agreesButForScale(stated, each),
  );
  if (unscaled) return unshown(phrase('figures.no-scale', { found: shown(unscaled), stated: written }));
  if (worked && (worked.is === 'unshown' || !rival?.cell)) return worked;
  if (rival && !isOtherFact(stated, resolutions, context)) {
    const isResult = mayBeWorkedOut({ stated, own, context, sources: context.sources });
    return isMiscited(stated, rival, context) || isResult ? absent(stated) : conflictWith(stated, rival);
  }
  const isSupplied =
    isPeriod(quantity) &&
    (isPeriodShown(stated, context) ||
      (!isContested(stated, resolutions) && isPeriodAround(stated, context)));
  return isSupplied || needsNoSource(stated, context) ? UNREAD : absent(stated);
}

/**
 * When two figures both differ from the source's, the claim may state another fact rather than misstate this one: "5
 * million in 2023" beside "6 million in 2024", or what would follow from another supposition.
 */
function isOtherFact(stated: Figure, resolutions: Resolutions, context: CheckContext): boolean {
  const isMissing = (each: Figure): boolean => {
    const resolution = resolutions.get(each);
    // The source does not date the 6 of "7 in 2025, against 6 a year before".
    const isFound = resolution?.is === 'found' && (resolution.source.role !== 'base' || each.role === 'base');
    return isAmount(each.quantity) && !each.quantity.loose && !isFound;
  };
  const isSupposed = says('supposing', context.text);
  return context.stated.some((each) =>
    isAmount(stated.quantity)
      ? isSupposed &&
        each !== stated &&
        isMissing(each) &&
        (each.quantity.start < stated.quantity.start || each.quantity.kind !== stated.quantity.kind)
      : isMissing(each),
  );
}

/** Does the claim put an amount in this period, while the source puts it in another? */
function isContested({ quantity }: Figure, resolutions: Resolutions): boolean {
  return [...resolutions].some(([amount, resolution]) => {
    if (resolution.is !== 'found' || resolution.source.cell || resolution.source.isPeriodInherited)
      return false;
    return (
      amount.periods.some((period) => covers(period, periodOf(quantity))) &&
      isOtherPeriod(amount, resolution.source)
    );
  });
}

/** A case that the claim brings up itself: "if you are 45 minutes late", or "a $60 order" beside "orders over $50". */
function isExample(stated: Figure, { cited }: CheckContext): boolean {
  const before = stated.phrase.slice(0, stated.phrase.indexOf(plainForm(stated.written)));
  if (says('result', before)) return false;
  const takesIn = (each: Figure): boolean =>
    isCaseOf(stated.quantity, each.quantity) &&
    each.quantity.unit !== undefined &&
    sharedWording(stated, each) > 0;
  return says('supposing', before) || says('judging', stated.phrase) || cited.some(takesIn);
}
