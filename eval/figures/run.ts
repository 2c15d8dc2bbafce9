// What the figures decide alone, through `verify` with the reader off.
import { join } from 'node:path';
import { verify } from '../../src/index.ts';
import { exchange, quoting, says, textDoc } from '../../test/exchanges.ts';
import { PUBLIC_SETS } from '../data/public.ts';
import { readRows } from '../data/rows.ts';
import { head, row, share } from '../table.ts';
import { type Case, EVERYDAY_SET, UNTUNED_SETS, WRITTEN_SETS, writtenCases } from './cases.ts';
import { tableCases } from './tables.ts';

async function outcomeOf({ claim, source, quotes, question }: Case) {
  const subject = exchange(
    [textDoc(source)],
    [says(claim, ...quotes.map((quote) => quoting(source, quote)))],
  );
  if (question) subject.request.messages[0].content.at(-1).text = question;
  const { claims } = await verify(subject, { reader: 'off' });
  const decided = (status: string) =>
    claims.find((each) => each.status === status && each.decidedBy === 'figures');
  const doubted = decided('contradicted') ?? decided('weak');
  const isPassed = claims.every(({ status }) => status === 'supported' || status === 'consistent');
  return {
    outcome: doubted?.status ?? (isPassed ? 'passed' : 'read'),
    detail: doubted?.reason ?? claims[0]?.working,
  };
}

/** Prints the tables. Only tuning cases have their misses listed. */
export async function measureFigures(dir: string, { tune = false, misses = false } = {}): Promise<void> {
  const tables = tableCases(dir, tune);
  const files = tune ? { everyday: [EVERYDAY_SET], hard: WRITTEN_SETS } : UNTUNED_SETS;
  const written = Object.entries(files).flatMap(([kind, names]) =>
    names.flatMap((name) => writtenCases(name).map((each) => ({ ...each, kind }))),
  );
  const supported = PUBLIC_SETS.flatMap(({ file }) =>
    readRows<{ claim: string; evidence: string[]; label: string }>(
      join(dir, 'labelled', `support-${file}.jsonl`),
    ),
  )
    .filter(({ label }) => label === 'supported')
    .map(
      ({ claim, evidence }): Case => ({
        kind: 'public',
        truth: true,
        claim,
        source: evidence.join('\n\n'),
        quotes: evidence,
      }),
    );

  const outcomes = new Map<Case, string>();
  for (const each of [...tables, ...written, ...supported]) {
    const { outcome, detail } = await outcomeOf(each);
    outcomes.set(each, outcome);
    const isMiss = each.truth ? outcome === 'weak' || outcome === 'contradicted' : outcome !== 'contradicted';
    if (tune && misses && isMiss && each.kind !== 'public')
      console.error(each.kind, '|', each.layout, '|', outcome, '|', each.claim, '|', each.quotes, detail);
  }

  const line = (name: string, cases: Case[]) =>
    row(
      name,
      ...['passed', 'read', 'weak', 'contradicted'].map((outcome) =>
        share(cases.map((each) => outcomes.get(each) === outcome)),
      ),
    );
  head('Figures', 'Pass with no reader', 'Left to the reader', '`weak`', '`contradicted`');
  for (const truth of [true, false]) {
    const label = truth ? 'True' : 'False';
    const cases = tables.filter((each) => each.truth === truth);
    line(`${label}: TAT-QA`, cases);
    for (const key of ['kind', 'layout'] as const)
      for (const value of new Set(cases.map((each) => each[key])))
        line(
          `- ${value}`,
          cases.filter((each) => each[key] === value),
        );
    for (const kind of Object.keys(files))
      line(
        `${label}: ${kind} (model-labelled)`,
        written.filter((each) => each.truth === truth && each.kind === kind),
      );
  }
  line('True: public support sets', supported);
}
