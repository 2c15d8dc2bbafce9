import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Anthropic from '@anthropic-ai/sdk';
import { runGate } from '../dist/node.js';
import { createSimulator } from '../dist/testing.js';
import { CLI, node, peakMemory, type Row, race } from './measure.ts';

const CLAUSES = 100;
const REPLAY = [CLI, 'gate', '--reader', 'off'];

/** Half of the documents are in Chinese. Each answer has two wordings, since two live calls may differ. */
function factOf(index: number) {
  const [unit, rent] = [index + 100, 900 + index * 7];
  return Math.floor(index / CLAUSES) % 2
    ? {
        question: `${unit}号房的月租金是多少？`,
        quote: `${unit}号房的月租金为${rent}元，于每月五日前支付。`,
        answers: [`${unit}号房的月租金为${rent}元。`, `${unit}号房每月租金是${rent}元。`],
        refusal: '文档中没有提到这一点。',
        rent,
      }
    : {
        question: `What is the rent of unit ${unit}?`,
        quote: `The monthly rent of unit ${unit} is $${rent}, payable in advance.`,
        answers: [`The rent of unit ${unit} is $${rent}.`, `Unit ${unit} has a monthly rent of $${rent}.`],
        refusal: 'The documents do not say.',
        rent,
      };
}

/** Writes a suite in YAML, with one case in ten unanswerable, and records it through the SDK. */
export async function recordedSuite(folder: string, size: number, alike = false): Promise<string> {
  const facts = Array.from({ length: size }, (_, index) => factOf(index));
  const replies = new Map();
  let [documents, cases] = ['', ''];
  for (const [index, { question, quote, answers, refusal, rent }] of facts.entries()) {
    const id = `lease-${Math.floor(index / CLAUSES)}`;
    if (index % CLAUSES === 0) {
      const clauses = facts.slice(index, index + CLAUSES).map((each) => each.quote);
      writeFileSync(join(folder, `${id}.txt`), clauses.join('\n\n'));
      documents += `  ${id}: ${id}.txt\n`;
    }
    const declines = index % 10 === 9;
    replies.set(question, declines ? [refusal, refusal] : answers.map((text) => ({ text, quote })));
    cases += `  - id: rent-${index}\n    question: ${question}\n    documents: ${id}\n`;
    cases += declines
      ? '    kind: unanswerable\n'
      : `    expect:\n      answer: ["${rent}"]\n      cites: [{ document: ${id}, quote: "${quote}" }]\n`;
  }
  const path = join(folder, `suite-${size}${alike ? '-alike' : ''}.yaml`);
  // With the reader off a paraphrase is unchecked, which would fail the gate.
  writeFileSync(path, `thresholds: { support: 0 }\ndocuments:\n${documents}cases:\n${cases}`);
  const script = ({ messages, stream }) =>
    replies.get(messages[0].content.at(-1).text)[stream && !alike ? 1 : 0];
  const client = new Anthropic({ apiKey: 'dummy-key', fetch: createSimulator({ script, keep: 0 }).fetch });
  await runGate(path, { mode: 'record', client, reader: 'off' });
  return path;
}

export default async function* (): AsyncGenerator<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'citetrail-bench-'));
  try {
    const small = [...REPLAY, await recordedSuite(folder, 100)];
    const large = [...REPLAY, await recordedSuite(folder, 1000)];
    const alike = [...REPLAY, await recordedSuite(folder, 1000, true)];
    const [bare, hundred, thousand, repeated] = await race([
      () => node(['-e', '0']),
      () => node(small),
      () => node(large),
      () => node(alike),
    ]);
    const work = '`gate`: replay 1,000 cases, worded differently streamed and not';
    const megabytes = { used: peakMemory(large), atMost: 200 };
    yield { work, against: '`node -e 0`', ours: thousand, theirs: bare, target: { atMost: 20 }, megabytes };
    yield {
      work: '`gate`: replay 1,000 cases, worded alike streamed and not',
      against: '`node -e 0`',
      ours: repeated,
      theirs: bare,
      target: { atMost: 20 },
    };
    yield { work, against: '100 cases', ours: thousand, theirs: hundred, target: { atMost: 12 } };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
