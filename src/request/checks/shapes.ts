import { isRecord } from '../../model/api.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { codePoints } from '../../text/code-points.ts';
import { type Fields, type PlacedBlock, sourceOf } from '../blocks.ts';
import type { Subject } from './subject.ts';

/** The member that holds each kind of source's content, and the media type that it must state. */
const SOURCES = new Map<unknown, { member: string; mediaType?: string }>([
  ['text', { member: 'data', mediaType: 'text/plain' }],
  ['base64', { member: 'data', mediaType: 'application/pdf' }],
  ['url', { member: 'url' }],
  ['file', { member: 'file_id' }],
  ['content', { member: 'content' }],
]);

const malformed = (path: string, message: string, fix: string): Finding =>
  finding('request-malformed', { message, path, fix });
const empty = (path: string, what: string, fix = 'Leave it out.'): Finding =>
  finding('empty-text', { message: `${what} is empty.`, path, fix });

/** Turns, blocks and sources that are not as the API's schema has them. */
export function* checkShapes({ request, blocks, limits, current, continues }: Subject): Iterable<Finding> {
  if (!request.messages.length && !continues)
    yield malformed('request.messages', 'There is no turn.', 'Add a user turn.');
  for (const [index, turn] of request.messages.entries()) {
    const path = `request.messages[${index}]`;
    const { role, content, output_config: settings } = Object(turn);
    // A system turn may do no more than set the effort.
    const mayBeEmpty = role === 'system' && settings;
    if (!['user', 'assistant', 'system'].includes(role))
      yield malformed(`${path}.role`, 'The turn has no known role.', 'Use "user" or "assistant".');
    if (typeof content !== 'string' && !Array.isArray(content))
      yield malformed(
        `${path}.content`,
        'The content is not a string or a list.',
        'Put its blocks in a list.',
      );
    else if (Array.isArray(content) && !content.length && !mayBeEmpty)
      yield empty(`${path}.content`, 'The turn');
  }
  for (const placed of blocks) {
    const { block, path, turn, role, parent } = placed;
    if (role === 'system' && block.text === '' && Object(request.messages[turn]).output_config) continue;
    if (role === 'assistant' && (block.type === 'search_result' || (block.type === 'document' && current))) {
      const message = `An assistant turn holds a ${block.type.replace('_', ' ')}.`;
      yield finding('assistant-document', { message, path, fix: 'Move it to a user turn or a tool result.' });
    }
    const allowed = parent?.type === 'document' ? ['text', 'image'] : ['text'];
    if (typeof block.type !== 'string') yield malformed(path, 'The block has no type.', 'Give it a "type".');
    else if (parent && parent.type !== 'tool_result' && !allowed.includes(block.type)) {
      const fix = `Use only ${allowed.join(' and ')} blocks here.`;
      yield malformed(path, `A ${parent.type} cannot hold a "${block.type}" block.`, fix);
    } else if (block.type === 'text') yield* checkText(placed);
    else if (block.type === 'search_result') yield* checkSearchResult(placed);
    else if (block.type === 'tool_result') yield* checkToolResult(placed);
    else if (block.type === 'document') {
      yield* checkSource(sourceOf(block), `${path}.source`);
      yield* checkLabels(placed, limits.titleLength);
    }
  }
}

function* checkText({ block: { text }, path }: PlacedBlock): Iterable<Finding> {
  if (typeof text !== 'string')
    yield malformed(path, 'The text block has no text.', 'Give it a "text" string.');
  else if (!text) yield empty(path, 'The text');
  else if (!/\S/.test(text)) {
    const fix = 'Join it to the block before it, as toHistory does.';
    yield finding('blank-text', { message: 'The text block holds only whitespace.', path, fix });
  }
}

function* checkSource(source: Fields, path: string): Iterable<Finding> {
  const kind = SOURCES.get(source.type);
  if (!kind) {
    yield malformed(path, 'The source has no known type.', 'Use text, base64, url, file or content.');
    return;
  }
  const { member, mediaType } = kind;
  const value = source[member];
  if (mediaType && source.media_type !== mediaType) {
    const fix = 'Send other formats as plain text; loadDocument converts them.';
    yield malformed(`${path}.media_type`, `A ${source.type} source must be ${mediaType}.`, fix);
  }
  if (typeof value !== 'string' && !(member === 'content' && Array.isArray(value)))
    yield malformed(`${path}.${member}`, `The source has no "${member}".`, 'Add it.');
  // Content that is a string is checked as a text block.
  else if (!value.length && (member !== 'content' || value !== ''))
    yield empty(`${path}.${member}`, 'The document', 'Leave the document out.');
}

function* checkLabels({ block: { title, context }, path }: PlacedBlock, limit: number): Iterable<Finding> {
  for (const [name, value] of Object.entries({ title, context })) {
    if (typeof (value ?? '') !== 'string')
      yield malformed(`${path}.${name}`, `The ${name} is not a string.`, 'Send an object as JSON text.');
  }
  if (context === '') yield empty(`${path}.context`, 'The context');
  yield* checkTitle(title, `${path}.title`, limit, 'Move a long title to "context"; leave an empty one out.');
}

export function* checkTitle(title: unknown, path: string, limit: number, fix: string): Iterable<Finding> {
  const length = typeof title === 'string' ? codePoints(title).length : 1;
  if (length >= 1 && length <= limit) return;
  const message = `The title has ${length} characters; the API takes 1 to ${limit}.`;
  yield finding('title-length', { message, path, fix });
}

function* checkSearchResult({ block, path }: PlacedBlock): Iterable<Finding> {
  for (const name of ['source', 'title']) {
    if (typeof block[name] !== 'string')
      yield malformed(`${path}.${name}`, `The search result has no "${name}".`, 'Add it, as a string.');
  }
  if (!Array.isArray(block.content))
    yield malformed(`${path}.content`, 'The content is not a list.', 'Give a list of text blocks.');
  else if (!block.content.length) yield empty(`${path}.content`, 'The search result');
}

function* checkToolResult({ block: { content }, path }: PlacedBlock): Iterable<Finding> {
  const isResult = (inner: unknown): boolean => isRecord(inner) && inner.type === 'search_result';
  if (!Array.isArray(content) || !content.some(isResult) || content.every(isResult)) return;
  yield finding('search-results-mixed', {
    message: 'The tool result holds search results and another kind of block.',
    path: `${path}.content[${content.findIndex((inner) => !isResult(inner))}]`,
    fix: 'Move this block after the tool result, or make it a search result.',
  });
}
