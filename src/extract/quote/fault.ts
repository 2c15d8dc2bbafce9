import type { FieldStatus } from '../../model/field.ts';

export interface Fault {
  status: Exclude<FieldStatus, 'found' | 'not-stated'>;
  /** Goes on from the value: `"900" is not in its quote.` */
  problem: string;
}

/** How a value stands to its quote. */
export type Holding = { inferred: boolean } | Fault;

export const unsupported = (problem: string): Fault => ({ status: 'unsupported', problem });

export const ABSENT: Fault = { status: 'unsupported', problem: 'is not in its quote.' };
export const OPPOSITE: Fault = { status: 'unsupported', problem: 'is not what its quote says.' };

export const misplaced = (rival: string): Fault => ({
  status: 'conflicting',
  problem: `is in its quote as something else. For this field the quote has "${rival}".`,
});
