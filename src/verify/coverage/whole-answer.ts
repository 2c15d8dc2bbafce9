import { type Message, shown } from '../../model/api.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import { citationsEnabled } from '../../sources/numbering.ts';
import type { Sources } from '../../sources/open.ts';
import type { Answer } from '../answer.ts';

/** Stop reasons after which the model goes on, so its answer is still to come. */
const PAUSES = ['tool_use', 'pause_turn', 'compaction'];
const ENDINGS = ['end_turn', 'stop_sequence'];

const STOP_FIXES: Record<string, Phrase> = {
  max_tokens: phrase('verify.cut-short.tokens'),
  refusal: phrase('verify.cut-short.refusal'),
  model_context_window_exceeded: phrase('verify.cut-short.window'),
};

/** A saved response may lack its stop reason, and that is tolerated. A reason that we do not know is not a pass. */
export function checkStop({ stop_reason: reason }: Message): Finding[] {
  if (reason === undefined || reason === null || ENDINGS.includes(reason)) return [];
  if (PAUSES.includes(reason)) {
    const message = phrase('verify.paused', { reason });
    return [finding('answer-paused', { message, path: 'response.stop_reason' })];
  }
  const message = phrase('verify.cut-short', { reason: shown(reason) });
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
    return [finding('nothing-to-check', { message: phrase('verify.nothing-to-check'), path })];
  if (!answer.text.trim()) return [finding('answer-empty', { message: phrase('verify.empty'), path })];
  if (!statesFacts) return [];
  if (hasSources && !sources.webResults.length && !sources.all.some(citationsEnabled)) return [];
  const key = hasSources ? 'verify.no-citations' : 'verify.nothing-to-cite';
  return [finding('no-citations', { message: phrase(key), path, fix: phrase(`${key}.fix`) })];
}
