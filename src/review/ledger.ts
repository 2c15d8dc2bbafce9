import type { Action, Decision, DecisionLine, Subject } from '../model/decision.ts';
import type { CheckedCitation } from '../model/report.ts';
import { canAccept, keyOf } from './subject.ts';

/**
 * The decisions in force, worked out from the lines of a file. Their order does not matter, so git may merge them in
 * any.
 */
export interface Ledger {
  readonly isEmpty: boolean;
  add(line: DecisionLine): void;
  /** The decisions with this key that were not undone, including those that were overruled. */
  history(key: string): Decision[];
  /**
   * Those that nobody has overruled, the most cautious first. There are several if people decided without seeing each
   * other.
   */
  standing(key: string): Decision[];
  /** An acceptance is void while one of the citations is out of place. */
  inForce(subject: Subject, citations: readonly Pick<CheckedCitation, 'position'>[]): Decision | undefined;
  /** The decisions in a scope that are about none of its subjects today, and that nobody has followed up. */
  lapsed(scope: string, subjects: readonly Subject[]): Decision[];
  /** The first standing decision of each subject, lapsed or not. */
  decisions(): Decision[];
}

const CAUTION: Record<Action, number> = { reject: 0, correct: 1, accept: 2 };

const cautiousFirst = (a: Decision, b: Decision): number =>
  CAUTION[a.action] - CAUTION[b.action] || Date.parse(b.at) - Date.parse(a.at) || (a.id < b.id ? -1 : 1);

/** People who had not seen each other's decisions came to different ones. */
export function isDisputed(standing: readonly Decision[]): boolean {
  return new Set(standing.map(({ action, correction }) => `${action} ${correction?.text}`)).size > 1;
}

export function createLedger(lines: Iterable<DecisionLine> = []): Ledger {
  // By id, since a merge can repeat a line.
  const byKey = new Map<string, Map<string, Decision>>();
  const keysIn = new Map<string, Set<string>>();
  const undone = new Set<string>();

  const history = (key: string): Decision[] =>
    [...(byKey.get(key)?.values() ?? [])].filter(({ id }) => !undone.has(id));
  const standing = (key: string): Decision[] => {
    const all = history(key);
    const replaced = new Set(all.flatMap(({ replaces = [] }) => replaces));
    return all.filter(({ id }) => !replaced.has(id)).sort(cautiousFirst);
  };
  const firstOfEach = (keys: Iterable<string>): Decision[] =>
    [...keys].flatMap((key) => standing(key)[0] ?? []);

  const ledger: Ledger = {
    get isEmpty() {
      return byKey.size === 0;
    },
    add(line) {
      if (line.action === 'undo') return void undone.add(line.undoes);
      const key = keyOf(line);
      byKey.set(key, (byKey.get(key) ?? new Map()).set(line.id, line));
      keysIn.set(line.scope, (keysIn.get(line.scope) ?? new Set<string>()).add(key));
    },
    history,
    standing,
    inForce(subject, citations) {
      const [first] = keysIn.has(subject.scope) ? standing(keyOf(subject)) : [];
      return first?.action === 'accept' && !canAccept(citations) ? undefined : first;
    },
    lapsed(scope, subjects) {
      const keys = [...(keysIn.get(scope) ?? [])];
      if (!keys.length) return [];
      const current = new Set(subjects.map(keyOf));
      const followed = new Set(keys.flatMap(history).flatMap(({ follows = [] }) => follows));
      return firstOfEach(keys.filter((key) => !current.has(key))).filter(({ id }) => !followed.has(id));
    },
    decisions: () => firstOfEach(byKey.keys()),
  };
  for (const line of lines) ledger.add(line);
  return ledger;
}
