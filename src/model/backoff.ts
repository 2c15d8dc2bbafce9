export interface Backoff {
  /** The first pause. Each later one is half as long again. */
  firstMs?: number;
  longestMs?: number;
  signal?: AbortSignal;
}

/** Waits before trying again. `attempt` counts from 0. */
export function backOff(
  attempt: number,
  { firstMs = 250, longestMs = 60_000, signal }: Backoff = {},
): Promise<void> {
  return sleep(Math.min(firstMs * 1.5 ** attempt, longestMs), signal);
}

/** An abort ends the wait, and rejects with its reason. */
export async function sleep(milliseconds: number, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  await new Promise<void>((resume) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resume();
    };
    const timer = setTimeout(end, milliseconds);
    signal?.addEventListener('abort', end);
  });
  signal?.throwIfAborted();
}
