// `npm run eval -- DIR` prints the accuracy figures. DIR holds the public sets. Every figure goes through the public
// `verify`, as a user's answer would. `--tune` scores the tuning rows instead, and only then does `--misses` list
// what went wrong. `--only PATTERN` picks sets by name and language, as in "Answers zh".
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Claim, verify } from '../src/index.ts';
import { isBacked } from '../src/model/measures.ts';
import { exchange, says, textDoc } from '../test/exchanges.ts';
import { dataOf } from './data/index.ts';
import { PUBLIC_SETS } from './data/public.ts';
import { readRows } from './data/rows.ts';
import { withSlip } from './data/sample.ts';
import { measureFigures } from './figures/run.ts';
import { balancedAccuracy, head, row, share } from './table.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    tune: { type: 'boolean' },
    misses: { type: 'boolean' },
    only: { type: 'string' },
    reader: { type: 'string' },
  },
});
const [dir = ''] = positionals;
if (flags.misses && !flags.tune) throw new Error('The held-out rows are not read one by one. Add --tune.');
const isWanted = (name: string) => new RegExp(flags.only ?? '').test(name);
const miss = (...parts: unknown[]) => flags.misses && console.error(...parts);

async function check(subject) {
  const report = await verify(subject, { reader: flags.reader });
  const failure = report.findings.find(({ rule }) => rule.startsWith('reader-'));
  if (failure) throw new Error(failure.message);
  return report;
}
const isQuiet = (claim: Claim) => isBacked(claim) || claim.status === 'no-claim';
const isAccused = ({ status }: Claim) => status === 'contradicted';
const described = ({ status, text, reason, score }: Claim) =>
  `${status} ${score ?? ''} | ${text} | ${reason ?? ''}`;

function inGroups<Each extends { set: string; language: string }>(all: Each[]): [string, Each[]][] {
  const nameOf = ({ set, language }: Each) => `${set} ${language}`;
  return [...new Set(all.map(nameOf))]
    .filter(isWanted)
    .sort()
    .map((name) => [name, all.filter((each) => nameOf(each) === name)]);
}

const { answers, rows } = dataOf(flags.tune ? 'tune' : 'test', dir);
const slipsByKind = new Map<string, boolean[]>();
const tally = (kind: string, passes: boolean) =>
  slipsByKind.set(kind, [...(slipsByKind.get(kind) ?? []), passes]);

head(
  'Whole answers',
  'True claims pass',
  'Slips pass',
  'True, but `contradicted`',
  'Alarms on a true answer',
);
for (const [name, group] of inGroups(answers)) {
  const [cited, slips]: [Claim[], boolean[]] = [[], []];
  let alarms = 0;
  for (const answer of group) {
    const { claims, findings } = await check(answer.exchange);
    cited.push(...claims.filter(({ citations }) => citations.length));
    alarms += findings.filter(({ severity }) => severity !== 'note').length;
    for (const claim of claims)
      if (!isQuiet(claim) && claim.status !== 'abstention') miss('TRUE', described(claim));
    for (const slip of answer.slips) {
      const changed = withSlip(answer, slip);
      const start = changed.response.content
        .slice(0, slip.block)
        .reduce((length, { text }) => length + text.length, 0);
      const touched = (await check(changed)).claims.filter(
        ({ span }) => span.end > start && span.start < start + slip.text.length,
      );
      slips.push(touched.every(isQuiet));
      tally(slip.kind, touched.every(isQuiet));
      if (touched.every(isQuiet))
        miss(
          'SLIP',
          slip.kind,
          touched.map(described),
          'WAS',
          answer.exchange.response.content[slip.block].text,
        );
    }
  }
  row(
    name,
    share(cited.map(isBacked)),
    share(slips),
    share(cited.map(isAccused)),
    (alarms / group.length).toFixed(2),
  );
}

head('Single claims', 'True pass', 'False pass', 'True, but `contradicted`', 'Balanced accuracy');
for (const [name, group] of inGroups(rows)) {
  const results = [];
  for (const { set, kind, truth, exchange } of group) {
    const { claims } = await check(exchange);
    const passes = claims.some(isBacked) && claims.every(isQuiet);
    results.push({ truth, guess: passes, accused: claims.some(isAccused) });
    if (kind && !truth) tally(kind, passes);
    const isPublic = PUBLIC_SETS.some((each) => each.name === set);
    if (passes !== truth)
      miss(
        truth ? 'TRUE' : 'FALSE',
        set,
        kind ?? '',
        claims.map(described),
        isPublic ? '' : exchange.request.messages[0].content[0].source.data,
      );
  }
  const [right, wrong] = [true, false].map((truth) => results.filter((each) => each.truth === truth));
  row(
    name,
    share(right.map(({ guess }) => guess)),
    share(wrong.map(({ guess }) => guess)),
    share(right.map(({ accused }) => accused)),
    balancedAccuracy(results),
  );
}

head('Kind of slip', 'Pass');
for (const [kind, passes] of [...slipsByKind].sort()) row(kind, share(passes));

head('Coverage', 'Rows', 'Balanced accuracy');
for (const [name, file, wanted] of [
  ['Abstention, MTRAG', 'abstention-mtrag', 'abstention'],
  ['Abstention, Chinese (model-labelled)', 'abstention-zh-model-labelled', 'abstention'],
  ['Needs a citation, ExpertQA', 'needs-citation-expertqa', 'uncited'],
].filter(([name]) => isWanted(name))) {
  const results = [];
  for (const each of readRows(join(dir, 'labelled', `${file}.jsonl`))) {
    const { claims } = await check(exchange([textDoc('(no text)')], [says(each.answer ?? each.sentence)]));
    results.push({
      truth: each.abstains ?? each.needsCitation,
      guess: claims.some(({ status }) => status === wanted),
    });
  }
  if (results.length) row(name, results.length, balancedAccuracy(results));
}

await measureFigures(dir, { tune: flags.tune, isWanted, check, miss });
