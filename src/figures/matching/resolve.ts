import { says } from '../../language/figure-cues.ts';
import type { Quantity } from '../../model/quantity.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { covers, isPeriod, joined, periodOf } from '../places/periods.ts';
import { againstLimits } from '../sums/cases.ts';
import { isPrecise } from '../sums/sum.ts';
import { workOut } from '../sums/work-out.ts';
import { compareValues, ratesDiffer, sameValue } from '../values.ts';
import { agrees, agreesButForScale, compareFigures } from './agreement.ts';
import { isOtherPeriod, isSamePeriod, namer } from './naming.ts';
import { objection } from './objections.ts';
import { absent, conflictWith, type Doubt, isDoubt, type Outcome, shown, unshown } from './outcome.ts';
import { rivalOf, sharedWording } from './rivals.ts';
import type { Setting } from './setting.ts';

/** Of many equal values, only the best named are tried. */
const MOST_EQUALS = 12;

/** Looks a figure up in the quotes. Undefined when they do not have its digits. */
function lookUp(stated: Figure, setting: Setting): Outcome | undefined {
  const equals = setting.cited.filter(
    (each) => !each.quantity.reference && agrees(compareFigures(stated, each)),
  );
  const named = new Set(equals.length > 1 ? namer(stated).best(equals) : []);
  const rank = (each: Figure): number =>
    Number(named.has(each)) * 4 +
    Number(isSamePeriod(stated, each)) * 2 +
    Number(compareFigures(stated, each) === 'same');
  const doubts: Doubt[] = [];
  for (const source of equals.sort((a, b) => rank(b) - rank(a)).slice(0, MOST_EQUALS)) {
    const doubt = objection(stated, source, setting);
    if (!doubt) return { is: 'found', source, isExact: compareFigures(stated, source) === 'same' };
    doubts.push(doubt);
  }
  return doubts[0]?.is === 'conflict' ? (doubts.find(({ is }) => is === 'unshown') ?? doubts[0]) : doubts[0];
}

const isAmong = ({ quantity }: Figure, values: readonly Quantity[]): boolean =>
  values.some(
    (each) =>
      (each.kind === quantity.kind || (!quantity.date && !each.date)) &&
      agrees(compareValues(quantity, each)),
  );
const isAsked = (stated: Figure, setting: Setting): boolean =>
  isAmong(
    stated,
    setting.asked().map(({ quantity }) => quantity),
  );

/** A date may be given in pieces: the day in a header or the quote, and the year under it or in the text around. */
function supplyPeriod(stated: Figure, setting: Setting, isContested: boolean): Outcome | undefined {
  const period = periodOf(stated.quantity);
  const shown = [...setting.labels, ...setting.cited.map(({ quantity }) => quantity)]
    .filter(isPeriod)
    .map(periodOf);
  const hasYear = (periods: typeof shown): boolean =>
    !period.year || periods.some(({ year }) => year === period.year);
  const hasDay = (periods: typeof shown): boolean =>
    periods.some((each) => covers(joined([each, { year: period.year }]), period));
  const isYear = covers({ year: period.year }, period);
  if (hasYear(shown) && (isYear || hasDay(shown))) return { is: 'given' };
  if (isContested) return undefined;
  const around = [
    ...setting.nearby(),
    ...setting.asked().map(({ quantity }) => quantity),
    ...setting.others().map(({ quantity }) => quantity),
  ]
    .filter(isPeriod)
    .map(periodOf);
  const isColumn =
    period.year &&
    setting.cited.some(
      ({ cell, periods }) => cell && periods.some((each) => each.year === period.year && !each.month),
    );
  const isSupplied =
    isColumn ||
    (hasYear([...shown, ...around]) &&
      (isYear ||
        hasDay(shown) ||
        (hasDay(around) &&
          (stated.quantity.kind === 'ordinal' ||
            setting.stated.some(({ quantity }) => isAmount(quantity))))));
  return isSupplied || isAsked(stated, setting) ? { is: 'given', isUnread: true } : undefined;
}

