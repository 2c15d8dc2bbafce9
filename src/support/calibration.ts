const custom = { cited: { bias: -0.6, entails: 0.6, overlapLong: 3, doubt: -1, dropped: -2 }, summary: { bias: 0, entails: 0.6 } };
export const calibration = { english: custom, multilingual: custom, custom };
