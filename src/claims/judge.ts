/**
 * Rules on the claims that the rules leave open, in one call. It returns one entry for each item, in order;
 * `undefined` leaves that claim as it was.
 */
export type Judge = (
  items: { claim: string; passages: string[] }[],
) => Promise<({ verdict: 'supported' | 'unsupported' | 'contradicted'; reason?: string } | undefined)[]>;
