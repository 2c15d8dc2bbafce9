import { type ApiRequest, type Block, isTextBlock, type Message } from '../../model/api.ts';
import { defaultLimits } from '../../model/limits.ts';
import { OFFLINE_MODEL } from '../../model/offline.ts';
import { sourceOf } from '../../request/blocks.ts';
import { tokensIn } from '../../request/size.ts';
import { numberSources } from '../../sources/numbering.ts';
import { openSources, type Source } from '../../sources/open.ts';
import type { Readable } from '../answering/cite.ts';
import { damage, type FaultType } from '../answering/faults.ts';
import { respond } from '../answering/responders.ts';
import { type DraftMessage, draftOf } from '../answering/script.ts';
import type { SimulatorOptions, Wire } from '../options.ts';
import { assertContent } from '../rules/content.ts';
import { modelOf } from '../rules/models.ts';
import { assertParameters } from '../rules/parameters.ts';
import type { Received, RequestBody } from '../rules/received.ts';
import { assertSources } from '../rules/sources.ts';
import { assertThinking, withThinking } from '../rules/thinking.ts';
import { assertTurns } from '../rules/turns.ts';
import type { FileStore } from './files.ts';
import { invalid, newId, Refusal } from './refusal.ts';
import { createThreads } from './threads.ts';
import { createMeter } from './usage.ts';

export interface Model {
  answer(body: unknown, wire: Wire, faults: readonly FaultType[]): Promise<Message>;
  count(body: unknown, wire: Wire): Promise<number>;
}

/** After these the client asks again, and should get the reply that it missed. */
const INTERRUPTIONS: FaultType[] = ['cut-off', 'disconnect', 'stream-error'];

export function createModel(options: SimulatorOptions, files: FileStore): Model {
  const { script = [] } = options;
  const limits = { ...defaultLimits, ...options.limits };
  const meter = createMeter();
  const threads = createThreads();
  let calls = 0;

  /** The rules are the simulator's own and share nothing with `lint`, so that each can show a mistake in the other. */
  async function accept(body: unknown, wire: Wire, counting: boolean): Promise<[Received, Source[]]> {
    const sent: RequestBody = Object(body);
    const model = modelOf(sent.model, wire, limits, options.models);
    const outline = { ...wire, model, limits, counting, current: wire.version >= '2026-10-21' };
    assertParameters({ ...outline, request: sent });
    const received = { ...outline, request: threads.joined(sent) };
    assertTurns(received);
    assertContent(received);
    const copies = numberSources(received.request).sources.flatMap(({ kind, index, block }) => {
      const { type, file_id: id } = sourceOf(block);
      return type === 'file' ? [{ kind, index, copy: files.content(String(id)) }] : [];
    });
    const { all } = await openSources({ request: received.request, sources: copies });
    assertSources(received, all);
    assertThinking(received);
    return [received, all];
  }

  return {
    async count(body, wire) {
      const [{ request }, sources] = await accept(body, wire, true);
      return meter.count(request, sources);
    },
    async answer(body, wire, faults) {
      const status = faults.find((fault) => typeof fault === 'number');
      if (status) throw new Refusal(status, `The simulator injected a ${status}.`);
      const [received, sources] = await accept(body, wire, false);
      const { request, model } = received;
      const tokens = meter.count(request, sources);
      if (tokens > model.window)
        throw invalid('', `prompt is too long: ${tokens} tokens > ${model.window} maximum`);

      const { max_tokens: maxTokens, stream } = request;
      const call = stream && faults.some((fault) => INTERRUPTIONS.includes(fault)) ? calls : calls++;
      const scripted =
        typeof script === 'function' ? await script(request as ApiRequest, call) : script[call];
      const readable = sources.filter((source): source is Readable => source.body !== undefined);
      const draft = draftOf(scripted ?? (await respond(request, readable)), readable);
      const whole = damage(draft.content, faults);
      const room = faults.includes('cut-off') && !stream ? tokensOf(whole) >> 1 : Number(maxTokens);
      const { content, stop_reason } =
        tokensOf(whole) > room ? truncated(whole, room) : { ...draft, content: whole };
      const message = {
        model: scripted === undefined ? OFFLINE_MODEL : request.model,
        id: newId('msg'),
        type: 'message',
        role: 'assistant',
        content: withThinking(content, received, options.thinking),
        stop_reason,
        stop_sequence: null,
        usage: { ...(await meter.usage(request, sources)), output_tokens: tokensOf(content) },
      };
      threads.keep(request, message);
      return message;
    },
  };
}

function tokensOf(content: readonly Block[]): number {
  return content.reduce((sum, block) => sum + (isTextBlock(block) ? tokensIn(block.text) : 0), 0);
}

function truncated(whole: readonly Block[], tokens: number): DraftMessage {
  const content: Block[] = [];
  let room = tokens;
  for (const block of whole) {
    const size = tokensOf([block]);
    if (size > room && isTextBlock(block)) {
      const characters = [...block.text];
      const text = characters.slice(0, Math.floor((characters.length * room) / size)).join('');
      if (text) content.push({ ...block, text });
      break;
    }
    content.push(block);
    room -= size;
  }
  return { content, stop_reason: 'max_tokens' };
}
