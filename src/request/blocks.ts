import { type ApiCitation, type ApiRequest, type Block, isRecord, type Turn } from '../model/api.ts';

/** An object of a request, whose members are not yet known to be of any type. */
export type JsonMembers = Record<string, unknown>;

/** A content block of a request, and where it sits. */
export interface PlacedBlock {
  block: JsonMembers;
  path: string;
  /** The index of its turn in `messages`, or -1 in the system prompt. */
  turn: number;
  role: unknown;
  /** The tool result, search result or document that holds it. */
  parent?: JsonMembers;
}

export interface ReplayedCitation {
  citation: ApiCitation;
  path: string;
  turn: number;
}

/** Every block in the order that the model reads them. A string stands for one text block. */
export function blocksOf(request: ApiRequest): PlacedBlock[] {
  const placed: PlacedBlock[] = [];
  const visit = (content: unknown, path: string, turn: number, role: unknown, parent?: JsonMembers): void => {
    if (typeof content === 'string' && turn >= 0 && parent?.type !== 'tool_result')
      placed.push({ block: { type: 'text', text: content }, path, turn, role, parent });
    if (!Array.isArray(content)) return;
    content.forEach((value: unknown, index) => {
      const block = isRecord(value) ? value : {};
      const at = `${path}[${index}]`;
      placed.push({ block, path: at, turn, role, parent });
      if (
        block.type === 'search_result' ? parent?.type !== block.type : block.type === 'tool_result' && !parent
      )
        visit(block.content, `${at}.content`, turn, role, block);
      else if (block.type === 'document' && (!parent || parent.type === 'tool_result'))
        visit(sourceOf(block).content, `${at}.source.content`, turn, role, block);
    });
  };
  const { system } = request as JsonMembers;
  if (typeof system === 'string' && system)
    placed.push({ block: { type: 'text', text: system }, path: 'request.system', turn: -1, role: 'system' });
  visit(system, 'request.system', -1, 'system');
  request.messages.forEach((message, turn) => {
    visit(message?.content, `request.messages[${turn}].content`, turn, message?.role);
  });
  return placed;
}

export function blocksIn(turn?: Turn): readonly Block[] {
  return typeof turn?.content === 'string' ? [{ type: 'text', text: turn.content }] : (turn?.content ?? []);
}

export function sourceOf(block: JsonMembers): JsonMembers {
  return isRecord(block.source) ? block.source : {};
}

/** The citations that earlier answers carry. */
export function replayedCitations(blocks: readonly PlacedBlock[]): ReplayedCitation[] {
  return blocks.flatMap(({ block, path, turn }) =>
    block.type === 'text' && Array.isArray(block.citations)
      ? block.citations.map((citation, at) => ({
          citation: Object(citation),
          path: `${path}.citations[${at}]`,
          turn,
        }))
      : [],
  );
}
