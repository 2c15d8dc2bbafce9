import { type Finding, finding } from '../../model/finding.ts';
import { type Phrase, phrase, together } from '../../model/messages/phrase.ts';
import { contextWindowOf, familyOf, generationOf } from '../models.ts';
import { TOKENS_A_PAGE, tokensInContent } from '../size.ts';
import type { LintSubject } from './subject.ts';

/** Below this, a model that thinks first may never reach its answer. */
const ROOM_TO_THINK = 1024;

/** The models that are documented to refuse each of these, by family and generation. */
const ALWAYS_THINK = ['sonnet 505', 'sonnet 506'];
const NO_FORCED_TOOL = ['sonnet 505', 'opus 505', 'fable 501'];

/** What some models refuse and others take. */
export function* checkModel(subject: LintSubject): Iterable<Finding> {
  yield* checkSampling(subject);
  yield* checkThinking(subject);
  yield* checkPrefill(subject);
  yield* checkContext(subject);
}

function* checkSampling({ request, current }: LintSubject): Iterable<Finding> {
  const isFixed = (generationOf(request.model) ?? 0) >= 407;
  const remove = phrase('request.remove');
  for (const name of ['temperature', 'top_p', 'top_k']) {
    if (request[name] === undefined) continue;
    const path = `request.${name}`;
    if (current) {
      const message = phrase('request.sampling', { name });
      yield finding('sampling-parameter', {
        message,
        path,
        fix: together(remove, !isFixed && phrase('request.older-version')),
      });
    } else if (isFixed && name !== 'temperature') {
      const message = phrase('request.sampling.maybe', { name });
      yield finding('model-dependent', { message, path, fix: remove });
    } else if (isFixed && request.temperature !== 1) {
      const message = phrase('request.temperature');
      yield finding('sampling-parameter', { message, path, fix: remove });
    }
  }
}

function* checkThinking({ request }: LintSubject): Iterable<Finding> {
  const { max_tokens: tokens } = request;
  const model = String(request.model);
  const generation = generationOf(model) ?? 0;
  const family = familyOf(model);
  const { type } = Object(request.thinking);
  // Other recent models are likely to refuse the same, so they get a warning. Haiku is known not to.
  const isRecent = family !== 'haiku' && generation >= (family === 'opus' || family === 'sonnet' ? 505 : 501);
  function* refusedBy(models: string[], what: Phrase, path: string, fix: Phrase): Iterable<Finding> {
    if (models.includes(`${family} ${generation}`))
      yield finding('model-refuses', { message: phrase('request.refuses', { model, what }), path, fix });
    else if (isRecent)
      yield finding('model-dependent', { message: phrase('request.may-refuse', { model, what }), path, fix });
  }

  const effort = phrase('request.refuses.no-thinking.fix');
  if (type === 'enabled' && generation >= 407) {
    const message = phrase('request.thinking-enabled');
    const fix = phrase('request.thinking-enabled.fix');
    yield finding('model-refuses', { message, path: 'request.thinking', fix });
  } else if (type === 'disabled')
    yield* refusedBy(ALWAYS_THINK, phrase('request.refuses.no-thinking'), 'request.thinking', effort);
  if (['any', 'tool'].includes(Object(request.tool_choice).type)) {
    const fix = phrase('request.refuses.forced-tool.fix');
    yield* refusedBy(NO_FORCED_TOOL, phrase('request.refuses.forced-tool'), 'request.tool_choice', fix);
  }
  if (generation >= 500 && type !== 'disabled' && typeof tokens === 'number' && tokens < ROOM_TO_THINK) {
    const message = phrase('request.few-tokens', { tokens });
    yield finding('max-tokens-low', {
      message,
      path: 'request.max_tokens',
      fix: phrase('request.few-tokens.fix'),
    });
  }
}

function* checkPrefill({ request, blocks }: LintSubject): Iterable<Finding> {
  const generation = generationOf(request.model);
  const last = request.messages.length - 1;
  // A turn that was paused or handed over is sent back as it came. That is no prefill.
  const ending = blocks.filter(({ turn, role }) => turn === last && role === 'assistant');
  const resumes =
    Object(request.resumption).token ||
    request.fallback_credit_token ||
    ending.some(({ block }) => /tool_(?:use|result)$|^compaction$/.test(String(block.type)));
  if (!ending.length || resumes || (generation ?? Infinity) < 406) return;
  yield finding(generation ? 'assistant-prefill' : 'model-dependent', {
    message: phrase('request.prefill'),
    path: `request.messages[${last}]`,
    fix: phrase('request.prefill.fix'),
  });
}

function* checkContext({ request, blocks, sources, limits, counting }: LintSubject): Iterable<Finding> {
  if (counting) return;
  // The API ignores all that stands before a compaction block.
  const from = blocks.findLast(({ block }) => block.type === 'compaction')?.turn ?? 0;
  const sent = sources.all.filter(({ turn }) => turn >= from);
  const counts = [
    tokensInContent(request.system),
    ...request.messages.slice(from).map((turn) => tokensInContent(turn?.content)),
    ...sent.map(({ pdf, body, info }) =>
      pdf ? pdf.pageCount * TOKENS_A_PAGE : tokensInContent(info.copy && body?.text()),
    ),
  ];
  const tokens = counts.reduce((sum, count) => sum + count, 0);
  const window = contextWindowOf(request, limits);
  if (tokens <= window) return;
  const [about, most] = [Number(tokens.toPrecision(2)), window];
  yield finding('context-exceeded', {
    message: phrase('request.context', { about, most }),
    path: 'request.messages',
    fix: phrase('request.context.fix'),
  });
}
