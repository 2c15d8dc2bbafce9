import { withInfo } from '../documents/builders.ts';
import type { Block } from '../model/api.ts';
import type { Document } from '../model/document.ts';
import { CitetrailError } from '../model/error.ts';
import { defaultLimits, type Limits } from '../model/limits.ts';
import { phrase } from '../model/messages/phrase.ts';
import { isPdf } from '../pdf/signature.ts';
import { sourceOf } from '../request/blocks.ts';
import type { History } from '../request/history.ts';
import { withoutThinking } from '../request/thinking.ts';
import { englishNameOf, numberSources } from '../sources/numbering.ts';
import { fromBase64, toBase64 } from '../text/base64.ts';
import { sha256 } from '../text/sha256.ts';
import { megabytes } from '../text/sizes.ts';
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

type UploadOptions = CallOptions & { limits?: Partial<Limits> };

/** Sends text and PDF documents through the Files API. */
export async function uploadDocuments(
  client: Client,
  documents: readonly Document[],
  options: UploadOptions = {},
): Promise<Document[]> {
  const contents = documents.map(({ block, info }) => {
    if (block.type !== 'document' || !('data' in block.source)) return undefined;
    const { type, data } = block.source;
    const bytes = type === 'text' ? new TextEncoder().encode(data) : fromBase64(data);
    return { bytes, pdf: type !== 'text', name: block.title ?? info.name };
  });
  const ids = await store(client, contents, options);
  return documents.map((document, index) => (ids[index] ? asFile(document, ids[index]) : document));
}

/** The same history, with each of its uploads sent again from its copy if the server no longer has it. */
export async function renewUploads(
  client: Client,
  history: History,
  options: UploadOptions,
): Promise<History> {
  const copies = new Map(history.sources.map((source) => [englishNameOf(source), source.copy]));
  const uploads = numberSources(history).sources.filter(({ block }) => sourceOf(block).type === 'file');
  const contents = uploads.map((source) => {
    const copy = copies.get(englishNameOf(source));
    const bytes = copy === undefined ? undefined : fromBase64(copy);
    return bytes && { bytes, pdf: isPdf(bytes) };
  });
  const ids = await store(client, contents, options);
  const renewed = new Map<unknown, Block>(
    uploads.flatMap(({ block }, index) =>
      ids[index] && ids[index] !== sourceOf(block).file_id
        ? [[block, { ...block, type: 'document', source: { type: 'file', file_id: ids[index] } }]]
        : [],
    ),
  );
  const messages = history.messages.map((turn) =>
    typeof turn.content === 'string'
      ? turn
      : { ...turn, content: turn.content.map((block) => renewed.get(block) ?? block) },
  );
  return renewed.size ? { ...history, messages: withoutThinking(messages) } : history;
}

interface Upload {
  bytes: Uint8Array;
  pdf: boolean;
  name?: string;
}

/**
 * Gives the id of each content. Files are named by their hash, so the server's own list says what is there already:
 * no local record can go stale, or belong to another account.
 */
async function store(
  client: Client,
  contents: (Upload | undefined)[],
  { signal, limits }: UploadOptions,
): Promise<(string | undefined)[]> {
  const { files } = client;
  if (!files) {
    const next = phrase('claude.no-files-api.next');
    throw new CitetrailError('invalid-option', phrase('claude.no-files-api'), {
      next,
    });
  }
  const { uploadBytes } = { ...defaultLimits, ...limits };
  const wanted = await Promise.all(contents.map((each) => each && fileOf(each, uploadBytes)));
  const missing = new Map(wanted.flatMap((file) => (file ? [[file.name, file]] : [])));
  const ids = new Map<string, string>();
  const findStored = async (): Promise<void> => {
    for await (const stored of files.list({ limit: 1000 }, { signal })) {
      if (missing.get(stored.filename)?.size !== stored.size_bytes || expiresSoon(stored)) continue;
      ids.set(stored.filename, stored.id);
      missing.delete(stored.filename);
      if (!missing.size) return;
    }
  };
  await callApi(
    async () => {
      // A gateway may pass uploads on and yet have no list.
      if (missing.size)
        await findStored().catch((error) => [404, 405].includes(error?.status) || Promise.reject(error));
      for (const file of missing.values()) ids.set(file.name, (await files.upload({ file }, { signal })).id);
    },
    signal,
    client,
  );
  return wanted.map((file) => file && ids.get(file.name));
}

function expiresSoon({ expires_at: expiry }: StoredFile): boolean {
  return typeof expiry === 'string' && Date.parse(expiry) < Date.now() + MARGIN_MS;
}

async function fileOf({ bytes, pdf, name }: Upload, limit: number): Promise<File> {
  if (bytes.length > limit) {
    const message = phrase('claude.file-too-large', {
      name: name ?? phrase('claude.a-document'),
      megabytes: megabytes(limit),
    });
    throw new CitetrailError('too-large', message, { next: phrase('claude.file-too-large.next') });
  }
  const [extension, type] = pdf ? ['pdf', 'application/pdf'] : ['txt', 'text/plain'];
  return new File([bytes as Uint8Array<ArrayBuffer>], `citetrail-${await sha256(bytes)}.${extension}`, {
    type,
  });
}
