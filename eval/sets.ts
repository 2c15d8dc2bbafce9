import { join } from 'node:path';
import { readRows } from './rows.ts';

export interface SupportRow {
  claim: string;
  evidence: string[];
  label: string;
}

/** The labelled support sets. `share` is how much each counts when the weights are fitted. */
export const SETS = [
  { name: 'CiteCheck', file: 'support-citecheck-zh', language: 'zh', share: 1 },
  { name: 'WiCE', file: 'support-wice', language: 'en', share: 1 },
  { name: 'FeverSymmetric', file: 'support-fever-symmetric', language: 'en', share: 1 },
  { name: 'ExpertQA', file: 'support-expertqa', language: 'en', share: 0.5 },
] as const;

export const labelled = <Row>(dir: string, file: string) =>
  readRows<Row>(join(dir, 'labelled', `${file}.jsonl`));
