import { join } from 'node:path';
import { readRows } from './rows.ts';
import { citing, lotOf, type Row } from './sample.ts';

/**
 * Of a hundred source documents, how many are for testing and for tuning. The rest are for training. The licences of
 * FaithBench and OCNLI allow only measuring, and SummEdits has too few documents to divide in three.
 */
export const PUBLIC_SETS = [
  { name: 'ContractNLI', file: 'contractnli', test: 40, tune: 18 },
  { name: 'FeverSymmetric', file: 'fever-symmetric', test: 40, tune: 18 },
  { name: 'SummEdits', file: 'summedits', test: 70, tune: 30 },
  { name: 'WiCE', file: 'wice', test: 40, tune: 18 },
  { name: 'FaithBench', file: 'faithbench', test: 100, tune: 0 },
  { name: 'ExpertQA', file: 'expertqa', test: 40, tune: 18 },
  { name: 'CiteCheck', file: 'citecheck-zh', test: 40, tune: 18 },
  { name: 'OCNLI', file: 'ocnli-zh', test: 100, tune: 0 },
];

interface Labelled {
  id: string;
  lang: 'en' | 'zh';
  claim: string;
  evidence: string[];
  label: string;
  question?: string;
}

/** What the rows of one source document share, so that they all fall in one split. */
function documentOf({ id, evidence, question }: Labelled): string {
  const inId =
    /^contractnli-\d+|^summedits-.+(?=_[^_]+$)|^feversym-\w+-\d+?(?=(?:000000\d)?$)|^wice-[a-z]+\d+/.exec(id);
  return inId?.[0] ?? question ?? evidence.join();
}

export function publicRows(dir: string): Row[] {
  return PUBLIC_SETS.flatMap(({ name, file, test, tune }) =>
    readRows<Labelled>(join(dir, 'labelled', `support-${file}.jsonl`)).map((row) => {
      const lot = lotOf(documentOf(row));
      const split = lot < test ? 'test' : lot < test + tune ? 'tune' : 'train';
      return {
        set: name,
        split,
        language: row.lang,
        exchange: citing(row.claim, row.evidence.join('\n')),
        truth: row.label === 'supported',
      };
    }),
  );
}
