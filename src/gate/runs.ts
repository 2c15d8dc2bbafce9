import type { Turn } from '../model/api.ts';
import type { Document } from '../model/document.ts';
import { type Phrase, phrase } from '../model/messages/phrase.ts';
import type { Question } from '../request/build.ts';
import type { SearchIndex } from '../search/index.ts';
import type { RunKey } from './report.ts';
import type { PlannedCase } from './suite/plan.ts';
import type { Suite } from './suite/shape.ts';

/** One call that a case needs. */
export interface PlannedRun extends RunKey {
  of: PlannedCase;
  documents: readonly Document[];
  search?: SearchIndex['search'];
}

export function runsOf(of: PlannedCase, repeat: number): PlannedRun[] {
  const runs: PlannedRun[] = [];
  for (let sample = 1; sample <= repeat; sample++)
    for (const { form, documents, search } of of.forms)
      for (const mode of of.modes) runs.push({ of, documents, search, form, mode, sample });
  return runs;
}

export function questionForRun(
  { of, documents }: PlannedRun,
  { model, instruction, params, cache }: Suite,
): Question {
  const messages = of.history?.flatMap(({ question, answer }): Turn[] => [
    { role: 'user', content: question },
    { role: 'assistant', content: answer },
  ]);
  const asked = {
    question: of.question,
    documents,
    model,
    instruction: of.instruction ?? instruction,
    params,
    cache,
  };
  return messages
    ? { ...asked, cache: cache ?? false, history: { messages, sources: [], findings: [] } }
    : asked;
}

/** "pdf, streamed, sample 2". */
export function runName({ form, mode, sample }: RunKey): Phrase {
  const parts = [
    form && phrase(`gate.form.${form}`),
    phrase(`gate.${mode}`),
    sample > 1 && phrase('gate.sample', { sample }),
  ];
  return phrase('gate.run', { parts: parts.filter((part) => typeof part === 'object') });
}