/** A figure that the quotes do not have: it is worked out, supplied from elsewhere, wrong, or not shown. */
function explain(stated: Figure, outcomes: Map<Figure, Outcome>, own: Figure[], setting: Setting): Outcome {
  const { quantity, nameAfter } = stated;
  const doubt = outcomes.get(stated) as Doubt | undefined;
  const isSpeech = quantity.loose && (!quantity.unit || quantity.kind === 'ordinal');
  if (!doubt && !isPeriod(quantity) && isAmong(stated, setting.labels)) return { is: 'given' };
  if (isPeriod(quantity) && !doubt && (setting.cited.some(({ cell }) => cell) || !rivalOf(stated, setting))) {
    const supplied = supplyPeriod(stated, setting, true);
    if (supplied) return supplied;
  }
  const isFromUser = isAsked(stated, setting);
  // The source's digits with another rate are a slip, whatever sum may also give them.
  const misrated =
    !doubt &&
    setting.cited.find(
      (each) =>
        each.quantity.value === quantity.value &&
        each.quantity.unit === quantity.unit &&
        ratesDiffer(quantity, each.quantity),
    );
  if (misrated && misrated === rivalOf(stated, setting)) return conflictWith(stated, misrated);
  const worked = isSpeech || nameAfter !== undefined ? undefined : workOut(stated, own, setting);
  if (worked?.is === 'derived' && (doubt?.is !== 'conflict' || worked.sum.isFirm || !isPrecise(stated)))
    return worked;
  if (doubt && !isFromUser) return worked?.is === 'conflict' && doubt.is === 'unshown' ? worked : doubt;
  const limited =
    isFromUser || says('supposing', stated.sentence?.text ?? '') ? againstLimits(stated, setting) : undefined;
  if (limited && !worked) return limited;

  const unscaled = setting.cited.find(
    (each) => !isOtherPeriod(stated, each) && agreesButForScale(stated, each),
  );
  if (unscaled)
    return unshown(
      `The source has "${shown(unscaled)}", and no scale was found to make it "${stated.written}".`,
    );
  if (worked?.is === 'unshown') return worked;
  const rival = rivalOf(stated, setting);
  // "5 million in 2023" against "6 million in 2024" is another fact, not a conflict.
  const isOtherFact =
    !isAmount(quantity) &&
    setting.stated.some(
      (each) =>
        each !== stated &&
        isAmount(each.quantity) &&
        !each.quantity.loose &&
        outcomes.get(each)?.is !== 'found',
    );
  if (worked && !rival?.cell && !isFromUser) return worked;
  if (rival && !isOtherFact && !(isFromUser && setting.stated.length > 1)) {
    // A value from the next sentence or the title is cited badly, and may not be wrong.
    const isNear =
      !rival.cell &&
      sharedWording(stated, rival) < 0.9 &&
      isAmong(
        stated,
        [...setting.labels, ...setting.nearby()].filter(({ kind }) => kind === quantity.kind),
      );
    return isNear ? absent(stated) : conflictWith(stated, rival);
  }
  if (worked) return worked;
  if (doubt?.is === 'conflict' && setting.stated.length === 1) return doubt;
  if (isPeriod(quantity)) {
    const isContested = [...outcomes].some(
      ([each, outcome]) =>
        outcome.is === 'found' &&
        !outcome.source.cell &&
        !outcome.source.isPeriodLent &&
        each.periods.some((period) => covers(period, periodOf(quantity))) &&
        isOtherPeriod(each, outcome.source),
    );
    const supplied = supplyPeriod(stated, setting, isContested);
    if (supplied) return supplied;
  }
  const isRenamed =
    nameAfter &&
    setting.cited.some(
      (each) =>
        each.nameAfter === nameAfter &&
        !setting.stated.some((other) => sameValue(other.quantity, each.quantity)),
    );
  // "The three plans" counts what the reader can count.
  const isSmallCount =
    quantity.kind === 'number' &&
    quantity.value <= 10 &&
    !/\d/.test(stated.written) &&
    !setting.cited.some(
      (each) =>
        each.quantity.kind === 'number' &&
        !each.quantity.loose &&
        !each.cell &&
        compareFigures(stated, each) === 'differs',
    );
  const needsNoSource =
    isSpeech ||
    isSmallCount ||
    (nameAfter !== undefined && !isRenamed) ||
    (!isAmount(quantity) && !isPeriod(quantity) && isAmong(stated, setting.nearby())) ||
    says('afterSpan', setting.text.slice(quantity.end, quantity.end + 16));
  return needsNoSource || isFromUser ? { is: 'given', isUnread: true } : absent(stated);
}

