import { openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';
import type { Tensor } from 'onnxruntime-common';
import ort from 'onnxruntime-node';
import type { Inference, TextPair } from '../../model/reader.ts';
import { type ModelConfig, readConfig } from './config.ts';
import { toFloats } from './safetensors.ts';
import { pairEncoder } from './tokenizer.ts';

export interface LoadedModel {
  /** `undefined` for a pair that is too long to be read whole. */
  infer(pair: TextPair): Promise<Inference | undefined>;
}

/** The models were trained on 512 tokens. Their positions are relative, so somewhat more is still read soundly. */
const MOST_TOKENS = 768;
/** Reading one pair is too little work to gain from more threads. */
const MOST_THREADS = 8;

/** Opens a folder that `prepareModel` wrote. */
export async function loadModel(folder: string): Promise<LoadedModel> {
  const config = readConfig(folder);
  const encode = pairEncoder(JSON.parse(readFileSync(join(folder, 'vocabulary.json'), 'utf8')));
  const embed = embedder(folder, config.width);
  const session = await ort.InferenceSession.create(join(folder, 'model.onnx'), {
    intraOpNumThreads:
      Number(process.env.CITETRAIL_READER_THREADS) || Math.min(availableParallelism(), MOST_THREADS),
    // The graph is fused already, and a plan for each length of input would only fill memory.
    graphOptimizationLevel: 'disabled',
    enableMemPattern: false,
  });
  return {
    async infer(pair) {
      const ids = encode(pair);
      if (ids.length > MOST_TOKENS) return undefined;
      const { output } = await session.run({ embeddings: embed(ids), ...positionsFor(ids.length, config) });
      const logits = Array.from(output?.data as Float32Array);
      return {
        entails: logOdds(logits, config.entailment),
        contradicts: logOdds(logits, config.contradiction),
      };
    },
  };
}

/** Looks tokens up on disk. The table is most of the multilingual model, and a text needs very little of it. */
function embedder(folder: string, width: number): (ids: number[]) => Tensor {
  const file = readdirSync(folder).find((name) => name.startsWith('embeddings.')) ?? 'embeddings';
  const descriptor = openSync(join(folder, file), 'r');
  const dtype = extname(file).slice(1);
  const size = width * (dtype === 'F32' ? 4 : 2);
  return (ids) => {
    const bytes = new Uint8Array(ids.length * size);
    for (const [index, id] of ids.entries()) readSync(descriptor, bytes, index * size, size, id * size);
    return new ort.Tensor(toFloats(bytes.buffer, dtype), [ids.length, width]);
  };
}

/** The stretch of the position table that a text of this length uses, and the place in it for each two tokens. */
function positionsFor(length: number, { buckets, reach }: ModelConfig): Record<string, Tensor> {
  const near = buckets / 2;
  const rows = Int32Array.from({ length: 2 * length - 1 }, (_, index) => {
    const distance = length - 1 - index;
    const size = Math.abs(distance);
    // Near distances are exact, and far ones share buckets that widen.
    const bucket =
      size <= near
        ? size
        : Math.ceil((Math.log(size / near) / Math.log((reach - 1) / near)) * (near - 1)) + near;
    return Math.max(0, Math.min(2 * buckets - 1, buckets + Math.sign(distance) * bucket));
  });
  const [from, to] = [rows.at(-1) as number, (rows[0] as number) + 1];
  const inStretch = rows.map((row) => row - from);
  const distances = new Int32Array(length * length);
  for (let token = 0; token < length; token++)
    distances.set(inStretch.subarray(length - 1 - token, 2 * length - 1 - token), token * length);
  const integer = (value: number): Tensor => new ort.Tensor(BigInt64Array.of(BigInt(value)), [1]);
  return { from: integer(from), to: integer(to), distances: new ort.Tensor(distances, [length, length]) };
}

/** Rounded to what the cache stores, so that a cached score equals a fresh one. */
function logOdds(logits: number[], label: number): number {
  const others = logits.reduce((sum, logit, index) => (index === label ? sum : sum + Math.exp(logit)), 0);
  return Math.fround((logits[label] ?? -20) - Math.log(others));
}
