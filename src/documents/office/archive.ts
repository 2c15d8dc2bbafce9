import { posix } from 'node:path';
import { crc32, inflateRawSync } from 'node:zlib';
import yauzl, { type Entry } from 'yauzl';
import { pastLimit } from '../../disk/read.ts';
import { CitetrailError } from '../../model/error.ts';
import type { Limits } from '../../model/limits.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { decodeText, streamDecoder } from '../../text/bytes.ts';
import { megabytes } from '../../text/sizes.ts';
import { attribute, type Element } from '../conversion/markup.ts';
import { damagedDocument } from '../conversion/refusals.ts';
import { type Shortcut, withShortcut } from './shortcut.ts';
import { xmlReader } from './xml.ts';

interface Relation {
  id: string;
  /** The last word of its type, such as `styles` or `worksheet`. */
  type: string;
  part: string;
}

/** A Word, Excel or PowerPoint file: a zip of XML parts that point to each other. */
export interface Archive {
  main: string;
  /** What the main part points to. */
  relations: Relation[];
  relationsOf(part: string): Promise<Relation[]>;
  /** Streams a part, and calls `visit` with each outermost element that has one of `names`. */
  read(
    part: string,
    names: readonly string[],
    visit: (element: Element) => void,
    shortcut?: Shortcut,
  ): Promise<void>;
  /** Those elements of one part. */
  elements(part: string, ...names: string[]): Promise<Element[]>;
  /** Those elements from every related part of one type. */
  collect(type: string, ...names: string[]): Promise<Element[]>;
}

/**
 * The most that a part may expand. Real parts expand 10 to 50 times, and a zip bomb about 1,000. Small parts are
 * exempt.
 */
const RATIO = 200;
const SMALL_PART = 32 * 2 ** 20;
const ENTRIES = 50_000;
const AT_ONCE = 16 * 2 ** 20;
const DEFLATE = 8;

export async function openArchive(bytes: Uint8Array, limits: Limits): Promise<Archive> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const zip = await orDamaged(() => yauzl.fromBufferPromise(buffer));
  if (zip.entryCount > ENTRIES)
    throw pastLimit(phrase('documents.office.too-many-parts', { limit: ENTRIES }));
  const entries = new Map<string, Entry>();
  await orDamaged(async () => {
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
  });

  /** The text of a part. A stream costs more than inflating a small part at once. */
  async function* textOf(entry: Entry): AsyncGenerator<string> {
    const { compressionMethod, compressedSize, uncompressedSize: size } = entry;
    let checksum = 0;
    if (compressionMethod === DEFLATE && size <= AT_ONCE) {
      const { fileDataStart: start } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
      const room = { chunkSize: size + 64, maxOutputLength: size || 1 };
      const whole = inflateRawSync(buffer.subarray(start, start + compressedSize), room);
      checksum = crc32(whole);
      yield decodeText(whole);
    } else {
      const decode = streamDecoder();
      for await (const chunk of await zip.openReadStreamPromise(entry)) {
        checksum = crc32(chunk, checksum);
        yield decode(chunk);
      }
    }
    if (checksum !== entry.crc32) throw new Error(`The checksum of ${entry.fileName} is wrong.`);
  }

  // Added up at each read, because many sheets may point to one part.
  let unpacked = 0;
  const read: Archive['read'] = async (part, names, visit, shortcut) => {
    const entry = entries.get(part.toLowerCase());
    if (!entry) throw damagedDocument(phrase('documents.office.no-part', { part }));
    const size = entry.uncompressedSize;
    unpacked += size;
    if (unpacked > limits.unpackedBytes) {
      throw pastLimit(
        phrase('documents.office.unpacked-too-large', { limit: megabytes(limits.unpackedBytes) }),
      );
    }
    if (size > SMALL_PART && size > entry.compressedSize * RATIO) {
      throw pastLimit(phrase('documents.office.overpacked', { size: megabytes(size), ratio: RATIO }));
    }
    const parser = xmlReader(names, limits, visit);
    const reader = shortcut ? withShortcut(parser, shortcut) : parser;
    await orDamaged(async () => {
      for await (const text of textOf(entry)) reader.write(text);
      reader.end();
    });
  };

  const relationsOf = async (part: string): Promise<Relation[]> => {
    const { dir, base } = posix.parse(part);
    const path = posix.join(dir, '_rels', `${base}.rels`);
    const relations: Relation[] = [];
    if (!entries.has(path.toLowerCase())) return relations;
    await read(path, ['Relationship'], (element) => {
      const [id = '', type = '', target = ''] = ['Id', 'Type', 'Target'].map((key) =>
        attribute(element, key),
      );
      relations.push({ id, type: posix.basename(type), part: posix.resolve('/', dir, target).slice(1) });
    });
    return relations;
  };

  const main = (await relationsOf('')).find(({ type }) => type === 'officeDocument')?.part;
  if (!main) throw damagedDocument(phrase('documents.office.other-zip'));
  const relations = await relationsOf(main);
  const elements: Archive['elements'] = async (part, ...names) => {
    const found: Element[] = [];
    await read(part, names, (element) => found.push(element));
    return found;
  };
  const collect: Archive['collect'] = async (type, ...names) => {
    const found: Element[][] = [];
    for (const { part } of relations.filter((each) => each.type === type))
      found.push(await elements(part, ...names));
    return found.flat();
  };
  return { main, relations, relationsOf, read, elements, collect };
}

async function orDamaged<T>(action: () => Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    // The program that saved the file chose its encoding, so --encoding is no help.
    throw error instanceof CitetrailError && error.code !== 'invalid-encoding'
      ? error
      : damagedDocument(phrase('documents.office.damaged'), error);
  }
}
