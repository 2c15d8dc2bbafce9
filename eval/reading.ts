import { openReader } from '../src/reader/index.ts';
import { batchedReader } from '../src/support/reading.ts';
import { signalsOf } from '../src/support/score.ts';
import type { Example } from './examples.ts';

/** The signals of an example, from the clause of it that the model believes least. */
export async function readExamples(examples: Example[], reader?: string) {
  const ask = batchedReader(openReader(reader));
  const read = [];
  for (const example of examples) {
    const answers = await Promise.all(
      example.queries.map(async (query) => ({ query, ...(await ask(query)) })),
    );
    const [least] = answers
      .filter(({ inference }) => inference)
      .sort((a, b) => a.inference.entails - b.inference.entails);
    if (least) read.push({ ...example, ...least, signals: signalsOf(least.query, least.inference) });
  }
  return read;
}
