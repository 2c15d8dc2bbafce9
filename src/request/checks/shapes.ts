import { isRecord } from '../../model/api.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import { codePoints } from '../../text/code-points.ts';
import { type JsonMembers, type PlacedBlock, sourceOf } from '../blocks.ts';
import type { LintSubject } from './subject.ts';

/** The member that holds each kind of source's content, and the media type that it must state. */
const SOURCES = new Map<unknown, { member: string; mediaType?: string }>([
  ['text', { member: 'data', mediaType: 'text/plain' }],
  ['base64', { member: 'data', mediaType: 'application/pdf' }],
  ['url', { member: 'url' }],
  ['file', { member: 'file_id' }],
  ['content', { member: 'content' }],
]);

const malformed = (path: string, message: Phrase, fix: Phrase): Finding =>
  finding('request-malformed', { message, path, fix });
const empty = (path: string, message: Phrase, fix = phrase('request.empty.fix')): Finding =>
  finding('empty-text', { message, path, fix });

/** Turns, blocks and sources that are not as the API's schema has them. */
export function* checkShapes({
  request,
  blocks,
  limits,
  current,
  continues,
}: LintSubject): Iterable<Finding> {
  if (!request.messages.length && !continues)
    yield malformed('request.messages', phrase('request.no-turn'), phrase('request.no-turn.fix'));
  for (const [index, turn] of request.messages.entries()) {
    const path = `request.messages[${index}]`;
    const { role, content, output_config: settings } = Object(turn);
    // A system turn may do no more than set the effort.
    const mayBeEmpty = role === 'system' && settings;
    if (!['user', 'assistant', 'system'].includes(role))
      yield malformed(`${path}.role`, phrase('request.role'), phrase('request.role.fix'));
    if (typeof content !== 'string' && !Array.isArray(content))
      yield malformed(`${path}.content`, phrase('request.content'), phrase('request.content.fix'));
    else if (Array.isArray(content) && !content.length && !mayBeEmpty)
      yield empty(`${path}.content`, phrase('request.empty-turn'));
  }
  for (const placed of blocks) {
    const { block, path, turn, role, parent } = placed;
    if (role === 'system' && block.text === '' && Object(request.messages[turn]).output_config) continue;
    if (role === 'assistant' && (block.type === 'search_result' || (block.type === 'document' && current))) {
      const message = phrase(`request.assistant-${block.type}`);
      yield finding('assistant-document', { message, path, fix: phrase('request.assistant-source.fix') });
    }
    const allowed = parent?.type === 'document' ? ['text', 'image'] : ['text'];
    if (typeof block.type !== 'string')
      yield malformed(path, phrase('request.no-type'), phrase('request.no-type.fix'));
    else if (parent && parent.type !== 'tool_result' && !allowed.includes(block.type)) {
      const fix = phrase('request.inner-block.fix', { allowed });
      yield malformed(
        path,
        phrase('request.inner-block', { parent: String(parent.type), type: block.type }),
        fix,
      );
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
    yield malformed(path, phrase('request.no-text'), phrase('request.no-text.fix'));
  else if (!text) yield empty(path, phrase('request.empty-text'));
  else if (!/\S/.test(text)) {
    const fix = phrase('request.blank-text.fix');
    yield finding('blank-text', { message: phrase('request.blank-text'), path, fix });
  }
}

function* checkSource(source: JsonMembers, path: string): Iterable<Finding> {
  const kind = SOURCES.get(source.type);
  if (!kind) {
    yield malformed(path, phrase('request.source-type'), phrase('request.source-type.fix'));
    return;
  }
  const { member, mediaType } = kind;
  const value = source[member];
  if (mediaType && source.media_type !== mediaType) {
    const fix = phrase('request.media-type.fix');
    yield malformed(
      `${path}.media_type`,
      phrase('request.media-type', { type: String(source.type), mediaType }),
      fix,
    );
  }
  if (typeof value !== 'string' && !(member === 'content' && Array.isArray(value)))
    yield malformed(
      `${path}.${member}`,
      phrase('request.source-member', { member }),
      phrase('request.source-member.fix'),
    );
  // Content that is a string is checked as a text block.
  else if (!value.length && (member !== 'content' || value !== ''))
    yield empty(`${path}.${member}`, phrase('request.empty-document'), phrase('request.empty-document.fix'));
}

function* checkLabels({ block: { title, context }, path }: PlacedBlock, limit: number): Iterable<Finding> {
  for (const [name, value] of Object.entries({ title, context })) {
    if (typeof (value ?? '') !== 'string')
      yield malformed(`${path}.${name}`, phrase('request.label', { name }), phrase('request.label.fix'));
  }
  if (context === '') yield empty(`${path}.context`, phrase('request.empty-context'));
  yield* checkTitle(title, `${path}.title`, limit, phrase('request.title-length.fix'));
}

export function* checkTitle(title: unknown, path: string, limit: number, fix: Phrase): Iterable<Finding> {
  const length = typeof title === 'string' ? codePoints(title).length : 1;
  if (length >= 1 && length <= limit) return;
  const message = phrase('request.title-length', { length, limit });
  yield finding('title-length', { message, path, fix });
}

function* checkSearchResult({ block, path }: PlacedBlock): Iterable<Finding> {
  for (const name of ['source', 'title']) {
    if (typeof block[name] !== 'string')
      yield malformed(
        `${path}.${name}`,
        phrase('request.result-member', { name }),
        phrase('request.result-member.fix'),
      );
  }
  if (!Array.isArray(block.content))
    yield malformed(
      `${path}.content`,
      phrase('request.result-content'),
      phrase('request.result-content.fix'),
    );
  else if (!block.content.length) yield empty(`${path}.content`, phrase('request.empty-result'));
}

function* checkToolResult({ block: { content }, path }: PlacedBlock): Iterable<Finding> {
  const isResult = (inner: unknown): boolean => isRecord(inner) && inner.type === 'search_result';
  if (!Array.isArray(content) || !content.some(isResult) || content.every(isResult)) return;
  yield finding('search-results-mixed', {
    message: phrase('request.results-mixed'),
    path: `${path}.content[${content.findIndex((inner) => !isResult(inner))}]`,
    fix: phrase('request.results-mixed.fix'),
  });
}
