import { type Finding, finding } from '../../model/finding.ts';
import { contextWindowOf, familyOf, generationOf } from '../models.ts';
import { TOKENS_A_PAGE, tokensInContent } from '../size.ts';
import type { Subject } from './subject.ts';

/** Below this, a model that thinks first may never reach its answer. */
const ROOM_TO_THINK = 1024;

/** The models that are documented to refuse each of these, by family and generation. */
const ALWAYS_THINK = ['sonnet 505', 'sonnet 506'];
const NO_FORCED_TOOL = ['sonnet 505', 'opus 505', 'fable 501'];

/** What some models refuse and others take. */
export function* checkModel(subject: Subject): Iterable<Finding> {
  yield* checkSampling(subject);
  yield* checkThinking(subject);
  yield* checkPrefill(subject);
  yield* checkContext(subject);
}

function* checkSampling({ request, current }: Subject): Iterable<Finding> {
  const isFixed = (generationOf(request.model) ?? 0) >= 407;
  for (const name of ['temperature', 'top_p', 'top_k']) {
    if (request[name] === undefined) continue;
    const path = `request.${name}`;
    if (current) {
      const older = ' If your client sends an older version, name it with --api-version or `apiVersion`.';
      const message = `API version 2026-10-21, which SDK 1.x sends, refuses "${name}".`;
      yield finding('sampling-parameter', { message, path, fix: `Remove it.${isFixed ? '' : older}` });
    } else if (isFixed && name !== 'temperature') {
      const message = `Claude 4.7 and later may refuse "${name}".`;
      yield finding('model-dependent', { message, path, fix: 'Remove it.' });
    } else if (isFixed && request.temperature !== 1) {
      const message = 'Claude 4.7 and later refuse any temperature but the default.';
      yield finding('sampling-parameter', { message, path, fix: 'Remove it.' });
    }
  }
}

function* checkThinking({ request }: Subject): Iterable<Finding> {
  const { model, max_tokens: tokens } = request;
  const generation = generationOf(model) ?? 0;
  const family = familyOf(model);
  const { type } = Object(request.thinking);
  // What one of these models refuses, the others of their time are likely to. Haiku is known to differ.
  const isRecent = family !== 'haiku' && generation >= (family === 'opus' || family === 'sonnet' ? 505 : 501);
  function* refusedBy(models: string[], what: string, path: string, fix: string): Iterable<Finding> {
    if (models.includes(`${family} ${generation}`))
      yield finding('model-refuses', { message: `${model} refuses ${what}.`, path, fix });
    else if (isRecent)
      yield finding('model-dependent', { message: `Models close to ${model} refuse ${what}.`, path, fix });
  }

  const effort = 'Remove "thinking", and set how much it thinks with output_config.effort.';
  if (type === 'enabled' && generation >= 407) {
    const message = 'Claude 4.7 and later refuse thinking of type "enabled".';
    const fix = 'Use {"type": "adaptive"}, with no budget_tokens.';
    yield finding('model-refuses', { message, path: 'request.thinking', fix });
  } else if (type === 'disabled')
    yield* refusedBy(ALWAYS_THINK, 'to have thinking disabled', 'request.thinking', effort);
  if (['any', 'tool'].includes(Object(request.tool_choice).type)) {
    const fix = 'Use {"type": "auto"}, and ask for the tool in the prompt.';
    yield* refusedBy(NO_FORCED_TOOL, 'a forced tool call', 'request.tool_choice', fix);
  }
  if (generation >= 500 && type !== 'disabled' && typeof tokens === 'number' && tokens < ROOM_TO_THINK) {
    const message = `This model may think first, and thinking spends the same ${tokens} tokens.`;
    yield finding('max-tokens-low', { message, path: 'request.max_tokens', fix: 'Raise max_tokens.' });
  }
}

function* checkPrefill({ request, blocks }: Subject): Iterable<Finding> {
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
    message: 'The request ends with an assistant turn, which Claude 4.6 and later refuse.',
    path: `request.messages[${last}]`,
    fix: 'End with a user turn, and say there how the answer should begin.',
  });
}

function* checkContext({ request, blocks, sources, limits, counting }: Subject): Iterable<Finding> {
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
  const [about, most] = [Number(tokens.toPrecision(2)), window].map((count) => count.toLocaleString('en'));
  yield finding('context-exceeded', {
    message: `The request holds about ${about} tokens or more, and the model’s context window is ${most}.`,
    path: 'request.messages',
    fix: 'Send fewer documents, or have Claude search them: `search` in ask, or --search.',
  });
}
