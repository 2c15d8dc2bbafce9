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
      bias: -0.69,
      entails: 1.05,
      entailsLong: -0.25,
      overlap: 0,
      overlapLong: 0.99,
      leastOverlapLong: 1.42,
      missingLong: -0.76,
      contradicts: -0.08,
      long: 0.84,
      doubt: -0.29,
      dropped: -0.22,
    },
    summary: {
      bias: 0.76,
      entails: 0.77,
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
