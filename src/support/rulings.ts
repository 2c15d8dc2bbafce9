import { wordingOf } from '../model/error.ts';
import { isRuling, type Judge, type JudgeItem, type StoredRuling } from '../model/judge.ts';
import { phrase, type Wording } from '../model/messages/phrase.ts';
import type { Assertion, Setting, Support } from './claim.ts';
import { contextOf, passageOf } from './premise.ts';
import { rulingKey } from './ruling-key.ts';

export function judgeItem({ text, parts, leadIn, nearby }: Assertion, { question }: Setting): JudgeItem {
  const evidence = [...new Set(parts.flatMap((part) => part.evidence))];
  const context = [
    ...contextOf(evidence, text, question),
    ...(leadIn ? [`In the answer, the claim stands under: ${leadIn}`] : []),
    ...(nearby ? [`Beside it, the answer says: ${nearby}`] : []),
  ].join('\n');
  return { claim: text, passages: evidence.map(passageOf), ...(context && { context }) };
}

/** The ruling on each item: the stored one, or else the judge's. If the judge fails, the stored ones still stand. */
export async function rulingsOn(
  items: JudgeItem[],
  stored: readonly StoredRuling[],
  judge: Judge | undefined,
): Promise<{ rulings: (StoredRuling | undefined)[]; problem?: Wording }> {
  const known = new Map(stored.map((ruling) => [ruling.key, ruling]));
  const keys = await Promise.all(items.map(rulingKey));
  const open = [...new Map(keys.map((key, index) => [key, items[index] as JudgeItem]))].filter(
    ([key]) => !known.has(key),
  );
  let problem: Wording | undefined;
  try {
    const fresh =
      judge && open.length ? await judge(open.map(([, item]) => item)) : open.map(() => undefined);
    if (
      !Array.isArray(fresh) ||
      fresh.length !== open.length ||
      !fresh.every((each) => !each || isRuling(each))
    )
      problem = phrase('support.judge-misshapen');
    for (const [index, [key]] of problem ? [] : open.entries()) {
      const { verdict, reason } = fresh[index] ?? {};
      if (verdict)
        known.set(key, { key, verdict, reason: typeof reason === 'string' && reason ? reason : undefined });
    }
  } catch (error) {
    problem = wordingOf(error);
  }
  return { rulings: keys.map((key) => known.get(key)), problem };
}

const STATUSES = { supported: 'supported', unsupported: 'weak', contradicted: 'contradicted' } as const;

export function supportByRuling({ verdict, reason }: StoredRuling): Support {
  return {
    status: STATUSES[verdict],
    decidedBy: 'judge',
    reason: reason ?? phrase(`support.judge-${verdict}`),
  };
}
