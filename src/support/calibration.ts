// Written by eval/fit.ts, apart from `custom`: a model of the user's own gets cautious weights that need no fit.
export const calibration = {
  english: {
    cited: {
      bias: 0.15,
      entails: 1.38,
      entailsLong: -0.41,
      overlap: 0.68,
      overlapLong: 1.11,
      long: -0.24,
      doubt: 0,
      dropped: -1.93,
    },
    summary: {
      bias: 1.22,
      entails: 1.67,
    },
  },
  multilingual: {
    cited: {
      bias: -0.05,
      entails: 0.86,
      entailsLong: 0,
      overlap: 0.87,
      overlapLong: 2.29,
      long: -0.1,
      doubt: -0.75,
      dropped: -0.88,
    },
    summary: {
      bias: 1.51,
      entails: 0.91,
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
