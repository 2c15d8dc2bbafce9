import { blocksOf, replayedCitations, sourceOf } from '../../request/blocks.ts';
import { citationsEnabled, englishNameOf } from '../../sources/numbering.ts';
import type { Source } from '../../sources/open.ts';
import { targetOf } from '../../sources/target.ts';
import { invalid } from '../api/refusal.ts';
import { dotted } from './content.ts';
import type { Received } from './received.ts';

/** What holds over all the sources of a request: their citation settings, their PDFs, and citations of them. */
export function assertSources({ request, model, limits }: Received, sources: readonly Source[]): void {
  const sent = sources.filter(({ fetchedFrom }) => fetchedFrom === undefined);
  const cited = new Set(sent.filter(citationsEnabled).map(({ kind }) => kind));
  if (cited.size && (Object(request.output_config).format || request.output_format))
    throw invalid('output_config.format', 'Citations cannot be enabled with a structured output');
  if (request.tools?.some((tool) => /^web_search_/.test(Object(tool).type))) cited.add('search_result');

  let pages = 0;
  const mostPages = model.window < limits.contextTokens ? limits.smallContextPdfPages : limits.pdfPages;
  for (const source of sent) {
    const { kind, block, pdf, problem } = source;
    const path = dotted(source.path);
    if (cited.has(kind) && !citationsEnabled(source))
      throw invalid(path, `Citations must be on for every ${kind}, or for none`);
    if (problem?.code.includes('pdf') || (!pdf && sourceOf(block).type === 'base64'))
      throw invalid(`${path}.source`, 'The PDF is not valid, or needs a password');
    pages += pdf?.pageCount ?? 0;
    if (pages > mostPages) throw invalid(path, `A maximum of ${mostPages} PDF pages may be provided`);
  }

  const turns = new Map(sources.map((source) => [englishNameOf(source), source.turn]));
  for (const { citation, path, turn } of replayedCitations(blocksOf(request))) {
    const target = targetOf(citation);
    if (target && (turns.get(englishNameOf(target)) ?? Infinity) > turn)
      throw invalid(dotted(path), `There is no ${englishNameOf(target)}`);
  }
}
