import { type Message, shown } from '../../model/api.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { citationsEnabled } from '../../sources/numbering.ts';
import type { Sources } from '../../sources/open.ts';
import type { Answer } from '../answer.ts';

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
  if (reason === undefined || reason === null || ENDINGS.includes(reason)) return [];
  if (PAUSES.includes(reason)) {
    const message = `The model paused with "${reason}", so its answer is still to come.`;
    return [finding('answer-paused', { message, path: 'response.stop_reason' })];
  }
  const message = `The model stopped with "${shown(reason)}", so the answer is not whole.`;
  const fix = Object.hasOwn(STOP_FIXES, shown(reason)) ? STOP_FIXES[reason] : undefined;
  return [finding('answer-cut-short', { message, path: 'response.stop_reason', fix })];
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
