import { withInfo } from '../documents/builders.ts';
import type { Document } from '../model/document.ts';
import { CitetrailError } from '../model/error.ts';
import { defaultLimits, type Limits } from '../model/limits.ts';
import { fromBase64, toBase64 } from '../text/base64.ts';
import { sha256 } from '../text/sha256.ts';
import type { CallOptions, Client, StoredFile } from './client.ts';
import { callApi } from './errors.ts';

/** A file that expires sooner than this may be gone before a follow-up. */
const MARGIN_MS = 60 * 60 * 1000;

/** The document as a `file` source that keeps its content for checking. Blocks and search results stay inline. */
export function asFile(document: Document, id: string): Document {
  const { block, info } = document;
  if (block.type !== 'document' || !('data' in block.source)) return document;
  const { type, data } = block.source;
  const copy = type === 'text' ? toBase64(new TextEncoder().encode(data)) : data;
  return withInfo({ block: { ...block, source: { type: 'file', file_id: id } }, info }, { copy });
}

/**
 * Sends text and PDF documents through the Files API. Each file is named by its hash, so the server's own list says
 * what is there already: no local record can go stale, or belong to another account.
 */
export async function uploadDocuments(
  client: Client,
  documents: readonly Document[],
  { signal, limits }: CallOptions & { limits?: Partial<Limits> } = {},
): Promise<Document[]> {
  const { files } = client;
  if (!files) {
    throw new CitetrailError(
      'invalid-option',
      'This client has no Files API. Bedrock and Vertex have none.',
      {
        next: 'Send the documents in the request, without `upload`.',
      },
    );
  }
  const wanted = await Promise.all(documents.map((each) => fileOf(each, { ...defaultLimits, ...limits })));
  const missing = new Map(wanted.flatMap((file) => (file ? [[file.name, file]] : [])));
  const ids = new Map<string, string>();
  await callApi(async () => {
    for await (const stored of missing.size ? files.list({ limit: 1000 }, { signal }) : []) {
      if (missing.get(stored.filename)?.size !== stored.size_bytes || expiresSoon(stored)) continue;
      ids.set(stored.filename, stored.id);
      missing.delete(stored.filename);
      if (!missing.size) break;
    }
    for (const file of missing.values()) ids.set(file.name, (await files.upload({ file }, { signal })).id);
  }, signal);
  return documents.map((document, index) => {
    const id = ids.get(wanted[index]?.name ?? '');
    return id ? asFile(document, id) : document;
  });
}

function expiresSoon({ expires_at: expiry }: StoredFile): boolean {
  return typeof expiry === 'string' && Date.parse(expiry) < Date.now() + MARGIN_MS;
}

async function fileOf({ block, info }: Document, { uploadBytes }: Limits): Promise<File | undefined> {
  if (block.type !== 'document' || !('data' in block.source)) return undefined;
  const { type, data, media_type } = block.source;
  const bytes = type === 'text' ? new TextEncoder().encode(data) : fromBase64(data);
  if (bytes.length > uploadBytes) {
    const name = block.title ?? info.name ?? 'A document';
    throw new CitetrailError(
      'too-large',
      `${name} is over the ${uploadBytes / 2 ** 20} MB that a file may hold.`,
      {
        next: 'Split it into smaller parts.',
      },
    );
  }
  const name = `citetrail-${await sha256(bytes)}.${type === 'text' ? 'txt' : 'pdf'}`;
  return new File([bytes as Uint8Array<ArrayBuffer>], name, { type: media_type });
}
