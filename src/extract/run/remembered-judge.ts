import type { RunState } from '../../claude/batches/state.ts';
import { CitetrailError } from '../../model/error.ts';
import type { Judge } from '../../model/judge.ts';
import { asPhrase, phrase } from '../../model/messages/phrase.ts';
import { rulingKey } from '../../support/ruling-key.ts';
import { rulingsOn } from '../../support/rulings.ts';

/** A ruling is paid for too, so it is kept with the answers, and a run that is repeated asks for none again. */
export function rememberedJudge(judge: Judge, state: RunState): Judge {
  return async (items) => {
    const keys = await Promise.all(items.map(rulingKey));
    const { rulings, problem } = await rulingsOn(
      items,
      keys.flatMap((key) => state.ruling(key) ?? []),
      judge,
    );
    if (problem)
      throw new CitetrailError('judge-failed', asPhrase(problem), {
        next: phrase('extract.judge-failed.next'),
      });
    for (const ruling of rulings) if (ruling && !state.ruling(ruling.key)) state.saveRuling(ruling);
    return rulings;
  };
}
