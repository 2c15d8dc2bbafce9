// Every figure goes through the public `verify`, as a user's answer would.
import { type Claim, type ClaimStatus, verify } from '../src/index.ts';
import { exchange, quoting, says, textDoc } from '../test/exchanges.ts';

/** The claim as one cited block, with each piece of evidence quoted from one document. */
export async function claimsOf(claim: string, evidence: string[]): Promise<Claim[]> {
  const text = evidence.join('\n');
  return (await verify(exchange([textDoc(text)], [says(claim, quoting(text, text))]))).claims;
}

const WORST_FIRST: ClaimStatus[] = [
  'contradicted',
  'weak',
  'uncited',
  'unchecked',
  'abstention',
  'consistent',
];

/** A row of several sentences is as good as its worst. */
export function statusOf(claims: Claim[]): ClaimStatus {
  return WORST_FIRST.find((status) => claims.some((claim) => claim.status === status)) ?? 'no-claim';
}

export async function uncitedClaimsOf(answer: string): Promise<Claim[]> {
  return (await verify(exchange([textDoc('(no text)')], [says(answer)]))).claims;
}

/** The mean of the two classes' recalls, in percent. */
export function balancedAccuracy(results: { truth: boolean; guess: boolean }[]): number {
  const recall = (truth: boolean) => {
    const own = results.filter((each) => each.truth === truth);
    return own.filter((each) => each.guess === truth).length / own.length;
  };
  return 50 * (recall(true) + recall(false));
}
