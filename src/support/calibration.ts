// Written by eval/fit.ts, apart from `custom`: a model of the user's own gets cautious weights that need no fit.
export const calibration = {
  english: {
    cited: {
      bias: 0.61,
      entails: 1.19,
      entailsLong: -0.22,
      overlap: 0.57,
      overlapLong: 1.22,
      long: 0.33,
      doubt: 0,
      dropped: -0.83,
    },
    summary: {
      bias: 1.48,
      entails: 1.27,
    },
  },
  multilingual: {
    cited: {
      bias: -0.2,
      entails: 1.03,
      entailsLong: -0.2,
      overlap: 0.53,
      overlapLong: 2.64,
      long: 0.35,
      doubt: -0.72,
      dropped: -0.62,
    },
    summary: {
      bias: 1.41,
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
