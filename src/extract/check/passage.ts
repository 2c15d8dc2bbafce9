import type { Evidence } from '../../support/claim.ts';
import { passageOf } from '../../support/premise.ts';

const known = new WeakMap<Evidence, string>();

/** A quote as a whole thought. Finding a row's header takes a while, and every cell of the row asks for it. */
export function wholePassage(evidence: Evidence): string {
  const passage = known.get(evidence) ?? passageOf(evidence);
  known.set(evidence, passage);
  return passage;
}
