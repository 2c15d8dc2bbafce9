// Written by eval/fit.ts.
import type { Signals } from './overlap.ts';

export const weights: Record<'en' | 'zh', Signals & { bias: number }> = {
  en: {
    bias: -1.17,
    words: 1.35,
    pairs: 0.59,
    together: 0.41,
    worstClause: 0.1,
    lacking: -0.57,
    lackingNames: -0.78,
    replaced: -1.23,
    negation: -0.57,
    exclusive: -0.12,
    values: 0.77,
    claimLength: 0.26,
    evidenceLength: 0.11,
  },
  zh: {
    bias: -2.85,
    words: 2.67,
    pairs: 4.36,
    together: 3.69,
    worstClause: 0,
    lacking: -0.78,
    lackingNames: -0.27,
    replaced: 0,
    negation: -1.48,
    exclusive: 0,
    values: 0.24,
    claimLength: -0.26,
    evidenceLength: -0.55,
  },
};
