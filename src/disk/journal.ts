import { closeSync, fsyncSync, ftruncateSync, openSync, readSync, writeFileSync } from 'node:fs';
import { isRecord } from '../model/api.ts';
import { tryJson } from '../text/json.ts';
import { fileError, readChunks } from './read.ts';

/** Where an entry is in its file, in bytes. */
export interface JournalPlace {
  start: number;
  length: number;
}

/** A JSON Lines file that only grows. Entries stay on disk, and are read back by their place. */
export interface Journal<T> {
  append(entry: T): JournalPlace;
  read(place: JournalPlace): T;
  /** What was appended outlives the process in any case. After this it outlives a power cut too. */
  flush(): void;
  close(): void;
}

/** Shows `visit` the entries that are already there. A last line that a kill cut short is removed. */
export async function openJournal<T>(
  path: string,
  visit: (entry: T, place: JournalPlace) => void = () => {},
): Promise<Journal<T>> {
  const attempt = <R>(action: () => R): R => {
    try {
      return action();
    } catch (error) {
      throw fileError(path, error);
    }
  };
  const descriptor = attempt(() => openSync(path, 'a+', 0o600));
  const textAt = ({ start, length }: JournalPlace): string => {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.toString('utf8', 0, readSync(descriptor, bytes, 0, length, start));
  };

  let size = 0;
  try {
    let offset = 0;
    for await (const chunk of readChunks(path)) {
      for (let end = chunk.indexOf(0x0a); end >= 0; end = chunk.indexOf(0x0a, end + 1)) {
        const place = { start: size, length: offset + end - size };
        const entry = tryJson(textAt(place));
        if (isRecord(entry)) visit(entry as T, place);
        size = offset + end + 1;
      }
      offset += chunk.length;
    }
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }

  let torn = true;
  return {
    append(entry) {
      const line = Buffer.from(`${JSON.stringify(entry)}\n`);
      attempt(() => {
        if (torn) ftruncateSync(descriptor, size);
        // A full disk can leave half a line too.
        torn = true;
        writeFileSync(descriptor, line);
        torn = false;
      });
      size += line.length;
      return { start: size - line.length, length: line.length - 1 };
    },
    read: (place) => attempt(() => JSON.parse(textAt(place))),
    flush: () => attempt(() => fsyncSync(descriptor)),
    close: () => closeSync(descriptor),
  };
}
