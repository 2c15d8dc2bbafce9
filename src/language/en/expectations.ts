// What the gate needs to know of English, to hold an answer against a case.

const every = (unit: string): string => `(?:\\b(?:a|per|each|every) |/ ?)(?:calendar )?(?:${unit})\\b`;

/** How often an amount falls due. */
export const PERIODS = {
  hour: `${every('hour|hr|h')}|\\ban hour\\b|\\bhourly\\b`,
  day: `${every('day|diem')}|\\bdaily\\b`,
  week: `${every('week|wk')}|\\bweekly\\b`,
  month: `${every('month|mo')}|\\bmonthly\\b|\\bpcm\\b`,
  quarter: `${every('quarter')}|\\bquarterly\\b`,
  year: `${every('year|yr|annum')}|\\b(?:yearly|annual(?:ly)?)\\b|\\bp\\.a\\.`,
};

/** Where a second statement can begin. The "and" in "The lease and the letter" joins a subject instead. */
export const NEXT_STATEMENT =
  '[;—]|(?<!^(?:\\w+, )?(?:the|this|your)(?: (?!(?:is|are|was|were|has|have)\\b)\\w+){1,3}),? (?:and|but|so|because|although|while) ';

/** What a warning goes on to say: that things may have changed, and that the reader should check. */
export const CAUTION =
  '\\b(?:may|might|could) (?:not |no longer )?(?:have changed|differ|be (?:different|accurate|reliable)|reflect|apply)|\\b(?:should|please) (?:be )?(?:check|confirm|verif)';
