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
const write = (name: string, chosen: typeof rows) => {
  writeFileSync(join(out, `${name}.jsonl`), chosen.map((row) => `${JSON.stringify(row)}\n`).join(''));
  writeFileSync(
    join(out, `${name}.folder`),
    downloadFolder(modelFor(undefined, name === 'english' ? name : 'other')),
  );
  const sets = [...new Set(chosen.map(({ set }) => set))];
  console.log(
    name,
    sets.map((set) => `${set}: ${chosen.filter((row) => row.set === set).length}`),
  );
};
write(
  'english',
  rows.filter(({ language }) => language === 'english'),
);
write(
  'multilingual',
  rows.filter(({ language, premise }) => language !== 'english' || lotOf(premise) < ENGLISH_SHARE),
);
