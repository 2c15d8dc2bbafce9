// `tsx training/export.ts DIR OUT` writes the training rows of each model, in the form that `support/` hands it,
// and the folder that the model was fetched to.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lotOf } from '../eval/data/sample.ts';
import { examplesOf } from '../eval/examples.ts';
import { modelFor } from '../src/reader/catalogue.ts';
import { downloadFolder } from '../src/reader/folders.ts';
import { pullModels } from '../src/reader/index.ts';

const [dir, out] = process.argv.slice(2);

/** Experts and models agree on too few of ExpertQA's labels to learn from. */
const LEFT_OUT = ['ExpertQA'];
/** Of the English rows, the multilingual model gets this many in a hundred, for `--reader small`. */
const ENGLISH_SHARE = 15;
/** The second round is on the kinds that the first got wrong, with this many in a hundred of its rows again. */
const REHEARSED = 22;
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
  const rounds = [
    own.filter(({ set }) => set !== 'Hard pairs'),
    own.filter(({ set, premise }) => set === 'Hard pairs' || lotOf(`again ${premise}`) < REHEARSED),
    [...new Map(own.map((row) => [JSON.stringify(row), row])).values()],
  ];
  for (const [index, round] of rounds.entries()) {
    writeFileSync(
      join(out, `${kind}-${index + 1}.jsonl`),
      round.map((row) => `${JSON.stringify(row)}\n`).join(''),
    );
    console.log(`${kind}, round ${index + 1}: ${round.length} rows`);
  }
}
