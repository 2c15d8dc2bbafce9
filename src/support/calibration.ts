// Written by `npx tsx eval/fit.ts DIR`.
const start = {
  bias: 0,
  entails: 0.6,
  entailsLong: 0,
  overlap: 0,
  overlapLong: 3,
  long: 0,
  doubt: -1,
  dropped: -2,
};
const both = { cited: start, summary: { ...start, bias: 1 } };
export const calibration = { english: both, multilingual: both, custom: both };
