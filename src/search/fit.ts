import type { Document } from '../model/document.ts';
import { defaultLimits, type Limits } from '../model/limits.ts';
import { sourceOf } from '../request/blocks.ts';
import { contextWindowOf, DEFAULT_MODEL, platformOf } from '../request/models.ts';
import { TOKENS_A_PAGE, tokensInContent } from '../request/size.ts';
import { sentContent } from '../sources/content.ts';
import type { IndexedFile } from './store.ts';

export type Size = IndexedFile['size'];

/** What decides how much a request holds. */
export interface Room {
  model?: string;
  params?: object;
  limits?: Partial<Limits>;
  /** Uploaded files take no room in the body. */
  upload?: boolean;
}

/** For loading a PDF that may be searched. The limit on pages is a request's, and a search sends only chunks. */
export const ANY_LENGTH = { pdfPages: Infinity };

/** Tokens are estimated on the low side, and thinking, the answer and a follow-up need room too. */
const SHARE_OF_WINDOW = 0.6;

export async function sizeOf({ block, info }: Document): Promise<Size> {
  const isFile = sourceOf({ ...block }).type === 'base64' || info.copy;
  const { pdf, body } = isFile ? await sentContent({ ...block }, info.copy) : {};
  const pages = pdf?.pageCount ?? 0;
  const tokens = tokensInContent(block) + (pdf ? pages * TOKENS_A_PAGE : tokensInContent(body?.text()));
  return { tokens, pages, bytes: Buffer.byteLength(JSON.stringify(block)) };
}

/** Gives a function that takes the size of each document in turn, and says whether all so far fit in one request. */
export function tally({ model, params, limits: own, upload }: Room): (size: Size) => boolean {
  const limits = { ...defaultLimits, ...own };
  const request = { model: DEFAULT_MODEL, ...params, ...(model && { model }) };
  const window = contextWindowOf(request, limits);
  const bytes = {
    anthropic: limits.requestBytes,
    bedrock: limits.bedrockRequestBytes,
    vertex: limits.vertexRequestBytes,
  };
  const left = {
    tokens: window * SHARE_OF_WINDOW,
    pages: window < 1e6 ? limits.smallContextPdfPages : limits.pdfPages,
    bytes: upload ? Infinity : bytes[platformOf(request)] * 0.95,
  };
  return (size) => {
    for (const measure of ['tokens', 'pages', 'bytes'] as const) left[measure] -= size[measure];
    return Object.values(left).every((room) => room >= 0);
  };
}

export async function fitsOneRequest(documents: readonly Document[], room: Room): Promise<boolean> {
  const fits = tally(room);
  for (const document of documents) if (!fits(await sizeOf(document))) return false;
  return true;
}
