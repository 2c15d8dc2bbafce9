// `npm run eval -- DIR` prints the accuracy figures for the labelled data in DIR. `--misses` lists what went wrong.
import { join } from 'node:path';
import { weights } from '../src/claims/weights.ts';
import { isRight, isTrue, type Pair, readPairs } from './pairs.ts';
import { readRows } from './rows.ts';
import { labelled, SETS, type SupportRow } from './sets.ts';
import { FOLDS, foldOf, trainer } from './training.ts';
import { balancedAccuracy, claimsOf, statusOf, uncitedClaimsOf } from './verdicts.ts';

const dir = process.argv.slice(2).find((argument) => !argument.startsWith('--')) ?? '';
const miss = (...parts: unknown[]) => process.argv.includes('--misses') && console.error(...parts);
const row = (...cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`);
const head = (...cells: string[]) =>
  console.log(`\n| ${cells.join(' | ')} |\n|${'---|'.repeat(cells.length)}`);
const share = (count: number, total: number) =>
  total ? `${count}/${total} (${((100 * count) / total).toFixed(1)}%)` : '';

const sets = SETS.map((set) => ({ ...set, rows: labelled<SupportRow>(dir, set.file) })).filter(
  (set) => set.rows.length,
);
if (!sets.length) {
  console.error('Usage: npm run eval -- DIR [--misses], where DIR has labelled/support-*.jsonl');
  process.exit(2);
}

async function judged(rows: SupportRow[]) {
  const results = [];
  for (const { claim, evidence, label } of rows) {
    const claims = await claimsOf(claim, evidence);
    const status = statusOf(claims);
    results.push({ claim, claims, status, truth: label === 'supported', guess: status === 'consistent' });
  }
  return results;
}

// Each fold is judged with weights that were fitted without it.
const shipped = { ...weights };
const fit = trainer(dir);
const crossed = sets.map(() => [] as Awaited<ReturnType<typeof judged>>);
for (let fold = 0; fold < FOLDS; fold++) {
  Object.assign(weights, fit(fold));
  for (const [at, { rows }] of sets.entries())
    crossed[at].push(...(await judged(rows.filter(({ claim }) => foldOf(claim) === fold))));
}
Object.assign(weights, shipped);

head(
  'Support',
  'Rows',
  'Balanced accuracy',
  'Cross-validated',
  'Supported, but `contradicted`',
  'Supported, and `consistent`',
);
for (const [at, { name, rows }] of sets.entries()) {
  const results = await judged(rows);
  const supported = results.filter((each) => each.truth);
  const accused = supported.filter((each) => each.status === 'contradicted');
  for (const { claim, claims } of accused)
    miss(name, claim, claims.find((each) => each.status === 'contradicted')?.reason);
  const accuracies = [results, crossed[at]].map((each) => balancedAccuracy(each).toFixed(1));
  row(
    name,
    rows.length,
    ...accuracies,
    share(accused.length, supported.length),
    share(supported.filter((each) => each.guess).length, supported.length),
  );
}

head('Coverage', 'Rows', 'Balanced accuracy');
for (const [name, file, wanted] of [
  ['Abstention, MTRAG', 'abstention-mtrag', 'abstention'],
  ['Abstention, Chinese (model-labelled)', 'abstention-zh-model-labelled', 'abstention'],
  ['Needs a citation, ExpertQA', 'needs-citation-expertqa', 'uncited'],
]) {
  const results = [];
  for (const each of labelled<{
    answer?: string;
    sentence: string;
    abstains?: boolean;
    needsCitation: boolean;
  }>(dir, file)) {
    const [text, truth] = [each.answer ?? each.sentence, each.abstains ?? each.needsCitation];
    const guess = (await uncitedClaimsOf(text)).some((claim) => claim.status === wanted);
    if (guess !== truth && wanted === 'abstention') miss(name, truth, text);
    results.push({ truth, guess });
  }
  if (results.length) row(name, results.length, balancedAccuracy(results).toFixed(1));
}

const STATUSES = ['consistent', 'contradicted', 'weak'];
const cases = readRows<Pair & { evidence: string }>(join(dir, 'cases', 'claims.jsonl'));
head('Pairs (model-labelled)', ...STATUSES.map((status) => `\`${status}\``), 'True, but `contradicted`');
for (const [name, pairs] of [
  ['cases/claims.jsonl', cases.map((each) => ({ ...each, evidence: [each.evidence] }))],
  ['Own, English', readPairs('english')],
  ['Own, Chinese', readPairs('chinese')],
  ['Own, held out', readPairs('held-out')],
] as [string, Pair[]][]) {
  const results = [];
  for (const pair of pairs) {
    const claims = await claimsOf(pair.claim, pair.evidence);
    const status = statusOf(claims);
    if (!isRight(pair, status))
      miss(`${pair.want} -> ${status}`, pair.claim, claims[0]?.score, claims[0]?.reason ?? '');
    results.push({ pair, status });
  }
  const count = (all: typeof results, status: string) =>
    share(all.filter((each) => each.status === status).length, all.length);
  const recalls = STATUSES.map((status) =>
    count(
      results.filter(({ pair }) => pair.want === status),
      status,
    ),
  );
  if (pairs.length)
    row(
      name,
      ...recalls,
      count(
        results.filter(({ pair }) => isTrue(pair)),
        'contradicted',
      ),
    );
}
