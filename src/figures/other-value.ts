import { hasHan } from '../text/han.ts';
import { checkFigures, type FigureCheck } from './check.ts';
import { allWords, subjectOf } from './matching/naming.ts';
import { figuresOf, readProse } from './places/prose.ts';
import { shareIn } from './places/words.ts';

/** How much of the claim's wording the sentence must have, and how much of its own wording the claim. */
const [OF_CLAIM, OF_SENTENCE] = [0.7, 0.3];

/** The two values, when a sentence that nobody cited states the same fact as a claim with another value. */
export function otherValue(claim: string, sentence: string): FigureCheck['conflict'] {
  if (hasHan(claim) !== hasHan(sentence)) return undefined;
  const stated = figuresOf(readProse(claim));
  const others = figuresOf(readProse(sentence));
  // No citation ties the two together, so the words must do it alone.
  const isSameFact = stated.some((figure) =>
    others.some(
      (other) =>
        other.quantity.kind === figure.quantity.kind &&
        shareIn(subjectOf(figure.words), other.sentence?.words ?? []) >= OF_CLAIM &&
        shareIn(subjectOf(other.words), [...allWords(figure), ...(figure.sentence?.words ?? [])]) >=
          OF_SENTENCE,
    ),
  );
  if (!isSameFact) return undefined;
  return checkFigures({
    text: claim,
    quotes: [{ text: sentence, around: () => ({ before: '', after: '' }) }],
  }).conflict;
}
