import { type Block, continuesThread } from '../model/api.ts';
import type { Document, SourceInfo } from '../model/document.ts';
import { CitetrailError } from '../model/error.ts';
import type { Exchange } from '../model/exchange.ts';
import { phrase, type Wording } from '../model/messages/phrase.ts';
import type { ReportSource } from '../model/report.ts';
import type { Content } from './body.ts';
import { blockContent, fileContent, sentContent, textContent } from './content.ts';
import { type NumberedSource, numberSources, sourceName, type WebResult } from './numbering.ts';

/** A document's text, its blocks' texts, the bytes of a PDF or text file, or a loaded Document. */
export type LocalCopy = string | readonly string[] | Uint8Array | Document;

export interface Source extends NumberedSource, Content {
  /** Its index in `Report.sources`. */
  ordinal: number;
  title: string | null;
  info: SourceInfo;
  /** A local copy stands in for what was sent. */
  replaced: boolean;
}

export interface Sources {
  all: Source[];
  webResults: WebResult[];
  /** The request goes on with a thread, so only the server has the earlier turns and their sources. */
  isPartial: boolean;
}

const UNOPENED: Content = { sha256: null };

/**
 * Numbers every source of an exchange, and opens those that are needed. `copies` are by document index, and win over
 * what was sent.
 */
export async function openSources(
  { request, sources: known = [] }: Pick<Exchange, 'request' | 'sources'>,
  response: readonly Block[] = [],
  copies: Record<number, LocalCopy> = {},
  isNeeded: (block: NumberedSource['block']) => boolean = () => true,
): Promise<Sources> {
  const { sources, webResults } = numberSources(request, response);
  for (const index of Object.keys(copies)) {
    if (sources.some((each) => each.kind === 'document' && `${each.index}` === index)) continue;
    throw new CitetrailError('invalid-option', phrase('sources.no-such-document', { index }), {
      next: phrase('sources.no-such-document.next'),
    });
  }
  const infos = new Map(known.map((each) => [`${each.kind}${each.index}`, each]));
  const all: Source[] = [];
  // One at a time, and member by member: with thousands of sources, waiting promises and spreads took most of the time.
  for (const { kind, index, block, path, turn, fetchedFrom } of sources) {
    const copy = kind === 'document' ? copies[index] : undefined;
    const stored: SourceInfo = infos.get(`${kind}${index}`) ?? {};
    const replaced = copy !== undefined;
    const { sha256, body, pdf, problem } = isNeeded(block)
      ? await (replaced ? copyContent(copy) : sentContent(block, stored.copy))
      : UNOPENED;
    // The stored map describes the old version, so only the id is kept.
    const info = replaced ? { id: stored.id, ...(isDocument(copy) && copy.info) } : stored;
    const title = typeof block.title === 'string' ? block.title : null;
    const ordinal = all.length;
    all.push({
      kind,
      index,
      block,
      path,
      turn,
      fetchedFrom,
      ordinal,
      title,
      replaced,
      info,
      sha256,
      body,
      pdf,
      problem,
    });
  }
  return { all, webResults, isPartial: continuesThread(request) };
}

function isDocument(copy: LocalCopy): copy is Document {
  return typeof copy === 'object' && 'block' in copy;
}

function copyContent(copy: LocalCopy): Promise<Content> {
  if (typeof copy === 'string') return textContent(copy);
  if (isDocument(copy)) return sentContent({ ...copy.block }, copy.info.copy);
  return ArrayBuffer.isView(copy) ? fileContent(copy) : blockContent(copy);
}

export function urlOf({ block, fetchedFrom }: Source): string | undefined {
  const url = fetchedFrom ?? (typeof block.source === 'string' ? block.source : Object(block.source).url);
  return typeof url === 'string' ? url : undefined;
}

/** What a reader knows the source by. */
export function titleOf(source: Source): Wording {
  return source.title ?? source.info.name ?? urlOf(source) ?? sourceName(source);
}

export function describeSource(source: Source): ReportSource {
  const { kind, index, title, path, sha256, body } = source;
  const { id, name, uncitablePages } = source.info;
  return { kind, index, unit: body?.unit, title, path, sha256, id, name, url: urlOf(source), uncitablePages };
}
