import type { Block, Message, Usage } from '../model/api.ts';
import { CitetrailError } from '../model/error.ts';
import type { Exchange } from '../model/exchange.ts';
import { type Finding, finding } from '../model/finding.ts';
import { type Phrase, phrase } from '../model/messages/phrase.ts';
import { cacheOf, type Prepared, type Question, sourcesAfter } from '../request/build.ts';
import { withCaching } from '../request/caching.ts';
import { replayable } from '../request/replayable.ts';
import { readResponse } from '../stream/assemble.ts';
import type { AnswerEvent, Caller } from './live.ts';
import { canRun, isToolCall, runTool, type ToolOptions } from './tools.ts';

export interface LoopOptions extends ToolOptions, Pick<Question, 'cache' | 'history'> {
  /** The most calls to the API for one answer. In the last, Claude can use no tool. The default is 10. */
  maxSteps?: number;
}

const DEFAULT_STEPS = 10;
/** The server has paused its own work, and goes on when it is sent the turn so far. */
const PAUSES: unknown[] = ['pause_turn', 'compaction'];

function stepsOf({ maxSteps = DEFAULT_STEPS }: LoopOptions): number {
  if (Number.isInteger(maxSteps) && maxSteps >= 1) return maxSteps;
  throw new CitetrailError('invalid-option', phrase('claude.bad-max-steps', { value: String(maxSteps) }), {
    next: phrase('claude.whole-number.next'),
  });
}

/** Calls the API, and the tools that Claude asks for, until it has answered. The Exchange holds every step. */
export async function* converse(
  first: Prepared,
  caller: Caller,
  options: LoopOptions,
): AsyncGenerator<AnswerEvent, Exchange> {
  const steps = stepsOf(options);
  let { request, sources = [], findings = [] } = first;
  // What came before a pause is the start of the same answer, so it is kept with the response and checked with it.
  let paused: readonly Block[] = [];
  let usage: Usage | undefined;

  for (let step = 1; ; step++) {
    const messages = [...request.messages, ...replayable([{ role: 'assistant', content: paused }])];
    const called = yield* caller.call({ request: { ...request, messages }, sources, findings }, paused);
    const { message, complete } = readResponse(called.response);
    const content = [...paused, ...message.content];
    const calls = content.filter(isToolCall);
    const unhandled = calls.find((call) => !canRun(call, options));
    const isPaused = complete && PAUSES.includes(message.stop_reason);
    const wantsTools = complete && message.stop_reason === 'tool_use';
    usage = addUsage(usage, message.usage);
    findings = called.findings ?? [];

    if (step === steps || !(isPaused || (wantsTools && calls.length && !unhandled))) {
      const why = unhandled
        ? phrase('claude.no-handler', { name: unhandled.name })
        : phrase('claude.steps-used', { steps: step });
      return {
        ...called,
        ...(paused.length > 0 && {
          request: { ...called.request, messages: request.messages },
          response: { ...message, content } satisfies Message,
        }),
        ...((isPaused || wantsTools) && { findings: [...findings, unfinished(why)] }),
        ...(step > 1 && { usage }),
      };
    }
    paused = isPaused ? content : [];
    if (isPaused) continue;

    yield* caller.restart('tool');
    const outcomes = await Promise.all(calls.map((call) => runTool(call, options)));
    for (const { event } of outcomes) yield event;
    const turns = [...request.messages, ...replayable([{ role: 'assistant', content }])];
    const results = { role: 'user', content: outcomes.map(({ block }) => block) };
    const isLast = step + 1 === steps;
    sources = [
      ...sources,
      ...sourcesAfter(
        turns,
        outcomes.flatMap(({ documents }) => documents),
      ),
    ];
    findings = [
      ...findings,
      ...outcomes.flatMap(({ failure }) => failure ?? []),
      ...(isLast ? [outOfSteps(steps)] : []),
    ];
    request = {
      ...withNextChoice(request, isLast),
      messages: withCaching([...turns, results], cacheOf(options)),
    };
  }
}

/** A tool that was forced once would be forced at every step, and no answer would ever come. */
function withNextChoice(request: Prepared['request'], isLast: boolean): Prepared['request'] {
  if (isLast) return { ...request, tool_choice: { type: 'none' } };
  const { type, name: _, ...rest } = Object(Object(request).tool_choice);
  return type === 'any' || type === 'tool' ? { ...request, tool_choice: { ...rest, type: 'auto' } } : request;
}

const COUNTS = [
  'input_tokens',
  'output_tokens',
  'cache_creation_input_tokens',
  'cache_read_input_tokens',
] as const;

export function addUsage(a: Usage = {}, b: Usage = {}): Usage {
  return Object.fromEntries(COUNTS.map((name) => [name, (a?.[name] ?? 0) + (b?.[name] ?? 0)]));
}

function unfinished(message: Phrase): Finding {
  return finding('answer-unfinished', {
    message,
    path: 'response.stop_reason',
    fix: phrase('claude.unfinished.fix'),
  });
}

function outOfSteps(steps: number): Finding {
  return finding('step-limit', {
    message: phrase('claude.step-limit', { steps }),
    path: 'request.tool_choice',
    fix: phrase('claude.step-limit.fix'),
  });
}
