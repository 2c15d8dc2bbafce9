import { says } from '../../language/figure-cues.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { Bound } from '../../model/quantity.ts';
import { hasHan } from '../../text/han.ts';
import type { Figure } from '../places/figure.ts';
import { plainForm } from '../quantities.ts';
import type { CheckContext } from './context.ts';
import { isNegated, isSameTopic, SIMILAR_TOPIC, sharedWording, unexplained } from './naming.ts';
import { conflict, type FigureDoubt, unshown } from './resolution.ts';

const NEGATED: Partial<Record<Bound, Bound>> = { over: 'at-most', under: 'at-least' };
const SIDE: Record<Bound, number> = { over: 1, 'at-least': 1, about: 0, 'at-most': -1, under: -1 };

/** "At least" and "at most" set a rule, while "over" and "under" often pick a group: "orders over $50". */
const setsRule = (bound: Bound): boolean => bound === 'at-least' || bound === 'at-most';

/** "Do not take more than 6" is "at most 6". Where both texts have a negation, the two cancel out. */
function boundOf(figure: Figure, other: Figure): Bound | undefined {
  const { bound } = figure.quantity;
  if (!bound || !isNegated(figure) || isNegated(other)) return bound;
  const before = figure.phrase.slice(0, figure.phrase.indexOf(plainForm(figure.written)));
  return isNegated({ phrase: before }) ? NEGATED[bound] : undefined;
}

const boundsIn = ({ sentence }: Figure): number =>
  sentence?.figures.filter(({ quantity }) => quantity.bound).length ?? 0;

/** Does the rest of the quote speak of a limit too? It may give the rule for the other side: "Otherwise, it costs $5". */
function coversOtherSide(source: Figure, cited: readonly Figure[]): boolean {
  const sentences = cited.filter(
    ({ sentence }) => sentence && (sentence !== source.sentence || boundsIn(source) < 2),
  );
  return says(
    'limit',
    sentences
      .map(({ sentence }) => sentence?.text)
      .join(' ')
      .replaceAll(source.phrase, ''),
  );
}

const trimmed = ({ phrase }: Figure): string => phrase.replace(/^[\s,;，；]+|[\s.。]+$/g, '');

/** The value is right, but the claim puts it on the other side of the limit: "at most" for "at least". */
export function wrongBound(stated: Figure, source: Figure, { cited }: CheckContext): FigureDoubt | undefined {
  if (!stated.quantity.bound || !source.quantity.bound || stated.quantity.date) return undefined;
  const [claimed, actual] = [boundOf(stated, source), boundOf(source, stated)];
  if (!claimed || !actual || SIDE[claimed] * SIDE[actual] >= 0 || coversOtherSide(source, cited))
    return undefined;
  const [expected, found] = [trimmed(stated), trimmed(source)];
  const doubt = unshown(phrase('figures.differs', { stated: expected, found }));

  if (setsRule(claimed) && setsRule(actual) && !isNegated(stated) && !isNegated(source)) {
    const isTranslated = hasHan(expected) !== hasHan(found);
    return isTranslated || sharedWording(stated, source) >= SIMILAR_TOPIC ? conflict(expected, found) : doubt;
  }
  // "Orders over $50 are free" and "orders under $50 cost $5" can both be true, so all other words must agree.
  if (!isSameTopic(stated, source) || isNegated(stated) !== isNegated(source)) return undefined;
  const restOfSentence = source.sentence?.text.replace(source.phrase, '') ?? '';
  if (unexplained(stated, [source]) < 0.5 && boundsIn(source) < 2 && !says('negation', restOfSentence))
    return conflict(expected, found);
  return setsRule(claimed) === setsRule(actual) ? doubt : undefined;
}
