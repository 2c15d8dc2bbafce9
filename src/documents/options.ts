import type { Limits } from '../model/limits.ts';
import type { DocumentOptions } from './builders.ts';

interface PageProgress {
  stage: 'reading' | 'ocr';
  /** In pages. */
  done: number;
  total: number;
}

export interface LoadOptions extends DocumentOptions {
  /** For text files that have no BOM. The default is UTF-8. */
  encoding?: string;
  /** Reads the scanned pages of a PDF, with the optional OCR packages. */
  ocr?: boolean;
  limits?: Partial<Limits>;
  onProgress?: (progress: PageProgress) => void;
}

/** What a converter gets: the options, with the title and every limit filled in. */
export type ConvertOptions = LoadOptions & { limits: Limits };
