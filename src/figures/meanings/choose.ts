// The rules guess from shared words what a figure stands for. With a reader, it has the last word on that guess.
import { phrase } from '../../model/messages/phrase.ts';
import type { CheckContext } from '../matching/context.ts';
import { isInQuestion } from '../matching/needs-no-quote.ts';
import { absent, type Charge, type Resolution, unshown } from '../matching/resolution.ts';
import { isMiscopied, isMislabelled } from '../matching/slips.ts';
import type { Figure } from '../places/figure.ts';
import { isPeriod } from '../places/periods.ts';
import { conflictingMeanings, fittingMeanings, type Meaning, ruledMeaning, taskFor } from './meanings.ts';

/** The reader's log-odds that its quotes imply each meaning. NaN when it cannot say. */
export type Believe = (meanings: Meaning[]) => Promise<number[]>;

/** The log-odds that a meaning needs. What the rules chose needs less than what the reader alone proposes. */
const NEEDED = { toKeepSum: -0.5, toShow: 0.5, toKeepCharge: 0, toAccuse: 2 };
/** A meaning that gives the figure and is this likely bars an accusation. */
const ALIBI = 0;

async function likeliest(
  meanings: Meaning[],
  believe: Believe,
): Promise<{ meaning?: Meaning; belief: number }> {
  const beliefs = await believe(meanings);
  const belief = Math.max(...beliefs);
  return { meaning: meanings[beliefs.indexOf(belief)], belief };
}

/** The digits themselves show the mistake: another scale, sign or unit, or two that changed places. */
const isPlainSlip = ({ stated, right, operation, sources: [source] }: Charge): boolean =>
  isMiscopied(stated, right) || (!operation && source !== undefined && isMislabelled(stated, source));

/** The doubts that say only that no source was found for a figure, or that it may mean another. */
const GUESSED = /^figures\.(?:absent|differs|wrong-result|other-(?:cell|thing|case))/;

/** A year or a quarter only tells which value is meant. A day may be what the claim is about. */
const onlyDates = ({ quantity }: Figure): boolean => isPeriod(quantity) && !quantity.date?.day;

export const isFoundValue = (stated: Figure, ruled: Resolution): boolean =>
  ruled.is === 'found' && !stated.quantity.loose && !onlyDates(stated);

/** Does it rest on a guess at what the claim's words mean? */
export function isGuess(stated: Figure, ruled: Resolution, context: CheckContext): boolean {
  if (ruled.is === 'found' || onlyDates(stated)) return false;
  if (ruled.is === 'given') return ruled.working !== undefined && !isInQuestion(stated, context);
  if (ruled.is === 'derived') return ruled.sum.operation !== 'written';
  if (ruled.is === 'conflict') return ruled.charge !== undefined && ruled.charge.operation !== 'written';
  return GUESSED.test(ruled.reason.key);
}

/** What becomes of a figure, given what the rules guessed. */
export async function reconsidered(
  stated: Figure,
  ruled: Resolution,
  context: CheckContext,
  believe: Believe,
): Promise<Resolution> {
  const own = ruledMeaning(stated, ruled, context);
  if (own && !((await likeliest([own], believe)).belief <= NEEDED.toKeepSum)) return ruled;

  const task = taskFor(stated, context);
  const fitting = await likeliest(fittingMeanings(task), believe);
  if (ruled.is === 'conflict' && ruled.charge && isPlainSlip(ruled.charge))
    return fitting.belief > NEEDED.toShow ? unshown(ruled.reason) : ruled;
  const other = await likeliest(conflictingMeanings(task), believe);
  if (Number.isNaN(fitting.belief + other.belief)) return ruled;
  if (fitting.meaning && fitting.belief > Math.max(NEEDED.toShow, other.belief))
    return fitting.meaning.resolution;
  const isAccused =
    other.belief > (ruled.is === 'conflict' ? NEEDED.toKeepCharge : NEEDED.toAccuse) &&
    fitting.belief < ALIBI;
  if (other.meaning && isAccused) return other.meaning.resolution;
  if (ruled.is === 'derived')
    return unshown(phrase('figures.unmeant-sum', { stated: stated.written, working: ruled.working }));
  return ruled.is === 'conflict' ? absent(stated) : ruled;
}
