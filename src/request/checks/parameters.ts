import { isRecord } from '../../model/api.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { sourceOf } from '../blocks.ts';
import { DEFAULT_MODEL } from '../models.ts';
import type { LintSubject } from './subject.ts';

export function* checkParameters({ request, counting }: LintSubject): Iterable<Finding> {
  // Bedrock and Vertex name the model in the URL, and their bodies carry a version instead.
  if (!request.model && !request.anthropic_version) {
    const fix = phrase('request.no-model.fix', { model: DEFAULT_MODEL });
    yield finding('request-malformed', { message: phrase('request.no-model'), path: 'request.model', fix });
  }
  if (!counting && !(Number.isInteger(request.max_tokens) && Number(request.max_tokens) >= 0)) {
    const message = phrase('request.max-tokens');
    yield finding('request-malformed', {
      message,
      path: 'request.max_tokens',
      fix: phrase('request.max-tokens.fix'),
    });
  }
  if (request.betas !== undefined) {
    yield finding('betas-in-body', {
      message: phrase('request.betas'),
      path: 'request.betas',
      fix: phrase('request.betas.fix'),
    });
  }
}

export function* checkCaching({ request, blocks, limits }: LintSubject): Iterable<Finding> {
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
      message: phrase('request.breakpoints', { count: marks.length, most: limits.cacheBreakpoints }),
      path: extra.path,
      fix: phrase('request.breakpoints.fix'),
    });
  }
  const short = marks.findIndex((mark) => !mark.long);
  const late = short < 0 ? undefined : marks.slice(short).find((mark) => mark.long);
  if (late) {
    yield finding('cache-breakpoints', {
      message: phrase('request.breakpoint-order', { path: String(marks[short]?.path) }),
      path: late.path,
      fix: phrase('request.breakpoint-order.fix'),
    });
  }

  const fix = phrase('request.cache.fix');
  for (const { block, path, parent } of blocks) {
    if (sourceOf(block).cache_control) {
      const message = phrase('request.cache-on-source');
      yield finding('request-malformed', { message, path: `${path}.source.cache_control`, fix });
    } else if (block.cache_control && parent?.type === 'document') {
      const message = phrase('request.cache-inside');
      yield finding('cache-misplaced', { message, path: `${path}.cache_control`, fix });
    }
  }
}
