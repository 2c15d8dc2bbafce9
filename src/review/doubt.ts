/** How doubtful each status of a claim or a field is. The queue shows the highest first, and 0 is a pass. */
export const DOUBT: ReadonlyMap<string, number> = new Map([
  ['consistent', 0],
  ['supported', 0],
  ['found', 0],
  ['abstention', 0],
  ['not-stated', 0],
  ['no-claim', 0],
  ['unchecked', 1],
  ['missing', 2],
  ['uncited', 3],
  ['weak', 4],
  ['unsupported', 4],
  ['invalid', 4],
  ['contradicted', 5],
  ['conflicting', 5],
]);

/** A quote that is out of place is more doubtful than any status. */
export const MISPLACED = 6;
