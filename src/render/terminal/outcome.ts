import type { Outcome } from '../../model/report.ts';
import type { Palette } from './layout.ts';

/** Only `passed` gets a tick or the word OK. */
export const OUTCOME_LABELS: Record<Outcome, string> = {
  passed: '✓ OK',
  review: '! NEEDS REVIEW',
  failed: '✗ FAILED',
};

export function paintOutcome(outcome: Outcome, { bold, green, yellow, red }: Palette): string {
  return bold({ passed: green, review: yellow, failed: red }[outcome](OUTCOME_LABELS[outcome]));
}
