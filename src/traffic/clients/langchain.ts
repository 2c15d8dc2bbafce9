import type { Finding } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { dig, fieldsOf, type LooseObject, listOf, recordsOf, textOf } from '../calls/loose.ts';
import { type ClientReader, lostCitations, lostSpans, UNREADABLE_BLOCK, unfinished } from './client.ts';
import { blockOf } from './langchain-blocks.ts';

const ROLES = new Map([
  ['human', 'user'],
  ['user', 'user'],
  ['ai', 'assistant'],
  ['assistant', 'assistant'],
  ['system', 'system'],
  ['tool', 'tool'],
]);

/** A message from `JSON.stringify`, from `toDict()`, or as plain fields. */
export function langChainTurn(message: unknown): LooseObject | undefined {
  if (Array.isArray(message) && ROLES.has(message[0]))
    return { role: ROLES.get(message[0]), content: message[1] };
  const { lc, id, kwargs, type, data, role: own } = fieldsOf(message);
  const kind = textOf(lc ? listOf(id).at(-1) : (type ?? (own === 'human' || own === 'ai' ? own : '')));
  const role = ROLES.get(kind.replace(/Message(?:Chunk)?$/, '').toLowerCase());
  const fields = fieldsOf(kwargs ?? data ?? message);
  const isChunk = kind.endsWith('Chunk') || 'tool_call_chunks' in fields;
  return role && 'content' in fields ? { ...fields, role, isChunk } : undefined;
}

/** LangChain, in JavaScript or Python: a message, its chunks, its content blocks, or a conversation that ends with the answer. */
export const langChain: ClientReader = {
  format: 'langchain',
  block: blockOf,
  read(response, given, documents) {
    const list = dig(response, 'messages') ?? response;
    const saved = Array.isArray(list) ? list : [list];
    const turns = saved.map(langChainTurn);
    const blocks = dig(response, 'content') ?? response;
    const isBlocks = recordsOf(blocks).some((block) => block.annotations || block.type === 'non_standard');
    if (!isBlocks && !turns.some((turn) => turn?.role === 'assistant')) return undefined;

    const asked = turns.findLastIndex((turn) => turn?.role === 'user') + 1;
    const request = asked ? saved.slice(0, asked) : given;
    const answer = turns.some(Boolean) ? turns.slice(asked) : [{ content: blocks }];
    const parts = answer.flatMap(partsOf);
    const latest = (key: string): unknown =>
      answer
        .map((turn) => dig(turn, 'response_metadata', key) ?? dig(turn, 'additional_kwargs', key))
        .findLast(Boolean);
    const { content, findings } = joinParts(parts);
    if (parts.some((part) => part.annotations)) findings.push(...annotationLoss(parts, documents(request)));
    const message = {
      model: latest('model') ?? latest('model_name'),
      content,
      stop_reason: latest('stop_reason'),
      usage: latest('usage'),
    };
    const isCut = !message.stop_reason && answer.some((turn) => turn?.isChunk);
    return [{ request, response: isCut ? unfinished(message) : message, findings }];
  },
};

function partsOf(turn: LooseObject | undefined): LooseObject[] {
  if (!turn) return [UNREADABLE_BLOCK];
  const { role, content } = turn;
  const parts = Array.isArray(content)
    ? content.map((part) => (typeof part === 'string' ? { type: 'text', text: part } : fieldsOf(part)))
    : content
      ? [{ type: 'text', text: content }]
      : [];
  const blocks = parts.map((part) => blockOf(part) ?? part);
  return role === 'tool' ? [{ type: 'tool_result', content: blocks }] : blocks;
}

/** A stream's pieces share an `index`. Without tools or documents, its text has none and only follows its citations. */
function joinParts(parts: LooseObject[]): { content: LooseObject[]; findings: Finding[] } {
  const content: LooseObject[] = [];
  let guessed = false;
  for (const part of parts) {
    const last = content.at(-1);
    const awaitsText = !last?.text && listOf(last?.citations).length > 0;
    const isSame = part.index !== undefined && part.index === last?.index;
    if (part.type !== 'text') content.push(part);
    else if (last?.type === 'text' && (isSame || (awaitsText && part.index === undefined))) {
      guessed ||= !isSame;
      last.text = textOf(last.text) + textOf(part.text);
      last.citations = [...listOf(last.citations), ...listOf(part.citations)];
    } else content.push({ ...part, text: part.text ?? '' });
  }
  const loss = lostSpans(phrase('traffic.langchain.lost-spans'), phrase('traffic.langchain.lost-spans.fix'));
  return { content, findings: guessed ? [loss] : [] };
}

/** In JavaScript a dropped citation leaves an empty list, or no trace at all if its text has another citation. */
function annotationLoss(parts: LooseObject[], documents: LooseObject[]): Finding[] {
  const isEmptied = parts.some(({ annotations }) => Array.isArray(annotations) && !annotations.length);
  const isPython = parts.some(({ annotations }) =>
    recordsOf(annotations).some((each) => 'cited_text' in each),
  );
  if (isPython || (!isEmptied && documents.every((document) => document.title))) return [];
  const message = phrase(isEmptied ? 'traffic.langchain.lost' : 'traffic.langchain.maybe-lost');
  return [lostCitations(message, phrase('traffic.langchain.lost.fix'))];
}
