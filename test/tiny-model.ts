// A hub on loopback, with a DeBERTa of random weights that is small enough to fetch and prepare in every test.
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

const WIDTH = 64;
const pieces = ['[PAD]', '[CLS]', '[SEP]', '[UNK]', '▁', ...'abcdefghijklmnopqrstuvwxyz'];
const special = (id) => ({ SpecialToken: { id, type_id: 0 } });
const part = (id) => ({ Sequence: { id, type_id: 0 } });

function weights() {
  const layer = 'deberta.encoder.layer.0';
  const shapes = {
    'deberta.embeddings.word_embeddings.weight': [pieces.length, WIDTH],
    'deberta.encoder.rel_embeddings.weight': [16, WIDTH],
    'classifier.weight': [3, WIDTH],
    'classifier.bias': [3],
  };
  const inLayer = (names) => names.split(' ').map((name) => `${layer}.${name}`);
  const dense = [
    'pooler.dense',
    ...inLayer(
      'attention.self.query_proj attention.self.key_proj attention.self.value_proj attention.output.dense intermediate.dense output.dense',
    ),
  ];
  const norms = ['deberta.embeddings', 'deberta.encoder', ...inLayer('attention.output output')].map(
    (name) => `${name}.LayerNorm`,
  );
  for (const name of [...dense, ...norms]) {
    shapes[`${name}.weight`] = dense.includes(name) ? [WIDTH, WIDTH] : [WIDTH];
    shapes[`${name}.bias`] = [WIDTH];
  }
  let size = 0;
  const entries = Object.entries(shapes).map(([name, shape]) => {
    const start = size;
    size += 4 * shape.reduce((a, b) => a * b);
    return [name, { dtype: 'F32', shape, data_offsets: [start, size] }];
  });
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  const length = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer);
  return Buffer.concat([
    length,
    header,
    Buffer.from(new Float32Array(size / 4).map((_, at) => Math.sin(at * at) / 4).buffer),
  ]);
}

export const tinyModel = (config = {}) => ({
  'config.json': Buffer.from(
    JSON.stringify({
      model_type: 'deberta-v2',
      hidden_size: WIDTH,
      num_attention_heads: 2,
      num_hidden_layers: 1,
      layer_norm_eps: 1e-7,
      position_buckets: 8,
      max_position_embeddings: 64,
      share_att_key: true,
      id2label: ['entailment', 'neutral', 'contradiction'],
      ...config,
    }),
  ),
  'tokenizer.json': Buffer.from(
    JSON.stringify({
      added_tokens: [],
      normalizer: null,
      decoder: null,
      pre_tokenizer: { type: 'Metaspace', replacement: '▁' },
      post_processor: {
        type: 'TemplateProcessing',
        single: [],
        pair: [special('[CLS]'), part('A'), special('[SEP]'), part('B'), special('[SEP]')],
      },
      model: { type: 'Unigram', unk_id: 3, vocab: pieces.map((piece) => [piece, -1]) },
    }),
  ),
  'model.safetensors': weights(),
});

/** Serves the same files for any model. With `cutAt`, each answer breaks off after that many bytes. */
export async function startHub(files = tinyModel(), { cutAt = Number.POSITIVE_INFINITY } = {}) {
  const requests = [];
  const server = createServer(({ url, headers }, response) => {
    const name = url.split('/').at(-1);
    const start = Number(/\d+/.exec(headers.range ?? '0')[0]);
    requests.push({ url, name, start });
    const body = files[name].subarray(start);
    response.writeHead(start ? 206 : 200, { 'content-length': body.length });
    if (body.length <= cutAt) response.end(body);
    else response.write(body.subarray(0, cutAt), () => setTimeout(() => response.destroy(), 50));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, requests, server };
}
