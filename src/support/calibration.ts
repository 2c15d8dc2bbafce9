// Written by eval/fit.ts, apart from `custom`: a model of the user's own gets cautious weights that need no fit.
export const calibration = {
  english: {
    cited: {
      bias: -1.05,
      entails: 1.04,
      entailsLong: -0.24,
      overlap: 1.38,
      overlapLong: 1.6,
      leastOverlapLong: 0,
      missingLong: -0.21,
      contradicts: -0.42,
      long: 0.26,
      doubt: 0,
      dropped: -1.06,
    },
    summary: {
      bias: 1.48,
      entails: 1.27,
    },
  },
  multilingual: {
    cited: {
      bias: -0.11,
      entails: 0.89,
      entailsLong: -0.08,
      overlap: 0.38,
      overlapLong: 1.18,
      leastOverlapLong: 1.14,
      missingLong: -0.89,
      contradicts: -0.04,
      long: 0.96,
      doubt: -0.77,
      dropped: -0.85,
    },
    summary: {
      bias: 1.53,
      entails: 0.87,
    },
  },
  custom: {
    cited: {
      bias: -0.6,
      entails: 0.6,
      overlapLong: 3,
      doubt: -1,
      dropped: -2,
    },
    summary: {
      bias: 0,
      entails: 0.6,
    },
  },
};
