import type { ModelConfig } from './config.ts';
import type { Graph } from './onnx.ts';
import { int8Ops, type Quantized } from './quantize.ts';
import type { Weights } from './weights.ts';

/**
 * Builds DeBERTa-v3 for one unpadded pair, so that no score depends on what else was asked. Its inputs are the
 * tokens' embeddings, and the relative positions that `positionsFor` gives. It returns the logits.
 */
export async function buildDeberta(
  graph: Graph,
  weights: Weights,
  config: ModelConfig,
  onLayer: (done: number) => void,
): Promise<string> {
  const { op, integers } = graph;
  const { width, heads, layers, epsilon } = config;
  const { quantize, project } = int8Ops(graph);
  const tensor = async (name: string): Promise<string> => {
    const { data, shape } = await weights.read(name);
    return graph.constant(data, shape);
  };
  const product = async (input: Quantized, name: string): Promise<string> =>
    project(input, await weights.read(`${name}.weight`));
  const normalized = async (input: string, name: string): Promise<string> =>
    op('LayerNormalization', [input, await tensor(`${name}.weight`), await tensor(`${name}.bias`)], {
      epsilon,
    });
  const biased = async (input: Quantized, name: string): Promise<string> =>
    op('Add', [await product(input, name), await tensor(`${name}.bias`)]);
  const addAndNormalize = async (input: Quantized, residual: string, name: string): Promise<string> =>
    normalized(op('Add', [await biased(input, `${name}.dense`), residual]), `${name}.LayerNorm`);
  const firstToken = (input: string, axis = 0): string =>
    op('Slice', [input, integers(0), integers(1), integers(axis)]);

  const embeddings = graph.input('embeddings', 'Float32Array');
  const [from, to] = [graph.input('from', 'BigInt64Array'), graph.input('to', 'BigInt64Array')];
  const distances = op('Expand', [graph.input('distances', 'Int32Array'), integers(heads, 1, 1)]);
  const reversed = op('Transpose', [distances], { perm: [0, 2, 1] });
  const scale = graph.constant(Float32Array.of((3 * (width / heads)) ** -0.5), []);

  /** The classifier reads only the first token, so the last layer computes no other. */
  const attend = async (hidden: string, name: string, isLast: boolean): Promise<string> => {
    const input = quantize(hidden, width);
    const byHead = async (projection: string): Promise<string> =>
      op(
        'Transpose',
        [op('Reshape', [await biased(input, `${name}.${projection}`), integers(0, heads, -1)])],
        { perm: [1, 0, 2] },
      );
    const byDistance = async (content: string, projection: string, indexes: string): Promise<string> => {
      const { data, shape } = await weights.positions(`${name}.${projection}`);
      const table = op('Slice', [graph.constant(data, shape), from, to, integers(2)]);
      return op('GatherElements', [op('MatMul', [content, table]), indexes], { axis: 2n });
    };
    const wanted = (rows: string): string => (isLast ? firstToken(rows, 1) : rows);
    const [query, key, value] = [
      wanted(await byHead('query_proj')),
      await byHead('key_proj'),
      await byHead('value_proj'),
    ];
    const scores = op('Sum', [
      op('ms.FusedMatMul', [query, key], { transB: 1n }),
      await byDistance(query, 'key_proj', wanted(distances)),
      wanted(op('Transpose', [await byDistance(key, 'query_proj', reversed)], { perm: [0, 2, 1] })),
    ]);
    const mixed = op('MatMul', [op('Softmax', [op('Mul', [scores, scale])]), value]);
    return op('Transpose', [mixed], { perm: [1, 0, 2] });
  };

  let hidden = await normalized(embeddings, 'deberta.embeddings.LayerNorm');
  for (let layer = 0; layer < layers; layer++) {
    const name = `deberta.encoder.layer.${layer}`;
    const isLast = layer === layers - 1;
    const context = quantize(await attend(hidden, `${name}.attention.self`, isLast), width);
    hidden = await addAndNormalize(context, isLast ? firstToken(hidden) : hidden, `${name}.attention.output`);
    const bias = await weights.read(`${name}.intermediate.dense.bias`);
    const wide = op('ms.BiasGelu', [
      await product(quantize(hidden, width), `${name}.intermediate.dense`),
      graph.constant(bias.data),
    ]);
    hidden = await addAndNormalize(quantize(wide, bias.data.length), hidden, `${name}.output`);
    onLayer(layer + 1);
  }
  const dense = async (input: string, name: string): Promise<string> =>
    op('Gemm', [input, await tensor(`${name}.weight`), await tensor(`${name}.bias`)], { transB: 1n });
  return dense(op('ms.Gelu', [await dense(hidden, 'pooler.dense')]), 'classifier');
}
