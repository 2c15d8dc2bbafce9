import { type Claim, isInPlace, type Report } from './report.ts';

export interface Count {
  passed: number;
  total: number;
}

export function isFactual({ status }: Pick<Claim, 'status'>): boolean {
  return status !== 'no-claim' && status !== 'abstention';
}

export function isBacked({ status }: Pick<Claim, 'status'>): boolean {
  return status === 'consistent' || status === 'supported';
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

/** Factual sentences that carry a citation. */
export function coverage({ claims }: Pick<Report, 'claims'>): Count {
  const factual = claims.filter(isFactual);
  return { passed: factual.filter((claim) => claim.status !== 'uncited').length, total: factual.length };
}
