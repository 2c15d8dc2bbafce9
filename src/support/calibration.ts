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
      bias: -0.33,
      entails: 0.98,
      entailsLong: -0.17,
      overlap: 0.35,
      overlapLong: 1.39,
      leastOverlapLong: 1.52,
      missingLong: -0.77,
      contradicts: -0.1,
      long: 1.34,
      doubt: -0.65,
      dropped: -0.72,
    },
    summary: {
      bias: 1.08,
      entails: 0.72,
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
