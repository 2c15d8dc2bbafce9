import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import { openPdf } from '../pdf/pdf.ts';
import { isPdf } from '../pdf/signature.ts';
import { sha256 } from '../text/sha256.ts';
import type { Content } from './body.ts';
import { pdfBody } from './pdf-body.ts';
import { textBody } from './text-body.ts';

const CACHE_FILES = 128;
const CACHE_BYTES = 48 * 1024 * 1024;

/** Logs and suites send the same PDF again and again. Keyed by its base64, or by the hash of its bytes. */
const recent = new Map<string, { content: Promise<Content>; size: number }>();

export async function openFile(file: Uint8Array | string): Promise<Content> {
  const key = typeof file === 'string' ? file : await sha256(file);
  const entry = recent.get(key) ?? { content: open(file, key), size: file.length };
  recent.delete(key);
  recent.set(key, entry);
  let size = [...recent.values()].reduce((sum, each) => sum + each.size, 0);
  for (const [oldest, each] of recent) {
    if (oldest === key || (size <= CACHE_BYTES && recent.size <= CACHE_FILES)) break;
    recent.delete(oldest);
    size -= each.size;
  }
  return entry.content;
}

async function open(file: Uint8Array | string, key: string): Promise<Content> {
  let hash: string | null = null;
  try {
    // Bytes are copied, because the cache outlives the caller's buffer.
    const bytes = typeof file === 'string' ? await decodeBase64(file) : new Uint8Array(file);
    hash = typeof file === 'string' ? await sha256(bytes) : key;
    if (!isPdf(bytes))
      return { sha256: hash, body: textBody((await import('../text/bytes.ts')).decodeText(bytes)) };
    const pdf = await openPdf(bytes);
    return { sha256: hash, body: pdfBody(pdf), pdf };
  } catch (problem) {
    if (problem instanceof CitetrailError) return { sha256: hash, problem };
    throw problem;
  }
}

async function decodeBase64(data: string): Promise<Uint8Array> {
  const { fromBase64 } = await import('../text/base64.ts');
  try {
    return fromBase64(data.includes('\n') ? data.replace(/\s+/g, '') : data);
  } catch (cause) {
    throw new CitetrailError('invalid-base64', phrase('sources.not-base64'), {
      next: phrase('sources.give-copy', { index: 'N' }),
      cause,
    });
  }
}
