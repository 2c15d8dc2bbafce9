// `npm run bench [-- NAME...]` runs every NAME.bench.ts here against the built package, and prints a table.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Row } from './measure.ts';

for (const name of Object.keys(process.env)) if (name.startsWith('ANTHROPIC_')) delete process.env[name];
// Loading extra certificates slows every start of Node, which would flatter the ratios against it.
delete process.env.NODE_EXTRA_CA_CERTS;
// Only the reader's own rows time the model.
process.env.CITETRAIL_READER = 'off';
Object.assign(process.env, { ANTHROPIC_API_KEY: 'dummy-key', ANTHROPIC_BASE_URL: 'http://127.0.0.1:9' });

const time = (ms: number) => (ms < 1000 ? `${Number(ms.toPrecision(3))} ms` : `${(ms / 1000).toFixed(1)} s`);

function line({ work, against, ours, theirs, target, megabytes }: Row): string {
  const faster = target && 'faster' in target;
  const ratio = faster ? theirs / ours : ours / theirs;
  const met =
    (!target || (faster ? ratio >= target.faster : ratio <= target.atMost)) &&
    (!megabytes || megabytes.used < megabytes.atMost);
  const goals = [
    target && (faster ? `≥ ${target.faster}x` : `≤ ${target.atMost}x`),
    megabytes && `< ${megabytes.atMost} MB`,
  ];
  const goal = goals.filter(Boolean).join(', ');
  const result = `${ratio.toFixed(1)}x ${faster ? 'as fast' : 'the time'}${megabytes ? `, ${Math.round(megabytes.used)} MB` : ''}`;
  return `| ${work} | ${time(ours)} | ${against} | ${time(theirs)} | ${result} | ${goal}${met ? '' : ' **missed**'} |`;
}

const wanted = process.argv.slice(2);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
console.log('| Work | Time | Against | Time | Ratio | Target |\n|---|--:|---|--:|---|---|');
for (const file of readdirSync(import.meta.dirname).filter((name) => name.endsWith('.bench.ts'))) {
  if (wanted.length && !wanted.includes(file.replace('.bench.ts', ''))) continue;
  const { default: rows } = await import(`./${file}`);
  for await (const row of rows()) console.log(typeof row === 'string' ? row : line(row));
}
