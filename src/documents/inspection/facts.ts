import type { TextBlock } from '../../model/api.ts';
import { type Caveats, caveatsIn } from '../../model/caveats.ts';
import type { Document } from '../../model/document.ts';
import { type Finding, finding, type SeverityOptions } from '../../model/finding.ts';
import type { Inspection } from '../../model/inspection.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { codePoints } from '../../text/code-points.ts';
import type { LoadOptions } from '../options.ts';

export interface InspectOptions extends LoadOptions, SeverityOptions {
  /** Keeps all of the text in `content`, not only its start. */
  text?: boolean;
  countTokens?: (document: Document) => Promise<Pick<Inspection, 'tokens' | 'tokensFor'>>;
}

export type Facts = Omit<
  Inspection,
  'formatVersion' | 'ok' | 'name' | 'kind' | 'bytes' | 'characters' | 'places'
>;

export async function documentFacts(document: Document, { countTokens }: InspectOptions): Promise<Facts> {
  const { block, info } = document;
  const source = block.source as { data?: string; content?: TextBlock[] };
  const text = source.data ?? '';
  const { toUnit } = codePoints(text);
  const content: Inspection['content'] = info.map
    ? []
    : text.split(/(?<=\n|\r(?!\n))/).map((line, at) => ({ place: `line ${at + 1}`, text: line }));
  for (const { start, end, label } of info.map ?? []) {
    const piece = source.content?.[start]?.text ?? text.slice(toUnit(start), toUnit(end));
    const last = content.at(-1);
    if (last?.place === label) last.text += piece;
    else content.push({ place: label, text: piece });
  }
  return {
    unit: source.content ? 'block' : 'char',
    sentBytes: Buffer.byteLength(JSON.stringify(source)),
    blocks: source.content?.length,
    ...(await countTokens?.(document)),
    content,
    findings: caveatFindings(caveatsIn(info)),
  };
}

export const caveatFindings = ({ notes, warnings }: Caveats): Finding[] => [
  ...notes.map((message) => finding('source-note', { message, path: '' })),
  ...warnings.map((message) =>
    finding('text-uncitable', { message, path: '', fix: phrase('documents.annotations.fix') }),
  ),
];
