// `npx tsx eval/fit.ts DIR [KIND]` fits the score's weights on the tuning rows, which no adapter was trained on.
import { writeFileSync } from 'node:fs';
import { calibration } from '../src/support/calibration.ts';
import type { Signals } from '../src/support/score.ts';
import { dataOf } from './data/index.ts';
import { PUBLIC_SETS } from './data/public.ts';
import { lotOf } from './data/sample.ts';
import { examplesOf } from './examples.ts';
import { readExamples } from './reading.ts';
import { type Range, regress } from './regression.ts';

const ANY: Range = [-Infinity, Infinity];
/** Each signal may only count the way that its meaning says. */
const RANGES: Record<Exclude<keyof Signals, 'bias'>, Range> = {
  entails: [0, Infinity],
  entailsLong: ANY,
  overlap: [0, Infinity],
  overlapLong: [0, Infinity],
  leastOverlapLong: [0, Infinity],
  missingLong: [-Infinity, 0],
  contradicts: [-Infinity, 0],
  long: ANY,
  doubt: [-Infinity, 0],
  dropped: [-Infinity, 0],
  spelledOut: ANY,
};

/** How much each set counts. Whole answers are what users check. */
const SHARES = {
  Answers: 3,
  'Written answers': 2,
  'Minimal pairs': 1.5,
  CiteCheck: 2,
  // Each model has about half of them.
  'Claims with figures': 4,
  'Plain claims': 0.5,
};
/**
 * How much the true examples count, against the false ones. An invented sentence that is taken for a summary goes
 * unseen, so that mistake counts for more. At an even share, the multilingual model passes too many slips.
 */
const TRUE_SHARE = {
  english: { cited: 0.5, summary: 0.4 },
  multilingual: { cited: 0.4, summary: 0.4 },
};

const [dir = '', only] = process.argv.slice(2);
const kinds = only ? [only] : ['english', 'multilingual'];
const LEFT_OUT = ['ExpertQA'];
/** Crossed claims come in many near copies, so this many in a hundred tell as much as all. */
const CROSSED_SHARE = 25;
function isWanted({ set, queries }) {
  if (set === 'Crossed claims' && lotOf(JSON.stringify(queries[0].pairs)) >= CROSSED_SHARE) return false;
  const kind = queries[0].language === 'english' ? 'english' : 'multilingual';
  return kinds.includes(kind) && !LEFT_OUT.includes(set);
}
const read = await readExamples((await examplesOf('tune', dir)).filter(isWanted));

const { rows } = dataOf('tune', dir);

function fit(kind: string, use: 'cited' | 'summary') {
  const own = read.filter((each) => each.model.kind === kind && each.use === use);
  const names = Object.keys(RANGES).filter((name) => use === 'cited' || name === 'entails');
  const examples = own.map(({ set, truth, signals }) => {
    // A set's two classes count alike, and so rows that figures decided before the reader count in their class too.
    const isWhole = set === 'Claims with figures' || PUBLIC_SETS.some(({ name }) => name === set);
    const ofSet = (isWhole ? rows : own).filter((each) => each.set === set);
    const peers = ofSet.filter((each) => each.truth === truth).length;
    const share = (SHARES[set] ?? 1) * (truth ? TRUE_SHARE[kind][use] : 1 - TRUE_SHARE[kind][use]);
    return { inputs: names.map((name) => signals[name]), truth, weight: share / peers };
  });
  const { bias, weights } = regress(
    examples,
    names.map((name) => RANGES[name]),
  );
  const rounded = (value: number) => Number(value.toFixed(2));
  return {
    bias: rounded(bias),
    ...Object.fromEntries(names.map((name, at) => [name, rounded(weights[at])])),
  };
}

const fitted = kinds.map((kind) => [kind, { cited: fit(kind, 'cited'), summary: fit(kind, 'summary') }]);
writeFileSync(
  new URL('../src/support/calibration.ts', import.meta.url),
  `// Written by eval/fit.ts, apart from \`custom\`: a model of the user's own gets cautious weights that need no fit.
export const calibration = ${JSON.stringify({ ...calibration, ...Object.fromEntries(fitted) }, null, 2)};\n`,
);
