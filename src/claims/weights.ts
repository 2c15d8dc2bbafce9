import type { Signals } from './overlap.ts';

const rough = {
  bias: -4,
  words: 6,
  pairs: 0,
  together: 0,
  worstClause: 0,
  lacking: 0,
  lackingNames: 0,
  replaced: 0,
  negation: 0,
  exclusive: 0,
  values: 0,
  claimLength: 0,
  evidenceLength: 0,
};
export const weights: Record<'en' | 'zh', Signals & { bias: number }> = { en: rough, zh: rough };