/** What becomes of each figure of a claim. */
export function resolve(setting: Setting): Map<Figure, Outcome> {
  const { stated } = setting;
  const outcomes = new Map<Figure, Outcome>();
  for (const figure of stated) {
    const outcome = lookUp(figure, setting);
    if (outcome) outcomes.set(figure, outcome);
  }
  const open = stated.filter((figure) => outcomes.get(figure)?.is !== 'found');
  const isSupposed = says('supposing', setting.text);
  /** A term needs no source when it is the user's, is cited elsewhere in the answer, or only says how many or how long. */
  const isFreeTerm = (figure: Figure): boolean =>
    isSupposed ||
    isAsked(figure, setting) ||
    figure.quantity.kind === 'duration' ||
    (figure.quantity.kind === 'number' && figure.quantity.value <= 366 && figure.quantity.step === 1) ||
    setting
      .others()
      .some((each) => each.cited && !isOtherPeriod(figure, each) && agrees(compareFigures(figure, each)));

  // A result comes after its terms more often than before, and may itself be a term of the next.
  for (const figure of open) {
    const own = stated.filter((each) => {
      const outcome = outcomes.get(each);
      return (
        each !== figure &&
        ((outcome && !isDoubt(outcome)) || (outcome?.is !== 'conflict' && isFreeTerm(each)))
      );
    });
    const isLaterTerm = (each: Figure): boolean =>
      each.quantity.start > figure.quantity.start &&
      outcomes.get(each)?.is !== 'found' &&
      isSupposed &&
      !isAsked(each, setting);
    outcomes.set(
      figure,
      explain(
        figure,
        outcomes,
        own.filter((each) => !isLaterTerm(each)),
        setting,
      ),
    );
  }
  excuseTerms(outcomes, isFreeTerm, setting);
  return outcomes;
}

/** The terms of a right sum, and the count of its terms, are not missing. */
function excuseTerms(
  outcomes: Map<Figure, Outcome>,
  isFreeTerm: (figure: Figure) => boolean,
  setting: Setting,
): void {
  const sums = [...outcomes.values()].flatMap((outcome) => (outcome.is === 'derived' ? [outcome.sum] : []));
  for (const [figure, outcome] of outcomes) {
    if (outcome.is === 'found' || outcome.is === 'given' || !sums.length) continue;
    const { quantity } = figure;
    const isUsed = sums.some(({ terms }) =>
      terms.some(
        (term) => term === figure || (term.quantity.value === quantity.value && outcome.is !== 'derived'),
      ),
    );
    const isCount =
      sums.some(({ terms }) => terms.length === quantity.value) &&
      (quantity.kind === 'number' || quantity.kind === 'duration');
    const isItsPeriod =
      isPeriod(quantity) &&
      sums.some(({ terms }) =>
        terms.some(({ periods }) => periods.some((period) => covers(period, periodOf(quantity)))),
      );
    const isExcused =
      outcome.is === 'unshown'
        ? isCount || isItsPeriod || (isUsed && isFreeTerm(figure))
        : outcome.is === 'conflict' &&
          (isCount || (isUsed && (says('supposing', setting.text) || isAsked(figure, setting))));
    if (isExcused) outcomes.set(figure, { is: 'given' });
  }
}
