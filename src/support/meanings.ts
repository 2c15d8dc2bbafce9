import type { FigureCheck, Reconsider, SpelledOut } from '../figures/check.ts';
import { spelledOutQuery } from './query.ts';
import type { AskReader } from './reading.ts';

/** Has the reader look again at a claim's figures. `model` is set if it gave an opinion. */
export async function withReader(
  reconsider: Reconsider,
  claim: string,
  question: string,
  ask: AskReader,
): Promise<{ figures: FigureCheck; model?: string }> {
  let model: string | undefined;
  const beliefIn = async (meaning: SpelledOut): Promise<number> => {
    const answer = await ask(spelledOutQuery(meaning, claim, question));
    // Only our adapters were taught this form.
    if (!answer || answer.model.kind === 'custom') return Number.NaN;
    model = answer.model.name;
    return answer.inference.entails;
  };
  const figures = await reconsider((meanings) => Promise.all(meanings.map(beliefIn)));
  return { figures, model };
}
