import { says } from '../../language/figure-cues.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { hasWord } from '../places/words.ts';
import { isPrecise, type Sum } from '../sums/sum.ts';
import { againstLimits } from '../sums/thresholds.ts';
import { workOut } from '../sums/work-out.ts';
import type { CheckContext } from './context.ts';
import { allWords } from './naming.ts';
import { isInQuestion } from './needs-no-quote.ts';
import { type FigureDoubt, type Resolution, UNREAD } from './resolution.ts';

/** A lone round figure in its rival's own words is no result, whatever sum happens to give it. */
export function isPlainCopy(
  stated: Figure,
  rival: Figure | undefined,
  { sum }: { sum: Sum },
  context: CheckContext,
): boolean {
  if (!rival || sum.isCertain || isPrecise(stated) || stated.quantity.per !== rival.quantity.per)
    return false;
  const known = [...allWords(rival), ...(rival.cell?.captionWords ?? [])];
  return (
    context.stated.every((each) => each === stated || !isAmount(each.quantity)) &&
    !says('aboutUser', context.text) &&
    stated.words.length > 0 &&
    stated.words.every((word) => hasWord(known, word))
  );
}

/** The quotes have the digits, but in another place. A sum or the question may still give them. */
export function explainMisplaced(
  stated: Figure,
  doubt: FigureDoubt,
  own: Figure[],
  context: CheckContext,
): Resolution {
  const worked = workOut(stated, own, context);
  // In the rows "Increase in cash" and "Mean low", the first word is part of the label and asks for no sum.
  const cue = worked?.is === 'derived' && worked.sum.operation === 'change' ? 'change' : 'average';
  const isLabelsWord =
    worked?.is === 'derived' &&
    (cue === 'change' || worked.sum.operation === 'total') &&
    worked.sum.terms.some(({ cell, phrase }) => cell && says(cue, phrase));
  if (
    doubt.is === 'conflict' &&
    worked?.is === 'derived' &&
    (isLabelsWord || isPlainCopy(stated, doubt.charge?.sources[0], worked, context))
  )
    return doubt;
  // A figure of many digits that stands in the wrong place was copied from there, whatever sum also gives it.
  if (worked?.is === 'derived' && (doubt.is !== 'conflict' || worked.sum.isCertain || !isPrecise(stated)))
    return worked;
  if (isInQuestion(stated, context) && context.stated.length > 1)
    return againstLimits(stated, context) ?? UNREAD;
  return doubt;
}
