// Written by eval/fit.ts, apart from `custom`: a model of the user's own gets cautious weights that need no fit.
export const calibration = {
  english: {
    cited: {
      bias: 0.1,
      entails: 1.03,
      entailsLong: -0.2,
      overlap: 0.56,
      overlapLong: 0.94,
      leastOverlapLong: 0,
      missingLong: -0.13,
      contradicts: -0.17,
      long: 0.14,
      doubt: -0.04,
      dropped: -1.13,
      spelledOut: 0.66,
    },
    summary: {
      bias: 6.68,
      entails: 3.77,
    },
  },
  multilingual: {
    cited: {
      bias: -0.52,
      entails: 0.88,
      entailsLong: -0.11,
      overlap: 0.18,
      overlapLong: 1.3,
      leastOverlapLong: 0.95,
      missingLong: -1.08,
      contradicts: -0.04,
      long: 0.97,
      doubt: -0.37,
      dropped: -0.4,
      spelledOut: 0.96,
    },
    summary: {
      bias: 0.72,
      entails: 0.69,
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
