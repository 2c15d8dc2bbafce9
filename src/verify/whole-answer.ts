import { type Message, shown } from '../model/api.ts';
import { CitetrailError } from '../model/error.ts';
import { type Finding, finding } from '../model/finding.ts';
import { citationsEnabled, nameOf } from '../sources/numbering.ts';
import type { Source, Sources } from '../sources/open.ts';
import { pageList } from '../text/excerpt.ts';
import type { Answer } from './answer.ts';

/** The model will go on after these, so its answer is still to come. */
const PAUSES = ['tool_use', 'pause_turn', 'compaction'];
const ENDINGS = ['end_turn', 'stop_sequence'];

const STOP_FIXES: Record<string, string> = {
  max_tokens: 'Raise max_tokens. Thinking spends it too.',
  refusal: 'Discard the text: output before a refusal is not an answer.',
  model_context_window_exceeded: 'Send fewer or shorter documents.',
};

/** An envelope with no stop reason is tolerated. A reason that we do not know is not a pass. */
export function checkStop({ stop_reason: reason }: Message): Finding[] {
  if (!reason || ENDINGS.includes(reason)) return [];
  if (PAUSES.includes(reason)) {
    const message = `The model paused with "${reason}", so its answer is still to come.`;
    return [finding('answer-paused', { message, path: 'response.stop_reason' })];
  }
  const message = `The model stopped with "${shown(reason)}", so the answer is not whole.`;
  const fix = Object.hasOwn(STOP_FIXES, shown(reason)) ? STOP_FIXES[reason] : undefined;
  return [finding('answer-cut-short', { message, path: 'response.stop_reason', fix })];
}

/** Finding scanned pages means reading all of a PDF, which is worth it only when the answer says "not stated". */
async function uncitablePagesOf({ info, pdf }: Source, abstains: boolean): Promise<number[]> {
  if (info.uncitablePages || !pdf || !abstains) return info.uncitablePages ?? [];
  const { pagesOfKind, surveyPages } = await import('../documents/page-survey.ts');
  try {
    return pagesOfKind(await surveyPages(pdf), 'uncitable');
  } catch (error) {
    // What is on the pages of a damaged file is not known either.
    if (error instanceof CitetrailError)
      return Array.from({ length: pdf.pageCount }, (_, index) => index + 1);
    throw error;
  }
}

export async function checkSources(sources: Source[], answer: Answer, abstains: boolean): Promise<Finding[]> {
  const uncitable: number[][] = [];
  for (const source of sources) uncitable.push(await uncitablePagesOf(source, abstains));
  return sources.flatMap((source, index) => {
    const { path, info } = source;
    const name = source.title ?? info.name ?? nameOf(source);
    const findings = (info.notes ?? []).map((note) =>
      finding('source-note', { message: `${name}: ${note}`, path }),
    );
    if (uncitable[index]?.length) {
      const pages = pageList(uncitable[index]);
      const message = `${name}: ${pages} cannot be cited. What the answer calls "not stated" may be there.`;
      findings.push(
        finding('pages-uncitable', { message, path, fix: 'Use --ocr to make scanned pages citable.' }),
      );
    }
    // A fetched page that cannot be cited does no harm while the answer rests on other sources.
    if (!citationsEnabled(source) && (source.fetchedFrom === undefined || !answer.citations.length)) {
      const message = `Citations are off for ${nameOf(source)}, so nothing can be traced to it.`;
      const fix = `Set "citations": {"enabled": true} on ${source.fetchedFrom ? 'the web_fetch tool' : 'its block'}.`;
      findings.push(finding('citations-off', { message, path, fix }));
    }
    return findings;
  });
}

/** Faults of a finished answer that has no citation at all. `hasLooked`: sources were searched for, or are elsewhere. */
export function checkUncited(
  answer: Answer,
  sources: Sources,
  { hasLooked, statesFacts }: { hasLooked: boolean; statesFacts: boolean },
): Finding[] {
  const path = 'response.content';
  const hasSources = sources.all.length + sources.webResults.length > 0;
  if (!hasSources && !hasLooked)
    return [finding('nothing-to-check', { message: 'The exchange has no source and no citation.', path })];
  if (!answer.text.trim()) return [finding('answer-empty', { message: 'The answer has no text.', path })];
  if (!statesFacts) return [];
  if (!hasSources) {
    const message =
      'The answer states facts and cites nothing, and no tool or turn of the request gave a source to cite.';
    const fix = 'Return search_result blocks from the tool, and tell Claude to say so when it finds nothing.';
    return [finding('no-citations', { message, path, fix })];
  }
  if (!(sources.webResults.length || sources.all.some(citationsEnabled))) return [];
  return [
    finding('no-citations', {
      message:
        'The answer states facts but has no citations, although the request enabled them. Likely causes: a gateway ' +
        'or adapter dropped them, or the prompt asked for JSON only.',
      path,
      fix: 'Send the same request straight to the API, and compare.',
    }),
  ];
}
