import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CitetrailError } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';

/** What the graph needs of a model's `config.json`. */
export interface ModelConfig {
  width: number;
  heads: number;
  layers: number;
  epsilon: number;
  /** Distances between tokens are sorted into this many buckets on each side, up to `reach`. */
  buckets: number;
  reach: number;
  /** Indexes into the logits. A model with two classes has no contradiction: -1. */
  entailment: number;
  contradiction: number;
}

export function readConfig(folder: string): ModelConfig {
  const json = JSON.parse(readFileSync(join(folder, 'config.json'), 'utf8'));
  const labels = Object.values(json.id2label ?? {}).map((label) => String(label).toLowerCase());
  const isDebertaV3 =
    json.model_type === 'deberta-v2' &&
    json.share_att_key &&
    json.position_buckets > 0 &&
    !json.position_biased_input &&
    !json.conv_kernel_size;
  if (!isDebertaV3 || !labels.includes('entailment')) {
    throw new CitetrailError('reader-failed', phrase('reader.architecture'), {
      next: phrase('reader.architecture.next'),
    });
  }
  return {
    width: json.hidden_size,
    heads: json.num_attention_heads,
    layers: json.num_hidden_layers,
    epsilon: json.layer_norm_eps,
    buckets: json.position_buckets,
    reach: json.max_relative_positions > 0 ? json.max_relative_positions : json.max_position_embeddings,
    entailment: labels.indexOf('entailment'),
    contradiction: labels.indexOf('contradiction'),
  };
}
