// `tsx training/export.ts DIR OUT` writes the training rows of each model, in the form that `support/` hands it,
// and the folder that the model was fetched to.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lotOf } from '../eval/data/sample.ts';
import { examplesOf } from '../eval/examples.ts';
import { EVERYDAY_SET, WRITTEN_SETS, writtenCases } from '../eval/figures/cases.ts';
import { modelFor } from '../src/reader/catalogue.ts';
import { downloadFolder } from '../src/reader/folders.ts';
import { pullModels } from '../src/reader/index.ts';
import { bracketed, meaningRows } from './meanings.ts';

const [dir, out] = process.argv.slice(2);

/** Experts and models agree on too few of ExpertQA's labels to learn from. */
const LEFT_OUT = ['ExpertQA'];
/** Of the English rows, the multilingual model gets this many in a hundred, for `--reader small`. */
const ENGLISH_SHARE = 15;
/** A round on new rows has this many in a hundred of the earlier ones again. */
const REHEARSED = 22;
/** The sets that come closest to real use are in the last two rounds whole. */
const CLOSEST = ['Written answers', 'CiteCheck', 'ContractNLI', 'WiCE'];
const CONTRADICTS = /negation|swapped|comparison|order|bound|period|^!$/;
const NOT_SHOWN = /invented|dropped|certainty|^\?$/;

const rows = (await examplesOf('train', dir)).flatMap(({ set, kind = '', truth, queries }) => {
  // With several sentences or several premises, the label does not say which one it is about.
  const [{ pairs, language, read }, another] = queries;
  if (another || LEFT_OUT.includes(set) || (pairs.length > 1 && pairs[0].premise !== pairs[1].premise))
    return [];
  const contradicts =
    !truth && (CONTRADICTS.test(kind) || NOT_SHOWN.test(kind)) ? CONTRADICTS.test(kind) : undefined;
  // The sentences that were not picked may be the ones that show it.
  return { ...pairs.at(truth ? -1 : 0), set, language, truth, contradicts, weight: truth && read ? 0.7 : 1 };
});

const figureFiles = readdirSync(join(import.meta.dirname, 'figures')).map((name) =>
  join(import.meta.dirname, 'figures', name),
);
for (const file of [...figureFiles, EVERYDAY_SET, ...WRITTEN_SETS])
  rows.push(
    ...writtenCases(file)
      .filter(({ truth }) => truth)
      .flatMap(meaningRows),
  );

await pullModels();
for (const [kind, own] of Object.entries({
  english: rows.filter(({ language }) => language === 'english'),
  multilingual: rows.filter(
    ({ language, premise }) => language !== 'english' || lotOf(premise) < ENGLISH_SHARE,
  ),
})) {
  writeFileSync(
    join(out, `${kind}.folder`),
    downloadFolder(modelFor(undefined, kind === 'english' ? kind : 'other')),
  );
  const isRehearsed = ({ premise }) => lotOf(`again ${premise}`) < REHEARSED;
  const distinct = [...new Map(own.map((row) => [JSON.stringify(row), row])).values()];
  const isPaired = ({ set }) => set !== 'Crossed claims' && set !== 'Meanings';
  const paired = own.filter(isPaired);
  const isRepeated = (row) => row.set !== 'Meanings' && (CLOSEST.includes(row.set) || isRehearsed(row));
  const rounds = [
    paired.filter(({ set }) => set !== 'Hard pairs'),
    paired.filter((row) => row.set === 'Hard pairs' || isRehearsed(row)),
    ...(kind === 'english' ? [] : [distinct.filter(isPaired)]),
    distinct.filter((row) => row.set === 'Crossed claims' || isRepeated(row)),
    distinct
      .filter((row) => row.set === 'Meanings' || isRepeated(row))
      .flatMap((row) => [row, ...bracketed(row)]),
  ];
  for (const [index, round] of rounds.entries()) {
    writeFileSync(
      join(out, `${kind}-${index + 1}.jsonl`),
      round.map((row) => `${JSON.stringify(row)}\n`).join(''),
    );
    console.log(`${kind}, round ${index + 1}: ${round.length} rows`);
  }
}
