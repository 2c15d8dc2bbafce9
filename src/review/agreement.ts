import type { Decision } from '../model/decision.ts';
import type { Report } from '../model/report.ts';
import type { Agreement } from '../model/summary.ts';
import { DOUBT } from './doubt.ts';
import type { Ledger } from './ledger.ts';
import { claimSubject, keyOf } from './subject.ts';

type Vote = Pick<Decision, 'kind' | 'status' | 'action'>;

/** The z-score of a 95% interval. */
const Z = 1.959964;

/** Wilson's score interval, which stays accurate for few cases and for shares near 0 or 1. */
export function interval(count: number, total: number): [number, number] {
  const centre = (count + Z ** 2 / 2) / (total + Z ** 2);
  const half = (Z * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4)) / (total + Z ** 2);
  return [count ? centre - half : 0, count < total ? centre + half : 1];
}

/** For each status that the checker gave, what people made of it. The statuses that pass come first. */
export function agreementOf(decisions: Iterable<Vote>): Agreement[] {
  const groups = new Map<string, Pick<Agreement, 'kind' | 'status' | 'decided' | 'accepted'>>();
  for (const { kind, status, action } of decisions) {
    const group = groups.get(kind + status) ?? { kind, status, decided: 0, accepted: 0 };
    groups.set(kind + status, group);
    group.decided++;
    group.accepted += Number(action === 'accept');
  }
  const rows = Array.from(groups.values(), (group): Agreement => {
    const { status, decided, accepted } = group;
    const doubt = DOUBT.get(status);
    // Where the checker had no opinion, there is none to agree with.
    if (doubt === undefined || status === 'unchecked') return { ...group, agreed: null, interval: null };
    const agreed = doubt ? decided - accepted : accepted;
    return { ...group, agreed, interval: interval(agreed, decided) };
  });
  const order = [...DOUBT.keys()];
  return rows.sort(
    (a, b) => a.kind.localeCompare(b.kind) || order.indexOf(a.status) - order.indexOf(b.status),
  );
}

/** Counts a ledger's decisions, and those that reports carry. A claim that many answers share counts once. */
export function createPoll(ledger: Ledger): {
  add(report: Report): void;
  agreement(): Agreement[] | undefined;
} {
  const votes = new Map<string, Vote>(ledger.decisions().map((each) => [keyOf(each), each]));
  return {
    add(report) {
      for (const claim of report.claims) {
        if (!claim.decision) continue;
        const key = keyOf(claimSubject(report, claim));
        if (!votes.has(key))
          votes.set(key, { kind: 'claim', status: claim.status, action: claim.decision.action });
      }
    },
    agreement: () => (votes.size ? agreementOf(votes.values()) : undefined),
  };
}
