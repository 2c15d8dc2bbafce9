import { isAccepted } from './decision.ts';
import { type Claim, isInPlace, type Report } from './report.ts';

export interface Count {
  passed: number;
  total: number;
}

export function isFactual({ status }: Pick<Claim, 'status'>): boolean {
  return status !== 'no-claim' && status !== 'abstention';
}

export function isBacked(claim: Pick<Claim, 'status' | 'decision'>): boolean {
  return claim.decision ? isAccepted(claim) : claim.status === 'consistent' || claim.status === 'supported';
}

/** Cited factual sentences that their passages show. One that could not be checked has not passed. */
export function support({ claims }: Pick<Report, 'claims'>): Count {
  const cited = claims.filter((claim) => isFactual(claim) && claim.status !== 'uncited');
  return { passed: cited.filter(isBacked).length, total: cited.length };
}

/** Citations that lead back to their source. One that could not be checked has not passed. */
export function traceability({ citations }: Pick<Report, 'citations'>): Count {
  return { passed: citations.filter(isInPlace).length, total: citations.length };
}

/** Factual sentences that carry a citation, or that a person accepted without one. */
export function coverage({ claims }: Pick<Report, 'claims'>): Count {
  const factual = claims.filter(isFactual);
  const covered = factual.filter((claim) => claim.status !== 'uncited' || isAccepted(claim));
  return { passed: covered.length, total: factual.length };
}
