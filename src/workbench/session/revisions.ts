/** Counts the changes to a session, and lets a page wait for the next one. */
export interface Revisions {
  readonly latest: number;
  readonly changedAt: number;
  /** Call it with every change. It returns the new revision. */
  next(): number;
  /** Resolves when there is a revision after `seen`, or when the time is up. */
  wait(seen: number, milliseconds: number): Promise<void>;
}

export function createRevisions(): Revisions {
  const waiting = new Set<() => void>();
  const revisions = {
    latest: 1,
    changedAt: Date.now(),
    next() {
      for (const wake of waiting) wake();
      revisions.changedAt = Date.now();
      return ++revisions.latest;
    },
    async wait(seen: number, milliseconds: number) {
      if (seen < revisions.latest) return;
      await new Promise<void>((resume) => {
        const wake = (): void => {
          clearTimeout(timer);
          waiting.delete(wake);
          resume();
        };
        const timer = setTimeout(wake, milliseconds);
        waiting.add(wake);
      });
    },
  };
  return revisions;
}
