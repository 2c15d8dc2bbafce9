import { isRecord } from '../../model/api.ts';
import type { Exchange } from '../../model/exchange.ts';
import { dig, fieldsOf, type LooseObject, listOf, recordsOf } from './loose.ts';

/** Is the call in the API's own shapes? This common case is recognised without loading any client's converter. */
export function isNative({ request, response }: LooseObject): boolean {
  const turns = dig(request, 'messages');
  const isOwnBlock = (block: unknown): boolean =>
    isRecord(block) &&
    typeof block.type === 'string' &&
    !block.annotations &&
    !/^(?:file|text-plain|tool-result|non_standard)$/.test(block.type);
  const isOwnTurn = (turn: unknown): boolean =>
    isRecord(turn) && 'role' in turn && 'content' in turn && listOf(turn.content).every(isOwnBlock);
  if (!Array.isArray(turns) || !turns.every(isOwnTurn)) return false;
  if (typeof response === 'string') return /^[^{[]/.test(response) && response.includes('"message_start"');
  const type = dig(Array.isArray(response) ? response[0] : response, 'type');
  return type === 'message' || type === 'message_start';
}

/** A request of a Message Batch, or its result. */
export function isBatchPart(value: unknown): value is LooseObject & { custom_id: string } {
  return isRecord(value) && typeof value.custom_id === 'string' && ('params' in value || 'result' in value);
}

/** A log line's members that an Exchange has too. An app's own `origin` or `sources` mean something else. */
export function withOwnMembers(call: LooseObject): LooseObject {
  if (call.formatVersion !== undefined) return { ...call, ids: idsOf(call) };
  const { formatVersion, request, response, origin, usage } = call;
  const listWith = (member: string, key: string): unknown =>
    recordsOf(call[member]).some((each) => key in each) ? call[member] : undefined;
  return {
    formatVersion,
    request,
    response,
    ids: idsOf(call),
    origin: isRecord(origin) ? origin : undefined,
    sources: listWith('sources', 'kind') && listWith('sources', 'index'),
    findings: listWith('findings', 'rule'),
    rulings: listWith('rulings', 'verdict'),
    attempts: listWith('attempts', 'turns'),
    usage: dig(usage, 'input_tokens') === undefined ? undefined : usage,
  } satisfies Record<keyof Exchange, unknown>;
}

/** Ids that name a call. Others, such as a user's or an account's, stay out of reports unless `ids` lists them. */
const ID =
  /^(?:(?:trace|span|request|run|parent_?run|call|litellm_call|session|conversation|thread|correlation|custom)[_-]?)?id$|^traceparent$/i;

/** A record's `ids`, and the ids that lie beside its request. */
export function idsOf(record: unknown): Exchange['ids'] {
  const fields = fieldsOf(record);
  const beside = Object.entries(fields).filter(([key]) => ID.test(key));
  const ids = [...beside, ...Object.entries(fieldsOf(fields.ids))].filter(
    (entry): entry is [string, string | number] =>
      typeof entry[1] === 'number' || (typeof entry[1] === 'string' && entry[1] !== ''),
  );
  return ids.length ? Object.fromEntries(ids) : undefined;
}
