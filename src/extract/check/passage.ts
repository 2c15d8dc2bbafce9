import type { Evidence } from '../../support/claim.ts';
import { passageOf } from '../../support/premise.ts';

const known = new WeakMap<Evidence, string>();

/** A quote with its header or lead-in. It is cached, since finding a row's header is slow and every cell needs it. */
export function wholePassage(evidence: Evidence): string {
  const passage = known.get(evidence) ?? passageOf(evidence);
  known.set(evidence, passage);
  return passage;
}
