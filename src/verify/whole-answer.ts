import { type Message, shown } from '../model/api.ts';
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
  if (!reason || PAUSES.includes(reason) || ENDINGS.includes(reason)) return [];
  const message = `The model stopped with "${shown(reason)}", so the answer is not whole.`;
  const fix = Object.hasOwn(STOP_FIXES, shown(reason)) ? STOP_FIXES[reason] : undefined;
  return [finding('answer-cut-short', { message, path: 'response.stop_reason', fix })];
}

export function checkSources(sources: Source[], answer: Answer): Finding[] {
  return sources.flatMap((source) => {
    const { path, info } = source;
    const name = source.title ?? info.name ?? nameOf(source);
    const findings = (info.notes ?? []).map((note) =>
      finding('source-note', { message: `${name}: ${note}`, path }),
    );
    if (info.uncitablePages?.length) {
      const pages = pageList(info.uncitablePages);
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

/** Faults of a finished answer that has no citation at all. */
export function checkUncited(
  message: Message,
  answer: Answer,
  sources: Sources,
  statesFacts: boolean,
): Finding[] {
  const path = 'response.content';
  if (answer.citations.length) return [];
  if (!sources.all.length && !sources.webResults.length) {
    return [finding('nothing-to-check', { message: 'The exchange has no source and no citation.', path })];
  }
  if (PAUSES.includes(message.stop_reason ?? '')) return [];
  if (!answer.text.trim()) return [finding('answer-empty', { message: 'The answer has no text.', path })];
  if (!statesFacts || !(sources.webResults.length || sources.all.some(citationsEnabled))) return [];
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
