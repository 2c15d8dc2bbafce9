// One side of the reader's benchmark, in a process of its own: `ours` or `stock`, a model's folder, and a file of pairs.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import ort from 'onnxruntime-node';
import { loadModel } from '../src/reader/runtime/load.ts';

const [side, folder, file] = process.argv.slice(2);

/** The usual way: PyTorch's own export, with the whole tokenizer, one pair at a time. */
async function loadStock() {
  const tokenizer = new Tokenizer(JSON.parse(readFileSync(join(folder, 'tokenizer.json'), 'utf8')), {});
  const session = await ort.InferenceSession.create(join(folder, 'model.onnx'), {
    intraOpNumThreads: Math.min(availableParallelism(), 8),
  });
  return {
    async infer({ premise, hypothesis }) {
      const { ids } = tokenizer.encode(premise, { text_pair: hypothesis });
      const outputs = await session.run({
        ids: new ort.Tensor(BigInt64Array.from(ids, BigInt), [1, ids.length]),
      });
      const [entailment, neutral, contradiction] = [...(Object.values(outputs)[0].data as Float32Array)].map(
        Math.exp,
      );
      return {
        entails: Math.log(entailment / (neutral + contradiction)),
        contradicts: Math.log(contradiction / (entailment + neutral)),
      };
    },
  };
}

const model = side === 'ours' ? await loadModel(folder) : await loadStock();
const start = performance.now();
const inferences = [];
for (const pair of JSON.parse(readFileSync(file, 'utf8'))) inferences.push(await model.infer(pair));
console.error(
  JSON.stringify({
    time: performance.now() - start,
    megabytes: process.resourceUsage().maxRSS / 1024,
    inferences,
  }),
);
