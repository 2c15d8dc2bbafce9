import { says } from '../../language/figure-cues.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { Figure } from '../places/figure.ts';
import { timeOf } from '../places/periods.ts';
import { agrees } from '../values.ts';
import { compareFigures } from './agreement.ts';
import type { CheckContext } from './context.ts';
import { isNegated, isSameTopic, labelCoverage, unexplained } from './naming.ts';
import { isFigureOfSpeech } from './needs-no-quote.ts';
import { conflict, type FigureDoubt, foundElsewhere, unshown } from './resolution.ts';
import { signDoubt } from './signs.ts';
import { wrongBand } from './wrong-band.ts';
import { wrongBound } from './wrong-bound.ts';
import { wrongCell } from './wrong-cell.ts';
import { wrongClause } from './wrong-clause.ts';
import { wrongPeriod } from './wrong-period.ts';

/** The source has the figure's value. This is why it may still not support the claim. */
export function objectionTo(stated: Figure, source: Figure, context: CheckContext): FigureDoubt | undefined {
  return (
    wrongPeriod(stated, source, context) ??
    wrongBand(stated, source, context) ??
    (source.cell ? wrongCell(stated, source, context) : wrongClause(stated, source, context)) ??
    wrongRole(stated, source) ??
    signDoubt(stated, source, context.sources) ??
    wrongBound(stated, source, context) ??
    halfOfRange(stated, source, context)
  );
}

/** A level given as a change, the old value as the new one, or a rise as a fall. */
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

/** "It takes 3 days", where the source says "3-5 days". */
function halfOfRange(stated: Figure, source: Figure, context: CheckContext): FigureDoubt | undefined {
  const { range } = source.quantity;
  if (!range || stated.quantity.range || stated.quantity.bound || says('edge', stated.phrase))
    return undefined;
  if (isFigureOfSpeech(stated)) return undefined;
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
