import { isRecord } from '../../model/api.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { sourceOf } from '../blocks.ts';
import { DEFAULT_MODEL } from '../models.ts';
import type { Subject } from './subject.ts';

export function* checkParameters({ request, counting }: Subject): Iterable<Finding> {
  // Bedrock and Vertex name the model in the URL, and their bodies carry a version instead.
  if (!request.model && !request.anthropic_version) {
    const fix = `Name one, such as "${DEFAULT_MODEL}".`;
    yield finding('request-malformed', { message: 'There is no model.', path: 'request.model', fix });
  }
  if (!counting && !(Number.isInteger(request.max_tokens) && Number(request.max_tokens) >= 0)) {
    const message = '"max_tokens" is missing, or is not a whole number.';
    yield finding('request-malformed', { message, path: 'request.max_tokens', fix: 'Set it, say to 16000.' });
  }
  if (request.betas !== undefined) {
    yield finding('betas-in-body', {
      message: 'The API refuses "betas" in the body.',
      path: 'request.betas',
      fix: 'Send them in the anthropic-beta header, as client.beta.messages and ask do.',
    });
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
