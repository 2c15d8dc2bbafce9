// How claims with figures fare, through `verify`.
import type { Report } from '../../src/index.ts';
import { isBacked } from '../../src/model/measures.ts';
import { head, row, share } from '../table.ts';
import { type Case, exchangeOf, MEANINGS_SET, miswordedOf, UNTUNED_SETS, writtenCases } from './cases.ts';
import { tableCases } from './tables.ts';

/** `unchecked` is what the figures leave to the reader, when it is off. */
const OUTCOMES = ['passed', 'unchecked', 'weak', 'contradicted'];

function outcomeOf({ claims }: Report) {
  const worst =
    claims.find(({ status }) => status === 'contradicted') ?? claims.find((each) => !isBacked(each));
  if (!worst) return { outcome: 'passed', detail: claims[0]?.working };
  return { outcome: OUTCOMES.includes(worst.status) ? worst.status : 'weak', detail: worst.reason };
}

/** Prints a row for the true and the false claims of each wanted set. Only tuning cases have their misses listed. */
export async function measureFigures(dir: string, { tune = false, isWanted, check, miss }): Promise<void> {
  const files = tune ? { everyday: MEANINGS_SET } : UNTUNED_SETS;
  const sets: [string, Case[]][] = [
    ...Object.entries(files).map(([name, file]): [string, Case[]] => [name, writtenCases(file)]),
    ['right sum, wrong words', miswordedOf(writtenCases(files.everyday))],
    ['TAT-QA', tableCases(dir, tune)],
  ];
  head('Figures', 'Pass', '`unchecked`', '`weak`', '`contradicted`');
  for (const [name, cases] of sets.filter(([name]) => isWanted(`Figures ${name}`))) {
    const outcomes = new Map<Case, string>();
    for (const each of cases) {
      const { outcome, detail } = outcomeOf(await check(exchangeOf(each)));
      outcomes.set(each, outcome);
      if (outcome !== (each.truth ? 'passed' : 'contradicted'))
        miss(each.truth ? 'TRUE' : 'FALSE', outcome, '|', each.claim, '|', each.quotes, detail);
    }
    const line = (label: string, own: Case[]) =>
      row(label, ...OUTCOMES.map((outcome) => share(own.map((each) => outcomes.get(each) === outcome))));
    for (const truth of [true, false]) {
      const own = cases.filter((each) => each.truth === truth);
      if (own.length) line(`${truth ? 'True' : 'False'}: ${name}`, own);
      for (const key of name === 'TAT-QA' ? (['kind', 'layout'] as const) : [])
        for (const value of new Set(own.map((each) => each[key])))
          line(
            `- ${value}`,
            own.filter((each) => each[key] === value),
          );
    }
  }
}
