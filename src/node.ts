import * as files from './extract/run/files.ts';
import { guarded } from './options.ts';

/** Extracts the same fields from many files, and gives a row for each. A stopped run resumes. */
export const extractFiles = guarded('extractFiles', files.extractFiles, 1);

export { convertDocument } from './documents/convert.ts';
export { loadDocument } from './documents/load.ts';
export type { LoadOptions } from './documents/options.ts';
export type { ExtractFilesOptions } from './extract/run/files.ts';
export { openRun, type SavedRow, type SavedRun } from './extract/saved/index.ts';
export { type GateOptions, type GateReport, runGate, type Suite, type Target } from './gate/index.ts';
export { type PullOptions, pullModels } from './reader/index.ts';
export { readDecisions } from './review/file.ts';
export {
  chunksOf,
  type IndexOptions,
  openIndex,
  type SearchIndex,
  searchDocuments,
  searchTerms,
} from './search/index.ts';
export { type ReadExchangesOptions, readExchanges } from './traffic/read.ts';
