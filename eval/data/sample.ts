import { hash } from 'node:crypto';
import { exchange, quoting, says, textDoc } from '../../test/exchanges.ts';

/** `train` rows teach the adapters, `tune` rows set the calibration, and `test` rows are only ever scored. */
export type Split = 'train' | 'tune' | 'test';

/** A true answer, and copies of it in which one text block has been made false. */
export interface Answer {
  set: string;
  split: Split;
  language: 'en' | 'zh';
  exchange: ReturnType<typeof exchange>;
  slips: { kind: string; block: number; text: string }[];
}

/** One claim with its evidence. */
export interface Row {
  set: string;
  split: Split;
  language: 'en' | 'zh';
  kind?: string;
  exchange: ReturnType<typeof exchange>;
  truth: boolean;
}

/** A number from 0 to 99 that is the same for every row of one source document. */
export const lotOf = (document: string) => hash('sha256', document, 'buffer').readUInt32LE() % 100;

export const languageOf = (text: string) =>
  (text.match(/[\u3400-\u9fff]/g)?.length ?? 0) * 6 > text.length ? 'zh' : 'en';

export const citing = (claim: string, source: string, quote = source, title?: string) =>
  exchange([textDoc(source, { title })], [says(claim, quoting(source, quote))]);

export function withSlip({ exchange }: Answer, { block, text }: Answer['slips'][number]) {
  const { content } = exchange.response;
  return {
    ...exchange,
    response: { ...exchange.response, content: content.with(block, { ...content[block], text }) },
  };
}
