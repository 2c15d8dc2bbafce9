import { isRecord } from '../../model/api.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { type Phrase, phrase, together } from '../../model/messages/phrase.ts';
import { citationsEnabled, sourceName } from '../../sources/numbering.ts';
import type { Source } from '../../sources/open.ts';
import { sourceOf } from '../blocks.ts';
import type { LintSubject } from './subject.ts';

const ENABLE = phrase('request.enable');
const EXTRACT = phrase('request.use-extract');

const JSON_ONLY = new RegExp(
  [
    /\bonly(?: (?:with|in|as|a|an|the|one|single|valid|raw|output|return|respond|reply))* json\b/,
    /\bjson(?: (?:object|array|format|output))?[ -]only\b/,
    /\b(?:respond|reply|answer|output|return)(?: (?:strictly|with|in|as|a|an|the|your|answer|result|valid|raw))* json\b/,
    /\bnothing but (?:\w+ )?json\b/,
    /[只仅](?:[需能要]?(?:输出|返回|回复|用|以))[^。\n]{0,8}json|[以用按]\s*json\s*(?:格式|形式)?(?:输出|返回|回答|回复)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);
const FORBIDDEN = /(?:\b(?:not|never|don['’]t)|不要|请勿|不得)\s*$/i;

/** Where citations are switched on, and what defeats them. */
export function* checkCitations(subject: LintSubject): Iterable<Finding> {
  // The web-fetch tool sets citations on what it fetches, so those are not the caller's to align.
  const sent = subject.sources.all.filter((source) => source.fetchedFrom === undefined);
  const [on, off] = [sent.filter(citationsEnabled), sent.filter((source) => !citationsEnabled(source))];
  yield* checkPlacement(subject);
  for (const kind of ['document', 'search_result']) {
    const enabled = on.find((source) => source.kind === kind);
    const other = enabled ?? on[0];
    for (const source of other ? off.filter((each) => each.kind === kind) : []) {
      yield finding(enabled ? 'citations-mixed' : 'citations-mixed-kinds', {
        message: phrase('request.mixed', { on: placed(other as Source), off: placed(source) }),
        path: source.path,
        fix: ENABLE,
      });
    }
  }
  const uncited = searchesWeb(subject) && off.find(({ kind }) => kind === 'search_result');
  if (uncited) {
    const message = phrase('request.mixed-with-web', { off: placed(uncited) });
    yield finding('citations-mixed', { message, path: uncited.path, fix: ENABLE });
  } else if (on[0]) yield* checkConflicts(subject, on[0]);
  else if (off[0]) {
    const message = phrase('request.not-enabled');
    yield finding('citations-not-enabled', { message, path: off[0].path, fix: ENABLE });
  }
}

function searchesWeb({ request: { tools } }: LintSubject): boolean {
  return Array.isArray(tools) && tools.some((tool) => /^web_search_\d/.test(Object(tool).type));
}

const placed = (source: Source): Phrase =>
  phrase('request.source-at', { source: sourceName(source), path: source.path });

function* checkPlacement({ request, blocks, current }: LintSubject): Iterable<Finding> {
  const misplaced = (path: string, where: Phrase): Finding =>
    finding('citations-misplaced', {
      message: phrase('request.misplaced', { where }),
      path: `${path}.citations`,
      fix: together(phrase('request.remove-here'), ENABLE),
    });
  if (request.citations !== undefined) yield misplaced('request', phrase('request.misplaced.request'));
  for (const [index, turn] of request.messages.entries())
    if (Object(turn).citations !== undefined)
      yield misplaced(`request.messages[${index}]`, phrase('request.misplaced.turn'));
  for (const { block, path, role } of blocks) {
    const citations = block.citations ?? undefined;
    if (sourceOf(block).citations !== undefined)
      yield misplaced(`${path}.source`, phrase('request.misplaced.source'));
    if (citations === undefined) continue;
    if (block.type === 'document' || block.type === 'search_result') {
      if (isRecord(citations) && typeof (citations.enabled ?? false) === 'boolean') continue;
      const message = phrase('request.citations-shape');
      yield finding('request-malformed', { message, path: `${path}.citations`, fix: ENABLE });
    } else if (!Array.isArray(citations))
      yield misplaced(path, phrase('request.misplaced.block', { type: String(block.type) }));
    else if (role === 'user' && current && citations.length)
      yield misplaced(path, phrase('request.misplaced.user-text'));
  }
}

function* checkConflicts({ request, blocks }: LintSubject, cited: Source): Iterable<Finding> {
  const formats = {
    'request.output_config.format': Object(request.output_config).format,
    'request.output_format': request.output_format,
  };
  for (const [path, format] of Object.entries(formats)) {
    const message = phrase('request.structured-output', { path: cited.path });
    if (format)
      yield finding('structured-output-conflict', {
        message,
        path,
        fix: together(phrase('request.remove'), EXTRACT),
      });
  }
  if (['any', 'tool'].includes(Object(request.tool_choice).type)) {
    const message = phrase('request.forced-tool');
    yield finding('forced-tool', {
      message,
      path: 'request.tool_choice',
      fix: together(phrase('request.forced-tool.fix'), EXTRACT),
    });
  }
  const lastTurn = request.messages.findLastIndex((turn) => turn?.role === 'user');
  for (const { block, path, turn, role, parent } of blocks) {
    if (parent || typeof block.text !== 'string' || (role !== 'system' && turn !== lastTurn)) continue;
    const match = JSON_ONLY.exec(block.text);
    if (!match || FORBIDDEN.test(block.text.slice(Math.max(0, match.index - 12), match.index))) continue;
    const message = phrase('request.json-prompt');
    yield finding('json-only-prompt', {
      message,
      path,
      found: match[0],
      fix: together(phrase('request.json-prompt.fix'), EXTRACT),
    });
  }
}
