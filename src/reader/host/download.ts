import { createHash } from 'node:crypto';
import {
  createReadStream,
  createWriteStream,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { EnvHttpProxyAgent, fetch } from 'undici';
import { CitetrailError, wordingOf } from '../../model/error.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import type { FILES, ModelSource } from '../catalogue.ts';

type OnBytes = (done: number, total: number) => void;

/** A connection that is silent for this long is given up, and the download goes on from where it got to. */
const SILENCE = 60_000;
const PROGRESS_EVERY = 200;
const NEXT = phrase('reader.not-fetched.next');

/** Puts one file of a model at `path`, unless it is there already. */
export async function fetchFile(
  source: ModelSource,
  file: (typeof FILES)[number],
  path: string,
  onBytes?: OnBytes,
): Promise<void> {
  const checksum = source.sha256?.[file];
  const isSound = async (candidate: string): Promise<boolean> =>
    !checksum || (await sha256Of(candidate)) === checksum;
  if (existsSync(path) && (await isSound(path))) return;
  const fail = (problem: Phrase, next = NEXT): never => {
    throw new CitetrailError('reader-failed', phrase('reader.not-fetched', { model: source.name, problem }), {
      next,
    });
  };
  if (/^(?:1|true|yes|on)$/i.test(process.env.HF_HUB_OFFLINE ?? ''))
    fail(phrase('reader.offline'), phrase('reader.offline.next'));

  const endpoint = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
  const partial = `${path}.partial`;
  mkdirSync(dirname(path), { recursive: true });
  for (let reached = -1, isDone = false; !isDone; ) {
    const start = sizeOf(partial);
    try {
      await append(`${endpoint}/${source.name}/resolve/${source.revision}/${file}`, partial, start, onBytes);
      isDone = true;
    } catch (error) {
      // A broken connection is tried again for as long as each try gets further.
      if (sizeOf(partial) <= Math.max(start, reached))
        fail(phrase('reader.file-failed', { file, problem: wordingOf(Object(error).cause ?? error) }));
      reached = sizeOf(partial);
    }
  }
  if (!(await isSound(partial))) {
    rmSync(partial);
    fail(phrase('reader.checksum', { file }), phrase('reader.checksum.next'));
  }
  renameSync(partial, path);
}

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

async function append(url: string, path: string, start: number, onBytes?: OnBytes): Promise<void> {
  const response = await fetch(url, {
    headers: { 'accept-encoding': 'identity', ...(start > 0 && { range: `bytes=${start}-` }) },
    dispatcher: new EnvHttpProxyAgent({ headersTimeout: SILENCE, bodyTimeout: SILENCE }),
  });
  // An earlier run was stopped after the last byte.
  if (response.status === 416) return;
  if (!response.ok || !response.body)
    throw new CitetrailError('reader-failed', phrase('reader.hub-status', { status: response.status }), {
      next: NEXT,
    });
  // A server that ignores the range sends the whole file.
  let done = response.status === 206 ? start : 0;
  const total = done + Number(response.headers.get('content-length'));
  let reported = 0;
  await pipeline(
    response.body,
    async function* (chunks: AsyncIterable<Uint8Array>) {
      for await (const chunk of chunks) {
        done += chunk.length;
        if (Date.now() > reported + PROGRESS_EVERY || done === total) {
          reported = Date.now();
          onBytes?.(done, Math.max(done, total));
        }
        yield chunk;
      }
    },
    createWriteStream(path, { flags: done ? 'a' : 'w' }),
  );
}

async function sha256Of(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest('hex');
}
