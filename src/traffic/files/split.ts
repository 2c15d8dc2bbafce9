import { defaultLimits } from '../../model/limits.ts';

/** The bytes of one JSON value, not yet parsed. Without `bytes`, it was over the size limit. */
export interface JsonSlice {
  /** Its line, or its place in the list, from 1. */
  number: number;
  bytes?: Buffer;
}

export interface Splitter {
  feed(chunk: Buffer): JsonSlice[];
  end(): JsonSlice[];
}

const [QUOTE, COMMA, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('",\\[]{}');

const isSpace = (byte: number | undefined): boolean =>
  byte === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09;

/** Gathers a piece that runs over several chunks. Past the limit it only counts. */
function gatherer(limit: number): { add(part: Buffer): void; take(): Buffer | undefined } {
  let parts: Buffer[] = [];
  let size = 0;
  return {
    add(part) {
      size += part.length;
      if (size > limit) parts = [];
      else if (part.length) parts.push(part);
    },
    take() {
      const bytes = size > limit ? undefined : parts.length === 1 ? parts[0] : Buffer.concat(parts);
      parts = [];
      size = 0;
      return bytes;
    },
  };
}

/** JSON Lines. Blank lines are counted and left out. */
export function lineSplitter(limit = defaultLimits.fileBytes): Splitter {
  const line = gatherer(limit);
  let number = 0;
  const feed = (chunk: Buffer): JsonSlice[] => {
    const pieces: JsonSlice[] = [];
    let start = 0;
    for (let end = chunk.indexOf(0x0a); end >= 0; end = chunk.indexOf(0x0a, start)) {
      line.add(chunk.subarray(start, end));
      const bytes = line.take();
      number++;
      if (!bytes?.every(isSpace)) pieces.push({ number, bytes });
      start = end + 1;
    }
    line.add(chunk.subarray(start));
    return pieces;
  };
  return { feed, end: () => feed(Buffer.from('\n')) };
}

/**
 * The elements of a JSON array, or pretty-printed values one after another. It only finds the borders: anything
 * but a separator lands in some piece, where the parser will judge it.
 */
export function valueSplitter(limit = defaultLimits.fileBytes): Splitter {
  const value = gatherer(limit);
  let number = 0;
  let depth = 0;
  let inList = false;
  let inValue = false;
  let inString = false;
  // A chunk can end between a backslash and the character that it escapes.
  let escaped = false;

  /** Where the string ends, or the chunk's length if it goes on. */
  function skipString(chunk: Buffer, from: number): number {
    const start = escaped ? from + 1 : from;
    for (let at = chunk.indexOf(0x22, start); ; at = chunk.indexOf(0x22, at + 1)) {
      const end = at < 0 ? chunk.length : at;
      let slashes = 0;
      while (end - slashes > start && chunk[end - slashes - 1] === BACKSLASH) slashes++;
      escaped = slashes % 2 === 1;
      inString = at < 0 || escaped;
      if (at < 0 || !escaped) return end;
    }
  }

  function take(): JsonSlice {
    inValue = false;
    return { number: ++number, bytes: value.take() };
  }

  return {
    feed(chunk) {
      const pieces: JsonSlice[] = [];
      let start = 0;
      for (let at = 0; at < chunk.length; at++) {
        if (inString) {
          at = skipString(chunk, at);
          continue;
        }
        const byte = chunk[at];
        const isBorder = inList ? byte === COMMA || byte === CLOSE_LIST : byte === OPEN_LIST;
        if (depth === 0 && isBorder) {
          if (inValue) {
            value.add(chunk.subarray(start, at));
            pieces.push(take());
          }
          inList = byte !== CLOSE_LIST;
        } else if (!isSpace(byte)) {
          if (!inValue) start = at;
          inValue = true;
          if (byte === QUOTE) inString = true;
          else if (byte === OPEN_OBJECT || byte === OPEN_LIST) depth++;
          else if ((byte === CLOSE_OBJECT || byte === CLOSE_LIST) && depth > 0 && --depth === 0) {
            value.add(chunk.subarray(start, at + 1));
            pieces.push(take());
          }
        }
      }
      if (inValue) value.add(chunk.subarray(start));
      return pieces;
    },
    end() {
      // A list that never closed may have lost elements. Its bracket, alone, gives the parser's own message.
      if (!inValue && inList) value.add(Buffer.from('['));
      return inValue || inList ? [take()] : [];
    },
  };
}
