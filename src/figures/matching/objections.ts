import { says } from '../../language/figure-cues.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { Bound } from '../../model/quantity.ts';
import { hasHan } from '../../text/han.ts';
import type { Figure } from '../places/figure.ts';
import { timeOf } from '../places/periods.ts';
import { plainForm } from '../quantities.ts';
import { agrees } from '../values.ts';
import { compareFigures, signDoubt } from './agreement.ts';
import type { CheckContext } from './context.ts';
import {
  isNegated,
  isSameTopic,
  labelCoverage,
  SIMILAR_TOPIC,
  sharedWording,
  unexplained,
} from './naming.ts';
import { conflict, type FigureDoubt, unshown } from './resolution.ts';
import { foundElsewhere, wrongCell, wrongClause, wrongPeriod } from './wrong-place.ts';

/** Why a source with the right digits does not show a figure after all. */
export function objectionTo(stated: Figure, source: Figure, context: CheckContext): FigureDoubt | undefined {
  return (
    wrongPeriod(stated, source, context) ??
    (source.cell ? wrongCell(stated, source, context) : wrongClause(stated, source, context)) ??
    wrongRole(stated, source) ??
    signDoubt(stated, source) ??
    wrongBound(stated, source, context) ??
    halfOfRange(stated, source, context)
  );
}

function wrongRole(stated: Figure, source: Figure): FigureDoubt | undefined {
  if (source.cell) {
    const isLevel =
      source.role !== 'change' &&
      source.periods.length > 0 &&
      !says('change', source.phrase) &&
      !says('changeLabel', source.phrase);
    const isSeries = isLevel && source.quantity.kind !== 'percent' && stated.quantity.kind !== 'percent';
    return stated.role === 'change' &&
      isSeries &&
      says('changeVerb', stated.phrase) &&
      labelCoverage(source, stated) === 1
      ? foundElsewhere(stated, source)
      : undefined;
  }
  if (!stated.role || !source.role || !isSameTopic(stated, source)) return undefined;
  const phrases = [stated.phrase.trim(), source.phrase.trim()] as const;
  const isSwap = stated.role !== source.role && stated.role !== 'change' && source.role !== 'change';
  if (
    isSwap &&
    stated.direction &&
    source.direction &&
    unexplained(stated, [source]) < 1 &&
    !stated.periods.length
  )
    return conflict(stated.sentence?.text.trim() ?? '', source.sentence?.text.trim() ?? '');
  if (stated.role !== source.role)
    return stated.direction && source.direction
      ? unshown(phrase('figures.differs', { stated: phrases[0], found: phrases[1] }))
      : undefined;
  const isReversed = stated.direction && source.direction && stated.direction !== source.direction;
  return isReversed &&
    source.quantity.value > 0 &&
    !isNegated(stated) &&
    !isNegated(source) &&
    unexplained(stated, [source]) < 1
    ? conflict(...phrases)
    : undefined;
}

const DENIED: Partial<Record<Bound, Bound>> = { over: 'at-most', under: 'at-least' };
const SIDE: Record<Bound, number> = { over: 1, 'at-least': 1, about: 0, 'at-most': -1, under: -1 };

/** "Do not take more than 6" is "at most 6". Where both texts deny something, the denials cancel out. */
function boundOf(figure: Figure, other: Figure): Bound | undefined {
  const { bound } = figure.quantity;
  if (!bound || !isNegated(figure) || isNegated(other)) return bound;
  return isNegated({ phrase: figure.phrase.slice(0, figure.phrase.indexOf(plainForm(figure.written))) })
    ? DENIED[bound]
    : undefined;
}

function wrongBound(stated: Figure, source: Figure, { cited }: CheckContext): FigureDoubt | undefined {
  if (!stated.quantity.bound || !source.quantity.bound || stated.quantity.date) return undefined;
  const [claimed, actual] = [boundOf(stated, source), boundOf(source, stated)];
  if (!claimed || !actual || SIDE[claimed] * SIDE[actual] >= 0) return undefined;
  // The rest of the quote may give the rule for the other side of the limit.
  const rest = cited
    .flatMap(({ sentence }) =>
      sentence &&
      !sentence.figures.some((each) => each !== source && each.quantity.bound && sentence === source.sentence)
        ? sentence.text
        : [],
    )
    .join(' ')
    .replaceAll(source.phrase, '');
  if (says('limit', rest)) return undefined;
  const [expected, found] = [stated, source].map(({ phrase }) =>
    phrase.replace(/^[\s,;，；]+|[\s.。]+$/g, ''),
  ) as [string, string];
  // "Orders over $50 are free" and "orders under $50 cost $5" can both be true.
  const isRule =
    claimed.startsWith('at') && actual.startsWith('at') && !isNegated(stated) && !isNegated(source);
  const isAcross = hasHan(expected) !== hasHan(found);
  const isSame = isSameTopic(stated, source);
  if (
    isRule
      ? isAcross || sharedWording(stated, source) >= SIMILAR_TOPIC
      : isSame &&
        unexplained(stated, [source]) < 0.5 &&
        (source.sentence?.figures.filter(({ quantity }) => quantity.bound).length ?? 0) < 2 &&
        !says('negation', source.sentence?.text.replace(source.phrase, '') ?? '') &&
        isNegated(stated) === isNegated(source)
  )
    return conflict(expected, found);
  return isRule ||
    (isSame &&
      claimed.startsWith('at') === actual.startsWith('at') &&
      isNegated(stated) === isNegated(source))
    ? unshown(phrase('figures.differs', { stated: expected, found }))
    : undefined;
}

function halfOfRange(stated: Figure, source: Figure, context: CheckContext): FigureDoubt | undefined {
  const { range } = source.quantity;
  if (!range || stated.quantity.range || stated.quantity.bound || says('edge', stated.phrase))
    return undefined;
  const otherEnd = context.cited.find(
    (each) => each !== source && each.quantity.range?.join() === range.join(),
  );
  if (otherEnd && context.stated.some((each) => agrees(compareFigures(each, otherEnd)))) return undefined;
  if (source.direction || context.inQuestion().some((each) => agrees(compareFigures(stated, each))))
    return undefined;
  return unshown(phrase('figures.end-of-range', { stated: stated.written }));
}

/** "Fell to 620 from 500", or the old and the new value in each other's place. */
export function wrongTrend(level: Figure, base: Figure, now: Figure, then: Figure): FigureDoubt | undefined {
  const direction = level.direction ?? base.direction;
  const [after, before] = [now.quantity.value, then.quantity.value];
  if (!direction || (now.quantity.unit !== then.quantity.unit && now.quantity.unit && then.quantity.unit))
    return undefined;
  const text = level.sentence?.text.trim() ?? '';
  const [to, from] = [now.periods[0], then.periods[0]];
  const isBackwards = to && from && timeOf(to) < timeOf(from) && now.series === then.series;
  if (isBackwards && !(level.periods.length && base.periods.length))
    return conflict(text, `${now.written} → ${then.written}`, now.cell?.name);
  if (after < 0 && before < 0) return undefined;
  const isAgainst =
    Math.sign(after - before) === -direction && !isNegated(level) && !isNegated(base) && !says('loss', text);
  return isAgainst && now.series === then.series
    ? conflict(text, `${then.written} → ${now.written}`)
    : undefined;
}
