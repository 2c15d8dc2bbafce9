import { isRecord } from '../../model/api.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { sourceOf } from '../blocks.ts';
import { generationOf } from '../models.ts';
import type { Subject } from './subject.ts';

/** Below this, a model that thinks first may never reach its answer. */
const ROOM_TO_THINK = 1024;

export function* checkParameters({ request, blocks, current }: Subject): Iterable<Finding> {
  for (const name of current ? ['temperature', 'top_p', 'top_k'] : []) {
    if (request[name] === undefined) continue;
    yield finding('sampling-parameter', {
      message: `API version 2026-10-21, which SDK 1.x sends, refuses "${name}".`,
      path: `request.${name}`,
      fix: 'Remove it. If your client sends an older version, name it with --api-version or `apiVersion`.',
    });
  }

  const generation = generationOf(request.model);
  const last = request.messages.length - 1;
  // A turn that a server tool paused is sent back as it came. That is no prefill.
  const ending = blocks.filter(({ turn, role }) => turn === last && role === 'assistant');
  const paused = ending.some(({ block }) => /tool_(?:use|result)$|^compaction$/.test(String(block.type)));
  if (ending.length && !paused && (generation ?? Infinity) >= 406) {
    yield finding(generation ? 'assistant-prefill' : 'model-dependent', {
      message: 'The request ends with an assistant turn, which Claude 4.6 and later refuse.',
      path: `request.messages[${last}]`,
      fix: 'End with a user turn, and say there how the answer should begin.',
    });
  }

  const { max_tokens: tokens, thinking } = request;
  const mayThink = (generation ?? 0) >= 500 && Object(thinking).type !== 'disabled';
  if (mayThink && typeof tokens === 'number' && tokens < ROOM_TO_THINK) {
    const message = `This model may think first, and thinking spends the same ${tokens} tokens.`;
    yield finding('max-tokens-low', { message, path: 'request.max_tokens', fix: 'Raise max_tokens.' });
  }
}

export function* checkCaching({ request, blocks, limits }: Subject): Iterable<Finding> {
  const tools: unknown[] = Array.isArray(request.tools) ? request.tools : [];
  // In the order of the cached prefix. A mark on the request itself lands on its last block.
  const marks = [
    ...tools.map((tool, index) => ({ block: Object(tool), path: `request.tools[${index}]` })),
    ...blocks,
    { block: request, path: 'request' },
  ]
    .filter(({ block }) => isRecord(block.cache_control))
    .map(({ block, path }) => ({ path: `${path}.cache_control`, long: block.cache_control.ttl === '1h' }));

  const extra = marks[limits.cacheBreakpoints];
  if (extra) {
    yield finding('cache-breakpoints', {
      message: `There are ${marks.length} cache breakpoints; the API takes ${limits.cacheBreakpoints}.`,
      path: extra.path,
      fix: 'Mark only the last document: a breakpoint caches all that comes before it.',
    });
  }
  const short = marks.findIndex((mark) => !mark.long);
  const late = short < 0 ? undefined : marks.slice(short).find((mark) => mark.long);
  if (late) {
    yield finding('cache-breakpoints', {
      message: `This 1h breakpoint comes after the 5m one at ${marks[short]?.path}.`,
      path: late.path,
      fix: 'Give both the same ttl, or put the 1h one first.',
    });
  }

  const fix = 'Put cache_control on the document block.';
  for (const { block, path, parent } of blocks) {
    if (sourceOf(block).cache_control) {
      const message = 'A source takes no cache_control.';
      yield finding('request-malformed', { message, path: `${path}.source.cache_control`, fix });
    } else if (block.cache_control && parent?.type === 'document') {
      const message = 'cache_control is on a block inside the document.';
      yield finding('cache-misplaced', { message, path: `${path}.cache_control`, fix });
    }
  }
}
