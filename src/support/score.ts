import type { EntailmentModel, Inference } from '../model/reader.ts';
import { calibration } from './calibration.ts';
import type { Query } from './query.ts';

/** What the score is made of. `eval/fit.ts` fits one weight for each, for each model. */
export interface Signals {
  bias: number;
  /** The model's log-odds, and the same again for long evidence, where it is less to be trusted. */
  entails: number;
  entailsLong: number;
  /** Word overlap, and the same again for long evidence, where it tells more. */
  overlap: number;
  overlapLong: number;
  long: number;
  /** 1 when a rule has a doubt, or a condition is left out. */
  doubt: number;
  dropped: number;
}

/** Evidence longer than this many tokens is more than a sentence or two. */
const SHORT = 80;
/** Beyond these log-odds, the model is not surer in any way that counts. */
const SURE = 7;

export function signalsOf({ overlap = 0.5, size, doubt, dropped }: Query, inference: Inference): Signals {
  const entails = Math.max(-SURE, Math.min(SURE, inference.entails));
  const long = Math.min(1, Math.max(0, Math.log(size / SHORT)));
  return {
    bias: 1,
    entails,
    entailsLong: entails * long,
    overlap: overlap - 0.5,
    overlapLong: (overlap - 0.5) * long,
    long,
    doubt: doubt ? 1 - long : 0,
    dropped: dropped?.isProviso ? 1 - long : 0,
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
