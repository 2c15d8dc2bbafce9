import type { Signals } from '../src/claims/overlap.ts';
import { checkClaim } from '../src/claims/support.ts';
import type { weights } from '../src/claims/weights.ts';
import { nearMisses } from './near-misses.ts';
import { readPairs } from './pairs.ts';
import { type Example, type Range, regress } from './regression.ts';
import { labelled, SETS, type SupportRow } from './sets.ts';

export const FOLDS = 5;

const RAISES: Range = [0, Infinity];
const LOWERS: Range = [-Infinity, 0];
const FREE: Range = [-Infinity, Infinity];

/**
 * More overlap may never lower the score, nor a gap raise it. The English sets pair nearly every claim with
 * evidence on its own subject, so they undervalue plain overlap: that weight has a floor.
 */
const RANGES: Record<keyof Signals, Range> = {
  words: [2, Infinity],
  inClause: RAISES,
  inSentence: RAISES,
  inSentenceLong: RAISES,
  returned: RAISES,
  sharedRun: RAISES,
  lackingRun: LOWERS,
  lackingKey: LOWERS,
  replaced: LOWERS,
  lackingEnd: LOWERS,
  lackingShortEnd: LOWERS,
  lackingName: LOWERS,
  denied: LOWERS,
  deniedThere: LOWERS,
  values: FREE,
  claimLength: FREE,
  evidenceLength: FREE,
};
const NAMES = Object.keys(RANGES) as (keyof Signals)[];
const OWN_PAIRS_SHARE = 0.5;
const NEAR_MISSES_SHARE = 0.75;

/** Neighbouring rows often share a claim or a passage, so a fold is chosen by the claim's first words. */
export function foldOf(claim: string): number {
  return (
    [...claim.slice(0, 8)].reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) % 9973, 0) %
    FOLDS
  );
}

/** The rows that the score decides. Each class of a set has the same weight. */
function examplesOf(rows: SupportRow[], share: number): (Example & { fold: number })[] {
  const supported = rows.filter((row) => row.label === 'supported').length;
  return rows.flatMap(({ claim, evidence, label }) => {
    const { signals } = checkClaim(claim, [evidence.join('\n')]);
    const truth = label === 'supported';
    const weight = share / (truth ? supported : rows.length - supported);
    return signals
      ? [{ inputs: NAMES.map((name) => signals[name]), truth, weight, fold: foldOf(claim) }]
      : [];
  });
}

/** Gives a function that fits both languages' weights, leaving one fold out if asked. */
export function trainer(dir: string): (heldOut?: number) => typeof weights {
  const [en, zh] = (['en', 'zh'] as const).map((language) => {
    const own = readPairs(language === 'en' ? 'english' : 'chinese')
      .filter(({ want }) => want === 'consistent' || want === 'weak')
      .map((pair) => ({ ...pair, label: pair.want === 'consistent' ? 'supported' : 'unsupported' }));
    const sets = SETS.filter((set) => set.language === language);
    return [
      ...examplesOf(own, OWN_PAIRS_SHARE),
      ...(language === 'en'
        ? examplesOf(nearMisses(sets.flatMap(({ file }) => labelled(dir, file))), NEAR_MISSES_SHARE)
        : []),
      ...sets.flatMap(({ file, share }) => examplesOf(labelled(dir, file), share)),
    ];
  });
  const fit = (examples: typeof en, heldOut?: number) => {
    const { bias, weights } = regress(
      examples.filter((each) => each.fold !== heldOut),
      Object.values(RANGES),
    );
    const entries = [['bias', bias] as const, ...NAMES.map((name, at) => [name, weights[at]] as const)];
    return Object.fromEntries(
      entries.map(([name, value]) => [name, Number(value.toFixed(2))]),
    ) as unknown as Signals & { bias: number };
  };
  return (heldOut) => ({ en: fit(en, heldOut), zh: fit(zh, heldOut) });
}
