// `npx tsx eval/fit.ts DIR` fits the score's weights on the development splits, and rewrites src/claims/weights.ts.
import { writeFileSync } from 'node:fs';
import { labelled, SETS } from './sets.ts';
import { trainer } from './training.ts';

const dir = process.argv[2] ?? '';
const lacking = SETS.filter(({ file }) => !labelled(dir, file).length).map(
  ({ file }) => `labelled/${file}.jsonl`,
);
if (lacking.length) {
  console.error(`Usage: npx tsx eval/fit.ts DIR, where DIR has ${lacking.join(', ')}`);
  process.exit(2);
}

const languages = Object.entries(trainer(dir)()).map(([language, model]) => {
  const lines = Object.entries(model).map(([name, value]) => `    ${name}: ${value},\n`);
  return `  ${language}: {\n${lines.join('')}  },\n`;
});
writeFileSync(
  new URL('../src/claims/weights.ts', import.meta.url),
  `// Written by eval/fit.ts.
import type { Signals } from './overlap.ts';

export const weights: Record<'en' | 'zh', Signals & { bias: number }> = {
${languages.join('')}};
`,
);
