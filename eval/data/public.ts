import { join } from 'node:path';
import { readRows } from './rows.ts';
import { citing, lotOf, type Row } from './sample.ts';

/** `fit: false` sets are only measured, since their licences allow nothing else. */
export const PUBLIC_SETS = [
  { name: 'ContractNLI', file: 'contractnli', fit: true },
  { name: 'FeverSymmetric', file: 'fever-symmetric', fit: true },
  { name: 'SummEdits', file: 'summedits', fit: true },
  { name: 'WiCE', file: 'wice', fit: true },
  { name: 'FaithBench', file: 'faithbench', fit: false },
  { name: 'ExpertQA', file: 'expertqa', fit: true },
  { name: 'CiteCheck', file: 'citecheck-zh', fit: true },
  { name: 'OCNLI', file: 'ocnli-zh', fit: false },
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
  return PUBLIC_SETS.flatMap(({ name, file, fit }) =>
    readRows<Labelled>(join(dir, 'labelled', `support-${file}.jsonl`)).map((row) => {
      const lot = lotOf(documentOf(row));
      const split = !fit || lot < 40 ? 'test' : lot < 58 ? 'tune' : 'train';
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
