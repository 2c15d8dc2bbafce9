import type { RunState } from '../../claude/batches/state.ts';
import type { Judge } from '../../model/judge.ts';
import { rulingKey, rulingsOn } from '../../support/rulings.ts';

/** A ruling is paid for too, so it is kept with the answers, and a run that is repeated asks for none again. */
export function rememberedJudge(judge: Judge, state: RunState): Judge {
  return async (items) => {
    const keys = await Promise.all(items.map(rulingKey));
    const { rulings, failure } = await rulingsOn(
      items,
      keys.flatMap((key) => state.ruling(key) ?? []),
      judge,
    );
    if (failure !== undefined) throw new Error(failure);
    for (const ruling of rulings) if (ruling && !state.ruling(ruling.key)) state.saveRuling(ruling);
    return rulings;
  };
}
