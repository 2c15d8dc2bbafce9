import type { Claim, Outcome } from '../model/report.ts';
import type { Severity } from '../model/rules/rule.ts';

/** `unchecked` is neither a pass nor a failure. */
export type Tone = 'good' | 'warning' | 'error' | 'unchecked';

/** Each tone has a sign, so that colour is never the only difference. */
export const SIGNS: Record<Tone, string> = { good: '✓', warning: '!', error: '✕', unchecked: '?' };

export const OUTCOME_TONES: Record<Outcome, Tone> = { passed: 'good', review: 'warning', failed: 'error' };

export const toneOf = (severity: Severity): Tone => (severity === 'note' ? 'unchecked' : severity);

export function claimTone({ status, decision }: Claim): Tone {
  if (decision) return decision.action === 'accept' ? 'good' : 'error';
  if (status === 'contradicted') return 'error';
  if (status === 'weak' || status === 'uncited') return 'warning';
  return status === 'consistent' || status === 'supported' ? 'good' : 'unchecked';
}

/** A word or two, with a sign and a colour. */
export interface Badge {
  tone: Tone;
  text: string;
}
