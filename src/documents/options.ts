import type { Limits } from '../model/limits.ts';
import type { DocumentOptions } from './builders.ts';

export interface PageProgress {
  stage: 'reading' | 'ocr';
  /** In pages. */
  done: number;
  total: number;
}

export interface LoadOptions extends DocumentOptions {
  /** For text files that are not UTF-8, and that name no encoding by a BOM or a `<meta>` tag. */
  encoding?: string;
  /** Reads the scanned pages of a PDF, with the optional OCR packages. */
  ocr?: boolean;
  limits?: Partial<Limits>;
  onProgress?: (progress: PageProgress) => void;
}

/** What a converter gets: the options, with the title and every limit filled in. */
export type ConvertOptions = LoadOptions & { limits: Limits };
