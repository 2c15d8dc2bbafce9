import type { EntailmentModel, Inference } from '../model/reader.ts';
import { calibration } from './calibration.ts';
import type { Query } from './query.ts';

/** What the score is made of. `eval/fit.ts` fits one weight for each, for each model. */
export interface Signals {
  bias: number;
  /**
   * The model's log-odds that the evidence implies the claim. Each `Long` signal counts only for long evidence, where
   * the model is less reliable and word overlap tells more.
   */
  entails: number;
  entailsLong: number;
  /** Its log-odds that the evidence says the opposite. */
  contradicts: number;
  /** The share of the claim's words that the evidence has. */
  overlap: number;
  overlapLong: number;
  /** For long evidence: the overlap of the clause that has least, and how many words are nowhere in it. */
  leastOverlapLong: number;
  missingLong: number;
  long: number;
  /** For short evidence: a wording rule found a difference, or a condition is left out. */
  doubt: number;
  dropped: number;
  /** The model is less sure of a sum than of words, and a sum that gives the figure is seldom wrong. */
  spelledOut: number;
}

/** Evidence longer than this many tokens is more than a sentence or two. */
const SHORT = 80;
/** Log-odds are clamped to this, since larger ones are no more often right. */
const SURE = 7;

const capped = (logOdds: number): number => Math.max(-SURE, Math.min(SURE, logOdds));

export function signalsOf(
  { overlap, size, doubt, dropped, isSpelledOut }: Query,
  inference: Inference,
): Signals {
  const { share = 0.5, leastShare = 0.5, missing = 0 } = overlap ?? {};
  const entails = capped(inference.entails);
  const long = Math.min(1, Math.max(0, Math.log(size / SHORT)));
  return {
    bias: 1,
    entails,
    entailsLong: entails * long,
    contradicts: capped(inference.contradicts),
    overlap: share - 0.5,
    overlapLong: (share - 0.5) * long,
    leastOverlapLong: (leastShare - 0.5) * long,
    missingLong: Math.log1p(missing) * long,
    long,
    doubt: doubt ? 1 - long : 0,
    dropped: dropped?.isProviso ? 1 - long : 0,
    spelledOut: isSpelledOut ? 1 : 0,
  };
}

/** From 0 to 1. A claim is supported from 0.5 up. */
export function scoreOf(
  signals: Signals,
  kind: EntailmentModel['kind'],
  use: 'cited' | 'summary' = 'cited',
): number {
  const weights = Object.entries(calibration[kind][use]) as [keyof Signals, number][];
  const sum = weights.reduce((total, [name, weight]) => total + weight * signals[name], 0);
  return Math.floor(100 / (1 + Math.exp(-sum))) / 100;
}
