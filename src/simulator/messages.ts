import { type ApiRequest, type Block, isTextBlock, type Message } from '../model/api.ts';
import type { Exchange } from '../model/exchange.ts';
import { OFFLINE_MODEL } from '../model/offline.ts';
import { type Fields, sourceOf } from '../request/blocks.ts';
import { checkRequest, type Destination } from '../request/lint.ts';
import { numberSources } from '../sources/numbering.ts';
import type { Source } from '../sources/open.ts';
import { questionOf } from '../verify/answer.ts';
import type { Readable } from './cite.ts';
import { damage, type FaultType } from './faults.ts';
import type { FileStore } from './files.ts';
import type { SimulatorOptions } from './options.ts';
import { newId, Refusal } from './refusal.ts';
import { respond } from './responders.ts';
import { type Draft, draftOf } from './script.ts';
import { searchOver } from './search.ts';
import { createMeter, tokensIn } from './usage.ts';

export interface Model {
  answer(body: unknown, apiVersion: string, faults: readonly FaultType[]): Promise<Message>;
  count(body: unknown, apiVersion: string): Promise<number>;
}

const ANSWER_ONLY = ['max_tokens', 'stream', 'stop_sequences', 'metadata'];
/** After these the client asks again, and should get the reply that it missed. */
const INTERRUPTIONS: FaultType[] = ['cut-off', 'disconnect', 'stream-error'];

export function createModel({ script = [], limits }: SimulatorOptions, files: FileStore): Model {
  const meter = createMeter();
  let calls = 0;

  /** Refuses what `lint` calls an error, so each of the API's rules is written once. */
  async function accept(body: unknown, destination: Destination): Promise<[ApiRequest & Fields, Source[]]> {
    const request: ApiRequest & Fields = Object(body);
    if (typeof request.model !== 'string' || !request.model) throw new Refusal(400, 'model: Field required');
    if (!Array.isArray(request.messages)) throw new Refusal(400, 'messages: Field required');
    const copies: Exchange['sources'] = numberSources(request).sources.flatMap(({ kind, index, block }) => {
      const { type, file_id: id } = sourceOf(block);
      return type === 'file' && !destination.endpoint
        ? [{ kind, index, copy: files.content(String(id)) }]
        : [];
    });
    const checked = await checkRequest(
      { request, sources: copies },
      { ...destination, limits },
      { openAll: true },
    );
    const error = checked.findings.find(({ severity }) => severity === 'error');
    if (!error) return [request, checked.sources.all];
    const path = error.path.replace(/^request\.?/, '').replace(/\[(\d+)\]/g, '.$1');
    throw new Refusal(
      error.rule === 'request-too-large' ? 413 : 400,
      `${path && `${path}: `}${error.message}`,
    );
  }

  return {
    async count(body, apiVersion) {
      const extra = ANSWER_ONLY.find((name) => name in Object(body));
      if (extra) throw new Refusal(400, `${extra}: Extra inputs are not permitted`);
      return meter.count(...(await accept(body, { apiVersion, endpoint: 'count_tokens' })));
    },
    async answer(body, apiVersion, faults) {
      const status = faults.find((fault) => typeof fault === 'number');
      if (status) throw new Refusal(status, `The simulator injected a ${status}.`);
      const [request, sources] = await accept(body, { apiVersion });
      const { max_tokens: maxTokens, stream } = request;
      if (!Number.isInteger(maxTokens) || Number(maxTokens) < 0)
        throw new Refusal(400, 'max_tokens: A whole number is required');

      const call = stream && faults.some((fault) => INTERRUPTIONS.includes(fault)) ? calls : calls++;
      const scripted = typeof script === 'function' ? await script(request, call) : script[call];
      const readable = sources.filter((source): source is Readable => source.body !== undefined);
      const question = questionOf(request) ?? '';
      const draft = draftOf(
        scripted ?? respond({ request, question, search: searchOver(readable) }),
        readable,
      );
      const whole = damage(draft.content, faults);
      const room = faults.includes('cut-off') && !stream ? tokensOf(whole) >> 1 : Number(maxTokens);
      const { content, stop_reason } =
        tokensOf(whole) > room ? truncated(whole, room) : { ...draft, content: whole };
      return {
        model: scripted === undefined ? OFFLINE_MODEL : request.model,
        id: newId('msg'),
        type: 'message',
        role: 'assistant',
        content,
        stop_reason,
        stop_sequence: null,
        usage: { ...(await meter.usage(request, sources)), output_tokens: tokensOf(content) },
      };
    },
  };
}

function tokensOf(content: readonly Block[]): number {
  return content.reduce((sum, block) => sum + (isTextBlock(block) ? tokensIn(block.text) : 0), 0);
}

function truncated(whole: readonly Block[], tokens: number): Draft {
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
