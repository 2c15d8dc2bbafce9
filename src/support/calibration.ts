// Written by eval/fit.ts, apart from `custom`: a model of the user's own gets cautious weights that need no fit.
export const calibration = {
  english: {
    cited: {
      bias: 0.45,
      entails: 1.03,
      entailsLong: -0.33,
      overlap: 0.23,
      overlapLong: 0.7,
      leastOverlapLong: 0.13,
      missingLong: -0.19,
      contradicts: -0.11,
      long: -0.14,
      doubt: 0,
      dropped: -0.8,
      spelledOut: -0.38,
    },
    summary: {
      bias: 8.18,
      entails: 3.41,
    },
  },
  multilingual: {
    cited: {
      bias: -0.64,
      entails: 0.89,
      entailsLong: -0.13,
      overlap: 0.1,
      overlapLong: 1.23,
      leastOverlapLong: 1.11,
      missingLong: -0.96,
      contradicts: -0.06,
      long: 0.8,
      doubt: -0.28,
      dropped: -0.84,
      spelledOut: 0.73,
    },
    summary: {
      bias: 1.05,
      entails: 0.88,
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
