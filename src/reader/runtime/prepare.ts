import { closeSync, copyFileSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readConfig } from './config.ts';
import { buildDeberta } from './deberta.ts';
import { createGraph } from './onnx.ts';
import { openTensors } from './safetensors.ts';
import { compactTokenizer } from './tokenizer.ts';
import { weightsOf } from './weights.ts';

interface Preparation {
  /** A folder with the model as the hub has it, and the folder to fill. */
  from: string;
  to: string;
  adapter?: string;
  onProgress(done: number, total: number): void;
}

/** Turns a model into files that load quickly: an 8-bit graph, its weights, the embeddings and the vocabulary. */
export async function prepareModel({ from, to, adapter, onProgress }: Preparation): Promise<void> {
  const config = readConfig(from);
  mkdirSync(to, { recursive: true });
  copyFileSync(join(from, 'config.json'), join(to, 'config.json'));
  writeFileSync(
    join(to, 'vocabulary.json'),
    JSON.stringify(compactTokenizer(readFileSync(join(from, 'tokenizer.json'), 'utf8'))),
  );

  const model = openTensors(join(from, 'model.safetensors'));
  const changes = adapter ? openTensors(adapter) : undefined;
  const location = 'weights.bin';
  const descriptor = openSync(join(to, location), 'w');
  try {
    const { bytes, dtype } = model.raw('deberta.embeddings.word_embeddings.weight');
    writeFileSync(join(to, `embeddings.${dtype}`), new Uint8Array(bytes));
    let size = 0;
    const graph = createGraph((data) => {
      writeFileSync(descriptor, data);
      size += data.length;
      return { location, offset: size - data.length };
    });
    const logits = await buildDeberta(graph, weightsOf(model, changes, config), config, (done) =>
      onProgress(done, config.layers),
    );
    writeFileSync(join(to, 'model.onnx'), graph.finish(logits));
  } finally {
    closeSync(descriptor);
    model.close();
    changes?.close();
  }
}
