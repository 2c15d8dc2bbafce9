/** `done` and `total` count bytes of a download, layers of a model in preparation, or sentences to read. */
export interface ReaderProgress {
  stage: 'downloading' | 'preparing' | 'reading';
  model: string;
  done: number;
  total: number;
}

/** A question for the reader: does the premise entail the hypothesis? */
export interface TextPair {
  premise: string;
  hypothesis: string;
}

/** The model's answer, as log-odds. */
export interface Inference {
  entails: number;
  contradicts: number;
}

/** An entailment model, ready to be asked. */
export interface EntailmentModel {
  /** Its hub id or folder name. */
  name: string;
  /** Which calibration fits its output. */
  kind: 'english' | 'multilingual' | 'custom';
  /** One answer for each pair, or `undefined` for a pair that is too long to be read whole. */
  infer(pairs: TextPair[]): Promise<(Inference | undefined)[]>;
}

/** Gives the model for English text, or the one for any other. */
export type ModelChooser = (language: 'english' | 'other') => EntailmentModel;

/** The `reader` option, or else the environment's. `undefined` means the default models. */
export function readerSetting(option: string | undefined): string | undefined {
  const setting = (option || globalThis.process?.env?.CITETRAIL_READER)?.trim();
  return setting?.toLowerCase() === 'off' ? 'off' : setting || undefined;
}
