import { type ApiRequest, continuesThread, isRecord } from '../model/api.ts';
import { CitetrailError } from '../model/error.ts';
import type { Exchange } from '../model/exchange.ts';
import { applySeverities, type Finding, type SeverityOptions } from '../model/finding.ts';
import { defaultLimits, type Limits } from '../model/limits.ts';
import { phrase } from '../model/messages/phrase.ts';
import { openSources, type Sources } from '../sources/open.ts';
import { blocksOf, type JsonMembers, replayedCitations, sourceOf } from './blocks.ts';
import { checkCitations } from './checks/citations.ts';
import { checkContents, checkSize } from './checks/contents.ts';
import { checkModel } from './checks/model.ts';
import { checkCaching, checkParameters } from './checks/parameters.ts';
import { checkReplay } from './checks/replay.ts';
import { checkShapes } from './checks/shapes.ts';
import type { Check } from './checks/subject.ts';
import { type Platform, platformOf } from './models.ts';

/** Where a request is going. */
export interface Destination {
  /** The `anthropic-version` header. By default, the one that SDK 1.x sends. */
  apiVersion?: string;
  /** By default, told from the model's name. */
  platform?: Platform;
  endpoint?: 'messages' | 'count_tokens';
  limits?: Partial<Limits>;
}

export interface LintOptions extends Destination, SeverityOptions {
  /** An Exchange's `sources`, whose local copies stand in for `file` and `url` sources. */
  sources?: Exchange['sources'];
}

const FIRST_VERSION = '2023-06-01';
const CURRENT_VERSION = '2026-10-21';

const CHECKS: Check[] = [
  checkShapes,
  checkCitations,
  checkReplay,
  checkParameters,
  checkModel,
  checkCaching,
  checkContents,
];

/** Checks a request before it is sent. An error is a request that the API refuses. */
export async function lint(request: ApiRequest, options: LintOptions = {}): Promise<Finding[]> {
  const { findings, sources } = await checkRequest({ request, sources: options.sources }, options);
  const scans = sources.all.some(({ pdf }) => pdf) ? await import('./checks/scans.ts') : undefined;
  return applySeverities([...findings, ...((await scans?.checkScans(sources.all)) ?? [])], options);
}

/** The API's rules at their default severities, and the sources that were opened to check them. */
export async function checkRequest(
  prepared: Pick<Exchange, 'request' | 'sources'>,
  destination: Destination = {},
): Promise<{ findings: Finding[]; sources: Sources }> {
  const request = prepared.request as ApiRequest & JsonMembers;
  if (!isRecord(request) || !Array.isArray(request.messages)) {
    throw new CitetrailError('invalid-request', phrase('request.no-messages'), {
      next: phrase('request.no-messages.next'),
    });
  }
  const platform = destination.platform ?? platformOf(request);
  // Bedrock's and Vertex's bodies carry their own version, such as "bedrock-2023-05-31", which their clients add.
  const usual = platform === 'anthropic' ? CURRENT_VERSION : FIRST_VERSION;
  const version = destination.apiVersion ?? String(request.anthropic_version ?? usual);
  const outline = {
    request,
    blocks: blocksOf(request),
    limits: { ...defaultLimits, ...destination.limits },
    platform,
    current: version.slice(-CURRENT_VERSION.length) >= CURRENT_VERSION,
    counting: destination.endpoint === 'count_tokens',
    continues: continuesThread(request),
  };
  const size = [...checkSize(outline)];
  // Text in the request is read only to trace an earlier citation, or to compare it with its context.
  const readsText = replayedCitations(outline.blocks).length > 0;
  const sources = await openSources(
    prepared,
    [],
    {},
    (block) => readsText || 'context' in block || !isText(block),
  );
  return { findings: [...size, ...CHECKS.flatMap((check) => [...check({ ...outline, sources })])], sources };
}

function isText(block: JsonMembers): boolean {
  const { type } = sourceOf(block);
  return block.type === 'search_result' || type === 'text' || type === 'content';
}
