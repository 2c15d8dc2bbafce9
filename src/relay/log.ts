/** The events of one answer, already framed, for any number of readers. Each has its place, from 0. */
export interface EventLog {
  /** The place of the oldest event that is still held, and of the next to come. */
  readonly first: number;
  readonly next: number;
  readonly ended: boolean;
  add(frame: Uint8Array): void;
  end(): void;
  at(place: number): Uint8Array | undefined;
  /** Resolves when an event is added or the log ends. */
  changed(): Promise<void>;
}

/** Past `maxBytes` the oldest events are dropped. The newest is always held. */
export function createLog(maxBytes: number): EventLog {
  const frames = new Map<number, Uint8Array>();
  let bytes = 0;
  let waiting: (() => void)[] = [];
  const wake = (): void => {
    for (const resume of waiting) resume();
    waiting = [];
  };
  const log = {
    first: 0,
    next: 0,
    ended: false,
    add(frame: Uint8Array) {
      // Trimmed before adding, so that a large report does not push out the text that a reader has yet to get.
      while (bytes > maxBytes) {
        bytes -= frames.get(log.first)?.length ?? 0;
        frames.delete(log.first++);
      }
      frames.set(log.next++, frame);
      bytes += frame.length;
      wake();
    },
    end() {
      log.ended = true;
      wake();
    },
    at: (place: number) => frames.get(place),
    changed: () => new Promise<void>((resume) => waiting.push(resume)),
  };
  return log;
}
