import { expect, test } from 'vitest';
import { isTrue, readPairs } from '../eval/pairs.ts';
import { claimsOf, statusOf } from '../eval/verdicts.ts';

test.each(['english', 'chinese'])(
  'the %s pairs: 95%% of each status, and no true claim accused',
  async (name) => {
    const results = [];
    for (const pair of readPairs(name))
      results.push({ ...pair, status: statusOf(await claimsOf(pair.claim, pair.evidence)) });
    expect(results.filter((each) => isTrue(each) && each.status === 'contradicted')).toEqual([]);
    for (const status of ['consistent', 'contradicted', 'weak']) {
      const wanted = results.filter((each) => each.want === status);
      expect(wanted.filter((each) => each.status === status).length / wanted.length).toBeGreaterThanOrEqual(
        0.95,
      );
    }
  },
);
