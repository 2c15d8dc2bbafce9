import ort from 'onnxruntime-node';
import type { ModelConfig } from './config.ts';
import { createGraph, type Graph } from './onnx.ts';
import type { Matrix, TensorFile } from './safetensors.ts';

/** A model's weights, with its adapter merged in. */
export interface Weights {
  read(name: string): Promise<Matrix>;
  /** The relative-position embeddings through one projection, as [head, channel, position]. No input changes them. */
  positions(projection: string): Promise<Matrix>;
}

export function weightsOf(model: TensorFile, adapter: TensorFile | undefined, config: ModelConfig): Weights {
  const read = async (name: string): Promise<Matrix> => {
    if (!adapter?.has(`${name}.up`)) return (adapter?.has(name) ? adapter : model).read(name);
    const parts = [adapter.read(`${name}.up`), adapter.read(`${name}.down`), model.read(name)];
    return compute(parts, ({ op }, inputs) => op('Gemm', inputs));
  };
  return {
    read,
    async positions(projection) {
      const names = [
        ...['rel_embeddings.weight', 'LayerNorm.weight', 'LayerNorm.bias'].map(
          (name) => `deberta.encoder.${name}`,
        ),
        `${projection}.weight`,
        `${projection}.bias`,
      ];
      return compute(await Promise.all(names.map(read)), ({ op, integers }, inputs) => {
        const table = op('LayerNormalization', inputs.slice(0, 3), { epsilon: config.epsilon });
        const projected = op('Gemm', [table, ...inputs.slice(3)], { transB: 1n });
        return op('Transpose', [op('Reshape', [projected, integers(0, config.heads, -1)])], {
          perm: [1, 2, 0],
        });
      });
    },
  };
}

/** Runs a few operators once. In JavaScript, these products would take half a minute. */
async function compute(
  matrices: Matrix[],
  build: (graph: Graph, inputs: string[]) => string,
): Promise<Matrix> {
  const graph = createGraph();
  const feeds = matrices.map(
    ({ shape, data }, index) =>
      [graph.input(`in${index}`, 'Float32Array'), new ort.Tensor(data, shape)] as const,
  );
  const session = await ort.InferenceSession.create(
    graph.finish(
      build(
        graph,
        feeds.map(([name]) => name),
      ),
    ),
    { intraOpNumThreads: 1 },
  );
  const { output } = await session.run(Object.fromEntries(feeds));
  await session.release();
  return { shape: [...(output?.dims ?? [])], data: output?.data as Float32Array };
}
